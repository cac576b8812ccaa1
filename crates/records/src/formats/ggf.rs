//! Othello in the Generic Game Format, as the Internet game server, NBoard and Edax write it.

use coverdisk_rules::{
    History, Outcome, Position, Setup, Side,
    othello::{Move, Othello},
};

use super::brackets::{Tree, write_text};
use crate::{Notes, ReadError, Record, error::quoted, games::othello, record::outcome_of_lead};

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
        othello::play(&mut history, Some(side), word, number)
            .map_err(|cause| ReadError::at(property.line, cause))?;
    }
    let (players, comment) =
        (["PB", "PW"].map(|name| tree.text(name).to_owned()), tree.text("CO").to_owned());
    let record = Record::new(&history).with(Notes { players, comment, conceded: None }).at_line(tree.line);
    let record = record.with_komi(tree.text("KM")).map_err(|cause| ReadError::at(tree.line, cause))?;
    Ok(record.with_result(result(tree.text("RE"))))
}

/// Reads black's lead, which may be followed by `:r` (resigned), `:t` (out of time) or `:s` (agreed).
fn result(text: &str) -> Option<Outcome> {
    let (lead, how) = text.split_once(':').unwrap_or((text, ""));
    let lead: f64 = lead.parse().ok()?;
    // For an unfinished game, programs write 0 or a lead that no game can have.
    let is_given =
        if lead == 0.0 { how.eq_ignore_ascii_case("s") } else { lead.abs() <= 64.0 || !how.is_empty() };
    is_given.then(|| outcome_of_lead((lead * 1000.0) as i32))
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
    Ok(othello::setup(board, starter))
}

pub fn caveats(record: &Record) -> Vec<&'static str> {
    let has_variations = !record.variation_list().is_empty();
    Vec::from_iter(has_variations.then_some("GGF has no variations, so they are left out: pgn keeps them"))
}

pub fn write(record: &Record) -> String {
    let (history, notes) = (record.history::<Othello>(), &record.notes);
    let result = match record.outcome() {
        _ if record.is_played_out() => {
            format!("{:+}", f64::from(history.position().final_lead(Side::First)) - record.komi())
        }
        Some(Outcome::Win(side)) => ["+64:r", "-64:r"][side.index()].into(),
        Some(Outcome::Draw) => "+0:s".into(),
        None => "?".into(),
    };
    let kind = if record.komi() == 0.0 { "TY[8]".into() } else { format!("TY[8k]KM[{}]", record.komi()) };
    let start = Othello::start(history.setup()).expect("a record's setup is sound");
    let squares = othello::cells(&start).replace('X', "*");
    let rows: Vec<_> = (0..8).map(|row| &squares[8 * row..][..8]).collect();
    let mut text = String::from("(;GM[Othello]PC[Coverdisk]");
    text.extend([write_text("PB", &notes.players[0]), write_text("PW", &notes.players[1])]);
    text += &write_text("CO", &notes.comment);
    text += &format!("RE[{result}]{kind}BO[8 {} {}]", rows.join(" "), DISCS[start.to_move().index()]);
    for (before, mv) in history.steps() {
        let word = if mv == Move::Pass { "PA".into() } else { mv.to_string() };
        text += &format!("{}[{word}]", COLOURS[before.to_move().index()]);
    }
    text + ";)\n"
}
