//! OpenTafl's rules record, `dim:9 esc:e ... start:/3ttt3/.../`, as far as our two rule sets need it.

use coverdisk_rules::{
    Position, RuleSet, Setup, Side,
    tafl::{Board, CAMPS, Move, Piece, Square, Tafl},
};

use crate::error::quoted;

const SIZE: usize = 9;

/// The setup that a rules record, a variant's name and a position describe. Any of them may be empty.
pub fn read(
    record: &str,
    variant: &str,
    position: &str,
    first_move: Option<Move>,
    default: RuleSet,
) -> Result<Setup, String> {
    let entry = |name: &str| {
        let mut entries = record.split_whitespace().filter_map(|entry| entry.split_once(':'));
        entries.find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| entry.1)
    };
    let says = |name, value: &str| entry(name).is_some_and(|said| said.eq_ignore_ascii_case(value));
    if let Some(size) = entry("dim").filter(|size| size.parse() != Ok(SIZE)) {
        return Err(format!("the board must be of size {SIZE}, not {}", quoted(size)));
    }
    if says("esc", "c") {
        return Err("in this game the king escapes to a corner, but in Hneftafl to the edge".into());
    }
    let names = format!("{variant} {}", entry("name").unwrap_or_default()).to_ascii_lowercase();
    let named =
        [RuleSet::Magazine, RuleSet::Ashton].into_iter().find(|rules| names.contains(&rules.to_string()));
    let unnamed = match entry("ka") {
        Some(_) if says("ka", "n") => RuleSet::Magazine,
        Some(_) => RuleSet::Ashton,
        None => default,
    };
    let rules = named.unwrap_or(unnamed);
    let usual = cells(&Board::start(rules));
    let board = match (position, entry("start"), entry("starti")) {
        ("", None, None) => usual.clone(),
        ("", None, Some(inverted)) => read_rows(inverted.rsplit('/'))?,
        ("", Some(rows), _) | (rows, ..) => read_rows(rows.split('/'))?,
    };
    // Where the record is silent, the first move shows who starts.
    let attackers_start = match (entry("atkf"), first_move) {
        (None, Some(mv)) => board.as_bytes()[mv.from.index()] == b'O',
        _ => says("atkf", "y"),
    };
    let starter = if attackers_start { Side::Second } else { Side::First };
    let board = (board != usual || attackers_start).then_some(board);
    Ok(Setup { rules, starter, board, ..Setup::default() })
}

/// Reads rows such as `3ttt3`, from row 1, as the cells of a [`Setup`].
fn read_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<String, String> {
    let mut board = String::new();
    for (row, number) in rows.filter(|row| !row.is_empty()).take(SIZE + 1).zip(1..) {
        for symbol in row.chars().take(SIZE + 1) {
            match symbol {
                '1'..='9' => board += &"-".repeat(symbol as usize - '0' as usize),
                'T' => board.push('X'),
                't' => board.push('O'),
                'K' => board.push('K'),
                _ => return Err(format!("the position has {symbol:?}, but the pieces are t, T and K")),
            }
        }
        if board.len() != number * SIZE {
            return Err(format!("row {number} of the position doesn't have {SIZE} squares"));
        }
    }
    if board.len() == SIZE * SIZE { Ok(board) } else { Err(format!("the position must have {SIZE} rows")) }
}

fn cells(board: &Board) -> String {
    let mark = |square| match board.piece_at(square) {
        Some(Piece::Swede) => 'X',
        Some(Piece::Muskovit) => 'O',
        Some(Piece::Chief) => 'K',
        None => '-',
    };
    Square::all().map(mark).collect()
}

/// The nearest that OpenTafl's rules come to ours, under our name for them.
pub fn write(setup: &Setup) -> String {
    let start = Tafl::start(setup).expect("a record's setup is sound");
    let cells = cells(start.board()).replace('X', "T").replace('O', "t");
    let mut rows: String = (0..SIZE).flat_map(|row| [&cells[SIZE * row..][..SIZE], "/"]).collect();
    for gap in (1..=SIZE).rev() {
        rows = rows.replace(&"-".repeat(gap), &gap.to_string());
    }
    let king = match setup.rules {
        RuleSet::Magazine => "ka:n ks:y",
        RuleSet::Ashton => "ka:y ks:c",
    };
    let camps: String = CAMPS.map(|square| format!("{square},")).collect();
    let attackers_start = if start.to_move() == Side::Second { 'y' } else { 'n' };
    format!(
        "dim:{SIZE} name:{} esc:e surf:n atkf:{attackers_start} {king} cor: afor:{camps} start:/{rows}",
        setup.rules
    )
}
