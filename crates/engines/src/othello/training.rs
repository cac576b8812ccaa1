//! What `cargo xtask` needs to train and measure the engine. It changes whenever the evaluation does.

use coverdisk_rules::othello::{Move, Othello};

pub use super::book::{Book, BookEntry, book_key};
pub use super::eval::{
    Curve, Evaluator, Head, LearntRow, MOST_IN_CORNER, Network, STAGES, TERMS_A_POSITION, Units, Weights,
    basis, opposite_terms, stage, terms, terms_with_corners,
};
use super::{
    board::{Board, Cell, DISC},
    search::{Goal, Search, Table, forecast_depth, standard_error},
};
use crate::{Control, limits::Limits, platform::cpu::Processor};

/// The weights that the lower levels play with.
pub fn built_in_sum() -> Evaluator<'static> {
    Evaluator::Sum(&super::eval::BUILT_IN)
}

/// The network that the top level plays with.
pub fn built_in_network() -> Evaluator<'static> {
    Evaluator::Network(&super::eval::NETWORK)
}

/// The search, with weights that are being trained. It remembers the positions of one game.
pub struct SelfPlayer<'a> {
    evaluator: Evaluator<'a>,
    table: Table,
}

impl<'a> SelfPlayer<'a> {
    /// A player for a new game.
    pub fn new(weights: &'a Weights) -> Self {
        SelfPlayer::with(Evaluator::Sum(weights), 1 << 17)
    }

    /// The same with either evaluation, and a table of this size.
    pub fn with(evaluator: Evaluator<'a>, table_bytes: usize) -> Self {
        SelfPlayer { evaluator, table: Table::new(table_bytes) }
    }

    /// The best move and its value in discs, looking `depth` moves ahead. It is exact when that is to the end.
    pub fn search(&mut self, position: &Othello, depth: u32) -> (Move, f32) {
        let control = Control::default();
        self.table.advance_age();
        let mut search = Search::new(self.evaluator, &mut self.table, Limits::until_cancelled(1, &control));
        let finding = search.deepen(Board::from(position), Goal::Depth(depth), |_, _, _| {});
        (finding.best.map_or(Move::Pass, Cell::to_move), finding.score as f32 / DISC as f32)
    }
}

/// How deep ProbCut searches to forecast a search of this `depth`, and what it takes the error to be, in discs.
pub fn forecast(empties: u32, depth: u32) -> (u32, f32) {
    let shallow = forecast_depth(depth, empties);
    (shallow, standard_error(empties, shallow, depth) as f32 / DISC as f32)
}

/// For each kernel that the processor can run: its name, and the work of searching these `positions` with it.
pub fn searches_by_kernel(positions: &[Othello], depth: u32) -> Vec<(&'static str, impl Fn())> {
    let search_all = move |processor| {
        for position in positions {
            let (mut table, control) = (Table::new(1 << 20), Control::default());
            let mut search =
                Search::new(built_in_network(), &mut table, Limits::until_cancelled(1, &control));
            search.processor = processor;
            search.deepen(position.into(), Goal::Depth(depth), |_, _, _| {});
        }
    };
    Processor::available().map(|processor| (processor.name(), move || search_all(processor))).collect()
}

/// The former name of [`SelfPlayer`].
#[deprecated(note = "renamed to `SelfPlayer`")]
pub type Pupil<'a> = SelfPlayer<'a>;
