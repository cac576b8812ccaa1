//! Discs that can never be turned, which put a ceiling on the other side's score.

use crate::othello::board::{Board, RIM};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const OUTER_COLUMNS: u64 = COLUMN_A * 0x81;
const OUTER_ROWS: u64 = 0xFF00_0000_0000_00FF;

/// A bound on the mover's final lead that is no more than `alpha`, if the other side's stable discs give one.
#[inline(always)]
pub(in crate::othello) fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    let bound = |stable: u64| 64 - 2 * stable.count_ones() as i32;
    // Some discs are always loose, and more of them while there is more room.
    if bound(board.other) + board.empties() as i32 > alpha {
        return None;
    }
    let most = bound(stable(board.other, !board.empty()));
    (most <= alpha).then_some(most)
}

/// Some of the `discs` that can never be turned. Along every axis, such a disc is in a full line, or next to
/// the outside of the board or to another like it.
#[inline(always)]
pub(in crate::othello) fn stable(discs: u64, filled: u64) -> u64 {
    let [across, down, rising, falling] = full_lines(filled);
    let (across, down, rising, falling) =
        (across | OUTER_COLUMNS, down | OUTER_ROWS, rising | RIM, falling | RIM);
    let mut stable = discs & across & down & rising & falling;
    loop {
        // A shift that wraps round the board lands on the rim, where it adds nothing.
        let grown = discs
            & (across | stable << 1 | stable >> 1)
            & (down | stable << 8 | stable >> 8)
            & (rising | stable << 7 | stable >> 7)
            & (falling | stable << 9 | stable >> 9);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The squares whose line along each axis has no empty square.
#[inline(always)]
fn full_lines(filled: u64) -> [u64; 4] {
    let mut rows = filled & filled >> 1;
    rows &= rows >> 2;
    rows &= rows >> 4;
    let mut columns = filled & filled.rotate_left(8);
    columns &= columns.rotate_left(16);
    columns &= columns.rotate_left(32);

    // Each empty square spreads along its diagonals, in strides that stop short of wrapping round.
    let (mut rising, mut falling) = (!filled, !filled);
    for (stride, left) in [(1, COLUMN_A * 0x7F), (2, COLUMN_A * 0x3F), (4, COLUMN_A * 0x0F)] {
        let right = left << stride;
        rising |= (rising & right) << (7 * stride) | (rising & left) >> (7 * stride);
        falling |= (falling & left) << (9 * stride) | (falling & right) >> (9 * stride);
    }
    [(rows & COLUMN_A) * 0xFF, columns, !rising, !falling]
}
