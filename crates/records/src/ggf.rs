//! Othello in the Generic Game Format, as the Internet game server, NBoard and Edax write it.

use coverdisk_rules::{
    BadLine, History, Position, Setup, Side,
    othello::{Move, Othello, Square},
};

use crate::{
    Notes, ReadError, Record,
    error::quoted,
    record::play_as,
    tree::{Tree, write_text},
};

const COLOURS: [&str; 2] = ["B", "W"];
const DISCS: [char; 2] = ['*', 'O'];

/// Whether this game is in GGF, and not in SGF.
pub fn holds(tree: &Tree) -> bool {
    ["othello", "reversi"].iter().any(|name| tree.text("GM").eq_ignore_ascii_case(name))
}

pub fn read(tree: &Tree) -> Result<Record, ReadError> {
    if let Some(kind) = tree.find("TY").filter(|kind| kind.value.contains(['a', 'A'])) {
        return Err(ReadError::at(kind.line, "this is anti-Othello, in which the fewer discs win"));
    }
    let board = tree.find("BO");
    let setup = board.map_or_else(|| Ok(Setup::default()), |board| read_board(&board.value));
    let history = setup.and_then(|setup| History::<Othello>::new(setup).map_err(|bad| bad.to_string()));
    let mut history =
        history.map_err(|cause| ReadError::at(board.map_or(tree.line, |board| board.line), cause))?;
    let side_of = |name: &str| Side::BOTH.into_iter().find(|side| COLOURS[side.index()] == name);
    let moves = tree.properties.iter().filter_map(|property| Some((side_of(&property.name)?, property)));
    for ((side, property), number) in moves.zip(1..) {
        // An evaluation and a time may follow the move.
        let word = property.value.split('/').next().unwrap_or_default().trim();
        let mv = if word.eq_ignore_ascii_case("pa") { Ok(Move::Pass) } else { word.parse() };
        if mv == Ok(Move::Pass) && history.position().outcome().is_some() {
            continue;
        }
        mv.map_err(|cause| BadLine::Unreadable { number, cause })
            .and_then(|mv| play_as(&mut history, side, mv, number))
            .map_err(|cause| ReadError::at(property.line, cause))?;
    }
    let (players, comment) =
        (["PB", "PW"].map(|name| tree.text(name).to_owned()), tree.text("CO").to_owned());
    Ok(Record::new(&history).with(Notes { players, comment, conceded: conceded(tree.text("RE")) }))
}

/// The loser of a result such as `+64:r` (white resigned) or `-2:t` (black ran out of time).
fn conceded(result: &str) -> Option<Side> {
    let (lead, how) = result.split_once(':')?;
    let lead: f32 = lead.parse().ok()?;
    let loser = if lead > 0.0 { Side::Second } else { Side::First };
    (lead != 0.0 && matches!(how, "r" | "t" | "R" | "T")).then_some(loser)
}

/// Reads the board's size, its 64 squares and the side to move.
fn read_board(text: &str) -> Result<Setup, String> {
    let text = text.trim_start();
    let (size, marks) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    if size != "8" {
        return Err(format!("the board's size must be 8, not {}", quoted(size)));
    }
    let mut board = marks.split_whitespace().collect::<String>().to_ascii_uppercase().replace('*', "X");
    let starter = match board.pop() {
        Some('X') if board.len() == 64 => Side::First,
        Some('O') if board.len() == 64 => Side::Second,
        _ => return Err("the board must have 64 squares, then * or O for the side to move".into()),
    };
    let usual = squares(&Othello::new(starter)).replace('*', "X");
    Ok(Setup { starter, board: Some(board).filter(|board| *board != usual), ..Setup::default() })
}

fn squares(position: &Othello) -> String {
    Square::all().map(|square| position.at(square).map_or('-', |side| DISCS[side.index()])).collect()
}

pub fn write(record: &Record) -> String {
    let (history, notes) = (record.history::<Othello>(), &record.notes);
    let result = match notes.conceded {
        _ if history.position().outcome().is_some() => {
            format!("{:+}", history.position().final_lead(Side::First))
        }
        Some(side) => ["-64:r", "+64:r"][side.index()].into(),
        None => "?".into(),
    };
    let start = Othello::start(history.setup()).expect("a record's setup is sound");
    let squares = squares(&start);
    let rows: Vec<_> = (0..8).map(|row| &squares[8 * row..][..8]).collect();
    let mut text = String::from("(;GM[Othello]PC[Coverdisk]");
    text.extend([write_text("PB", &notes.players[0]), write_text("PW", &notes.players[1])]);
    text += &write_text("CO", &notes.comment);
    text += &format!("RE[{result}]TY[8]BO[8 {} {}]", rows.join(" "), DISCS[start.to_move().index()]);
    for (before, mv) in history.steps() {
        let word = if mv == Move::Pass { "PA".into() } else { mv.to_string() };
        text += &format!("{}[{word}]", COLOURS[before.to_move().index()]);
    }
    text + ";)\n"
}
