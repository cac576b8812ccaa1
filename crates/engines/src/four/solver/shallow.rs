//! The last few plies before the move by which a side must have won.
//!
//! Most nodes lie here, and their trees are so small that a visit to the table costs more than it saves.
//! Throughout, the mover has no four to make, and `moves` are its safe ones.

use super::children::{COLUMN_CELLS, LANES, lanes};
use crate::four::{
    bits::{CELLS, each},
    board::Board,
};

/// The most plies that this search looks ahead.
pub const LONGEST: i8 = 6;

/// A test asks whether one side wins in time: the mover if `target` is positive, or else the other side.
/// This is how many more bricks may fall before it is too late.
#[inline(always)]
pub fn plies_left(bricks: u8, target: i8) -> i8 {
    let plies = CELLS as i8 + 2 - 2 * target.max(1 - target) - bricks as i8;
    if target > 0 { (plies - 1) | 1 } else { plies & !1 }
}

/// Whether the mover wins within an odd number of `plies`, or lasts through an even number, from 3 to 6.
#[inline(always)]
pub fn succeeds(board: &Board, moves: u64, plies: i8) -> bool {
    match plies {
        3 => wins_in_two(board, moves),
        4 => survives_two(board, moves),
        5 => wins_in_three(board, moves),
        _ => survives_three(board, moves),
    }
}

#[inline(always)]
fn wins_in_two(board: &Board, moves: u64) -> bool {
    let mut wins = 0;
    for column in COLUMN_CELLS {
        let cell = moves & column;
        wins |= if board.quickly_after(cell).safe_moves() == 0 { cell } else { 0 };
    }
    wins != 0
}

#[inline(always)]
fn survives_two(board: &Board, moves: u64) -> bool {
    for cell in each(moves) {
        let next = board.quickly_after(cell);
        if !wins_in_two(&next, next.safe_moves()) {
            return true;
        }
    }
    false
}

#[inline(always)]
fn wins_in_three(board: &Board, moves: u64) -> bool {
    let (mut threats, mut replies) = ([0; LANES], [0; LANES]);
    for (lane, column) in COLUMN_CELLS.into_iter().enumerate() {
        let next = board.quickly_after(moves & column);
        (threats[lane], replies[lane]) = (next.other_threats, next.safe_moves());
    }
    for lane in lanes(moves) {
        let next = Board { other_threats: threats[lane], ..board.quickly_after(moves & COLUMN_CELLS[lane]) };
        if !survives_two(&next, replies[lane]) {
            return true;
        }
    }
    false
}

#[inline(always)]
fn survives_three(board: &Board, moves: u64) -> bool {
    for cell in each(moves) {
        let next = board.quickly_after(cell);
        if !wins_in_three(&next, next.safe_moves()) {
            return true;
        }
    }
    false
}
