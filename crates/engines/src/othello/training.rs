//! What `cargo xtask train othello` needs of the engine. It changes whenever the evaluation does.

use coverdisk_rules::othello::{Move, Othello};

pub use super::eval::{Curve, TERMS_A_POSITION, Weights, basis, opposite_terms, terms};
use super::{
    board::{Board, Cell, DISC},
    search::{Goal, Search, Table},
};
use crate::{Control, limits::Limits};

/// The search, with weights that are being trained. It remembers the positions of one game.
pub struct SelfPlayer<'a> {
    weights: &'a Weights,
    table: Table,
}

impl<'a> SelfPlayer<'a> {
    /// A player for a new game.
    pub fn new(weights: &'a Weights) -> Self {
        SelfPlayer { weights, table: Table::new(1 << 17) }
    }

    /// The best move and its value in discs, looking `depth` moves ahead. It is exact when that is to the end.
    pub fn search(&mut self, position: &Othello, depth: u32) -> (Move, f32) {
        let control = Control::default();
        self.table.advance_age();
        let mut search = Search::new(self.weights, &mut self.table, Limits::until_cancelled(1, &control));
        let finding = search.deepen(Board::from(position), Goal::Depth(depth), |_, _, _| {});
        (finding.best.map_or(Move::Pass, Cell::to_move), finding.score as f32 / DISC as f32)
    }
}

/// The former name of [`SelfPlayer`].
#[deprecated(note = "renamed to `SelfPlayer`")]
pub type Pupil<'a> = SelfPlayer<'a>;
