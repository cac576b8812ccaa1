//! The grid as text, the top row first: `X` is yellow and `O` is red.

use alloc::format;
use core::fmt;

use super::{COLUMNS, Cell, Column, Four, ROWS, fours};
use crate::{BadSetup, Game, Side};

fn row_of_cells(row: u8) -> impl Iterator<Item = Cell> {
    Column::ALL.into_iter().filter_map(move |column| Cell::new(column, row))
}

/// Reads [`Setup::board`](crate::Setup::board), refusing what taking turns under gravity can't lead to.
pub(super) fn read(board: &str, to_move: Side) -> Result<Four, BadSetup> {
    let length = board.chars().count();
    if length != usize::from(COLUMNS * ROWS) {
        return Err(BadSetup(format!("a board has 42 cells, not {length}")));
    }
    let mut four = Four { to_move, ..Four::default() };
    for ((cell, mark), number) in (0..ROWS).rev().flat_map(row_of_cells).zip(board.chars()).zip(1..) {
        match mark.to_ascii_uppercase() {
            'X' => four.bricks[0] |= cell.bit(),
            'O' => four.bricks[1] |= cell.bit(),
            '-' => {}
            _ => return Err(BadSetup(format!("cell {number} of the board must be X, O or -"))),
        }
    }
    let floats = |cell: &Cell| four.brick(*cell).is_some() && cell.row() >= four.height(cell.column());
    if let Some(cell) = Cell::all().find(floats) {
        return Err(BadSetup(format!("column {} has a gap under a brick", cell.column())));
    }
    let [mover, other] = [to_move, !to_move].map(|side| Game::Four.side_name(side));
    let [own, others] = [to_move, !to_move].map(|side| four.bricks(side).count_ones());
    if others != own && others != own + 1 {
        return Err(BadSetup(format!(
            "it can't be {mover}'s turn when {mover} has played {own} and {other} {others}"
        )));
    }
    if fours(four.bricks(to_move)) != 0 {
        return Err(BadSetup(format!("it can't be {mover}'s turn when {mover} has four in a row")));
    }
    four.judge();
    Ok(four)
}

impl fmt::Display for Four {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..ROWS).rev() {
            for cell in row_of_cells(row) {
                let mark = self.brick(cell).map_or('.', |side| ['X', 'O'][side.index()]);
                let gap = if cell.column().index() == 0 { "" } else { " " };
                write!(f, "{gap}{mark}")?;
            }
            writeln!(f)?;
        }
        f.write_str("1 2 3 4 5 6 7")
    }
}
