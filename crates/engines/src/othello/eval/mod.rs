//! The evaluation: a guess at the final disc difference, by a sum of learnt terms or by a network.

mod network;
mod patterns;
mod sums;
mod terms;
mod weights;

pub(super) use network::NETWORK;
pub use network::{Head, LearntRow, MOST_IN_CORNER, Network};
use patterns::{COPIES, PATTERNS, Patterns, reflect_corner};
pub use sums::Units;
pub use terms::TERMS_A_POSITION;
use terms::{TERMS, count_slots, pattern_slot};
pub(super) use weights::BUILT_IN;
pub use weights::{Curve, STAGES, Weights, basis, stage};
use weights::{StageTable, TABLE_DISC};

use super::{
    board::{Board, Cell, DISC, Score, WIPEOUT},
    kernel::{Kernel, Portable},
};

/// What judges the positions at a search's horizon.
#[derive(Clone, Copy)]
pub enum Evaluator<'a> {
    /// For the lower levels, as it is a quarter of the size.
    Sum(&'a Weights),
    /// For the top level, the analysis and the solver.
    Network(&'a Network),
}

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
    pub fn evaluate(&self, kernel: impl Kernel, evaluator: Evaluator, moves: u64) -> Score {
        let replies = kernel.moves(self.board.after_pass());
        if moves | replies == 0 {
            return self.board.final_lead() * DISC;
        }
        let (states, empties) = (self.patterns.states(), self.board.empties());
        let counts = count_slots(self.board, moves, replies);
        let score = match evaluator {
            #[cfg(target_arch = "x86_64")]
            Evaluator::Network(network) if let Some(avx2) = kernel.with_avx2() => {
                network.evaluate(sums::Vectors::zeros(avx2), states, counts, empties)
            }
            Evaluator::Network(network) => network.evaluate(Units::<i16>::default(), states, counts, empties),
            Evaluator::Sum(weights) => {
                let table = weights.table(empties);
                let mut sum =
                    add_up::<0>(table, states) + add_up::<1>(table, states) + add_up::<2>(table, states);
                sum += add_up::<3>(table, states) + add_up::<4>(table, states) + add_up::<5>(table, states);
                for slot in counts {
                    sum += i32::from(table[slot]);
                }
                sum / (TABLE_DISC / DISC)
            }
        };
        score.clamp(1 - WIPEOUT, WIPEOUT - 1)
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
    let of_slot = &TERMS.of_slot[..];
    slots(Board { own, other }).map(|slot| of_slot[slot])
}

/// The same, each with the corner of its row that goes to each corner of the board.
pub fn terms_with_corners(own: u64, other: u64) -> [(u32, [u8; 4]); TERMS_A_POSITION] {
    let (slots, terms) = (slots(Board { own, other }), &*TERMS);
    let mut found = slots.map(|slot| (terms.of_slot[slot], terms.corners_of_slot[slot]));
    for ((_, corners), &(_, symmetry)) in found.iter_mut().zip(&COPIES) {
        let moved =
            (0..4).map(|corner| u32::from(corners[corner]) << (8 * reflect_corner(corner as u8, symmetry)));
        *corners = moved.sum::<u32>().to_le_bytes();
    }
    found
}

fn slots(board: Board) -> [usize; TERMS_A_POSITION] {
    let patterns = Patterns::of(board);
    let counts = count_slots(board, Portable.moves(board), Portable.moves(board.after_pass()));
    let mut slots = [0; TERMS_A_POSITION];
    for (pattern, &state) in patterns.states()[..PATTERNS].iter().enumerate() {
        slots[pattern] = pattern_slot(pattern, state);
    }
    slots[PATTERNS..].copy_from_slice(&counts);
    slots
}

/// For every term, the one for the same squares with the colours exchanged, or else the term itself.
pub fn opposite_terms() -> &'static [u32] {
    &TERMS.opposite
}
