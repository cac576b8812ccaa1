//! The `FEN` tag, which gives a start other than the usual one.

use coverdisk_rules::{Position, Setup, Side, othello::Othello};

use crate::games::othello;

/// Reads Edax's form: the rows from 8 to 1, with `p` for black and `P` for white, then `b` or `w` to move.
pub fn read(fen: &str) -> Result<Setup, String> {
    let mut fields = fen.split(' ');
    let cells = |symbol| match symbol {
        'p' => "X".into(),
        'P' => "O".into(),
        _ => symbol.to_digit(9).map_or("?".into(), |count| "-".repeat(count as usize)),
    };
    let rows = fields.next().unwrap_or_default().rsplit('/').take(9);
    let rows: Vec<String> = rows.map(|row| row.chars().take(9).map(cells).collect()).collect();
    let is_board = rows.len() == 8 && rows.iter().all(|row| row.len() == 8 && !row.contains('?'));
    match fields.next() {
        Some("b") if is_board => Ok(othello::setup(rows.concat(), Side::First)),
        Some("w") if is_board => Ok(othello::setup(rows.concat(), Side::Second)),
        _ => Err("FEN must have 8 rows of 8 squares, with p for black and P for white, then b or w".into()),
    }
}

pub fn write(start: &Othello) -> String {
    let cells = othello::cells(start).replace('X', "p").replace('O', "P");
    let mut rows = (0..8).rev().map(|row| &cells[8 * row..][..8]).collect::<Vec<_>>().join("/");
    for gap in (1..=8).rev() {
        rows = rows.replace(&"-".repeat(gap), &gap.to_string());
    }
    format!("{rows} {} - - 0 1", ["b", "w"][start.to_move().index()])
}
