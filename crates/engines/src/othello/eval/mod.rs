//! The evaluation: a guess at the final disc difference, as a sum of learnt terms.

mod patterns;
mod terms;
mod weights;

use patterns::{PATTERNS, Patterns};
pub use terms::TERMS_A_POSITION;
use terms::{TERMS, count_slots, pattern_slot};
pub(super) use weights::BUILT_IN;
use weights::TABLE_DISC;
pub use weights::{Curve, Weights, basis};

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
        let mut sum = 0;
        for lane in 0..PATTERNS {
            sum += i32::from(table[pattern_slot(&self.patterns, lane)]);
        }
        for slot in count_slots([moves, replies, self.board.empty()]) {
            sum += i32::from(table[slot]);
        }
        (sum / (TABLE_DISC / DISC)).clamp(1 - WIPEOUT, WIPEOUT - 1)
    }
}

/// The terms that a position's evaluation adds up, given the mover's discs and the other side's.
pub fn terms(own: u64, other: u64) -> [u32; TERMS_A_POSITION] {
    let board = Board { own, other };
    let patterns = Patterns::of(board);
    let counts = count_slots([Portable.moves(board), Portable.moves(board.after_pass()), board.empty()]);
    let of_slot = &TERMS.of_slot;
    std::array::from_fn(|at| {
        of_slot[if at < PATTERNS { pattern_slot(&patterns, at) } else { counts[at - PATTERNS] }]
    })
}

/// For every term, the one for the same squares with the colours exchanged, or else the term itself.
pub fn opposite_terms() -> &'static [u32] {
    &TERMS.opposite
}
