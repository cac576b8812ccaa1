//! The player of 1984. Recorded games depend on its every move, so nothing here may change.

use super::{
    board::{Board, CORNERS, Cell, Cells, RIM},
    kernel::{Kernel, Portable},
};

const CORNER_BONUS: u32 = 10;
const SIDE_BONUS: u32 = 2;

/// The discs that a move takes, plus a bonus for a corner or a side.
pub(super) fn greedy_score(board: Board, cell: Cell) -> u32 {
    let bonus = match cell.bit() {
        bit if bit & CORNERS != 0 => CORNER_BONUS,
        bit if bit & RIM != 0 => SIDE_BONUS,
        _ => 0,
    };
    Portable.turned(board, cell).count_ones() + bonus
}

/// The move with the highest greedy score, at random among equals.
pub(super) fn choose(board: Board, seed: u64) -> Option<Cell> {
    Cells(Portable.moves(board))
        .max_by_key(|&cell| (greedy_score(board, cell), random_bits(board, cell, seed)))
}

/// A random number that depends only on the move, the position and the seed. It mixes as SplitMix64 does.
pub(super) fn random_bits(board: Board, cell: Cell, seed: u64) -> u64 {
    [seed, board.own, board.other, cell.bit()].into_iter().fold(0, |state: u64, word| {
        let mut mixed = (state ^ word).wrapping_add(0x9E37_79B9_7F4A_7C15);
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    })
}
