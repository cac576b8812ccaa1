//! The evaluation: a guess at the final disc difference, as a sum of learnt terms.

mod patterns;
mod terms;
mod weights;

use patterns::{PATTERNS, Patterns};
pub use terms::TERMS_A_POSITION;
use terms::{TERMS, count_slots, pattern_slot};
pub(super) use weights::BUILT_IN;
pub use weights::{Curve, Weights, basis};
use weights::{StageTable, TABLE_DISC};

use super::{
    board::{Board, Cell, DISC, Score, WIPEOUT},
    kernel::{Kernel, Portable},
};

/// A board with its patterns kept up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub board: Board,
    patterns: Patterns,
}

impl Node {
    #[inline(always)]
    pub fn new(board: Board) -> Node {
        Node { board, patterns: Patterns::of(board) }
    }

    #[inline(always)]
    pub fn after(&self, cell: Cell, turned: u64) -> Node {
        Node { board: self.board.after(cell, turned), patterns: self.patterns.after(cell, turned) }
    }

    #[inline(always)]
    pub fn after_pass(&self) -> Node {
        Node { board: self.board.after_pass(), patterns: self.patterns.after_pass() }
    }

    /// The position's worth to the mover, who has `moves`. Only a finished game is worth a wipeout.
    #[inline(always)]
    pub fn evaluate(&self, kernel: impl Kernel, weights: &Weights, moves: u64) -> Score {
        let replies = kernel.moves(self.board.after_pass());
        if moves | replies == 0 {
            return self.board.final_lead() * DISC;
        }
        let table = weights.table(self.board.empties());
        let states = self.patterns.states();
        let mut sum = add_up::<0>(table, states) + add_up::<1>(table, states) + add_up::<2>(table, states);
        sum += add_up::<3>(table, states) + add_up::<4>(table, states) + add_up::<5>(table, states);
        for slot in count_slots(self.board, moves, replies) {
            sum += i32::from(table[slot]);
        }
        (sum / (TABLE_DISC / DISC)).clamp(1 - WIPEOUT, WIPEOUT - 1)
    }
}

/// The value of one batch of eight patterns. A loop this short is unrolled, with each shape's place built in.
#[inline(always)]
fn add_up<const BATCH: usize>(table: &StageTable, states: &[u16]) -> i32 {
    let mut sum = 0;
    for pattern in BATCH * 8..PATTERNS.min(BATCH * 8 + 8) {
        sum += i32::from(table[pattern_slot(pattern, states[pattern])]);
    }
    sum
}

/// The terms that a position's evaluation adds up, given the mover's discs and the other side's.
pub fn terms(own: u64, other: u64) -> [u32; TERMS_A_POSITION] {
    let board = Board { own, other };
    let patterns = Patterns::of(board);
    let counts = count_slots(board, Portable.moves(board), Portable.moves(board.after_pass()));
    let mut slots = [0; TERMS_A_POSITION];
    for (pattern, &state) in patterns.states()[..PATTERNS].iter().enumerate() {
        slots[pattern] = pattern_slot(pattern, state);
    }
    slots[PATTERNS..].copy_from_slice(&counts);
    let of_slot = &TERMS.of_slot[..];
    slots.map(|slot| of_slot[slot])
}

/// For every term, the one for the same squares with the colours exchanged, or else the term itself.
pub fn opposite_terms() -> &'static [u32] {
    &TERMS.opposite
}
