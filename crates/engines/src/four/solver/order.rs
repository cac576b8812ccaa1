//! Which move to try first. No weight can make a result wrong, only slow.

use super::children::{Children, LANES, lanes};
use crate::four::{
    bits::{BOTTOM, playable},
    board::Board,
};

/// What each feature of a move adds to its rating. They were fitted to the nodes that solving random
/// positions takes.
struct Weights {
    /// By distance from the middle.
    column: [i32; 4],
    row: [i32; 6],
    /// The rows that fall to this side when the columns fill in pairs.
    own_rows: u64,
    threat_in_own_row: i32,
    threat_in_other_row: i32,
    threat_at_once: i32,
    threats_stacked: i32,
    /// For a move right under a threat, which lets the other side block it.
    threat_given_up: i32,
    reply: i32,
    unstopped_four: i32,
    cell_blocked: i32,
}

/// For the first player and the second.
const WEIGHTS: [Weights; 2] = [
    Weights {
        column: [117, 46, -2, -35],
        row: [-8, -10, 55, 21, -5, 11],
        own_rows: BOTTOM * 0b01_0101,
        threat_in_own_row: 186,
        threat_in_other_row: 114,
        threat_at_once: 234,
        threats_stacked: 236,
        threat_given_up: -430,
        reply: -54,
        unstopped_four: -45,
        cell_blocked: -9,
    },
    Weights {
        column: [92, 37, 19, -25],
        row: [2, 61, 77, 46, -3, 3],
        own_rows: BOTTOM * 0b10_1010,
        threat_in_own_row: 201,
        threat_in_other_row: 75,
        threat_at_once: 174,
        threats_stacked: 95,
        threat_given_up: -280,
        reply: -61,
        unstopped_four: -39,
        cell_blocked: -6,
    },
];

/// Rates each of `moves` in its lane: the higher, the sooner to be tried.
#[inline(always)]
pub fn rate(board: &Board, children: &Children, moves: u64) -> [i32; LANES] {
    let weights = &WEIGHTS[usize::from(board.bricks() % 2)];
    let count = |cells: u64| cells.count_ones() as i32;
    let any = |cells: u64| i32::from(cells != 0);
    let mut ratings = [0; LANES];
    for lane in lanes(moves) {
        let (cell, threats) = (children.cell[lane], children.threats[lane]);
        let (new, open) = (threats & !board.own_threats, playable(board.filled | cell));
        // The game never gets past a threat of the other side's to one of ours right above it.
        let lasting = new & !open & !(board.other_threats << 1);
        ratings[lane] = weights.column[lane.abs_diff(3)]
            + weights.row[cell.trailing_zeros() as usize % 8]
            + weights.threat_in_own_row * count(lasting & weights.own_rows)
            + weights.threat_in_other_row * count(lasting & !weights.own_rows)
            + weights.threat_at_once * any(new & open)
            + weights.threats_stacked * any(threats & threats << 1)
            + weights.threat_given_up * any(cell << 1 & board.own_threats)
            + weights.reply * count(children.replies[lane])
            + weights.unstopped_four * count(children.unstopped[lane]).min(6)
            + weights.cell_blocked * count(board.other ^ children.reach[lane]);
    }
    ratings
}
