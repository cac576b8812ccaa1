//! What `cargo xtask` needs to fit and study the engine. It is not a stable interface.

use std::time::Duration;

use coverdisk_rules::{
    RuleSet,
    tafl::{Board, Move, Tafl},
};

pub use super::{
    forced::wins_at_once,
    inputs::{INPUTS, PLACES, STEPS},
    network::{HIDDEN, Network},
    score::LOGIT,
};
use super::{inputs::Features, levels::Level, mobility::Mobility, root::Task, score, table::Table};
use crate::{
    Control, Request,
    limits::{Allowance, Limits},
};

/// The weights that the engine plays with.
pub fn built_in(rules: RuleSet) -> &'static Network {
    Network::built_in(rules)
}

/// Lists the features of `board`. `first_symmetry` picks among equally good symmetries.
pub fn features(board: &Board, first_symmetry: usize, list: &mut Vec<usize>) {
    list.clear();
    if let Some(chief) = board.chief() {
        let features = Features::of(board, &Mobility::of(board, chief), first_symmetry);
        list.extend(features.as_slice().iter().map(|&feature| usize::from(feature)));
    }
}

/// What a search makes of a position.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    /// The move that it would play.
    pub best: Move,
    /// For the side to move, in [`LOGIT`]s.
    pub score: i32,
}

impl SearchResult {
    /// The plies to the end of the game, if the result is forced.
    pub fn plies_left(&self) -> Option<i32> {
        score::is_proved(self.score).then_some(score::WIN - self.score.abs())
    }
}

/// The top level's search with any weights and a fixed count of nodes, remembering from move to move.
pub struct SelfPlayer<'a> {
    network: &'a Network,
    level: Level,
    table: Table,
}

impl<'a> SelfPlayer<'a> {
    /// A player for one rule set that visits about `nodes` positions a move.
    pub fn new(network: &'a Network, nodes: u64) -> Self {
        let level =
            Level { sure_plies: 0, allowance: Allowance { time: Duration::MAX, nodes }, ..Level::TOP };
        SelfPlayer { network, level, table: Table::for_nodes(4 * nodes) }
    }

    /// Searches a position whose game is not over.
    pub fn search(&mut self, position: &Tafl, seed: u64) -> SearchResult {
        let control = Control::default();
        let limits = Limits::new(&Request::play(5), self.level.allowance, &control);
        self.table.advance_age();
        let task =
            Task { position, level: self.level, network: self.network, table: &self.table, limits, seed };
        let best = &task.think(|_| ()).choices[0];
        SearchResult { best: best.line[0], score: best.score }
    }
}

/// The former name of [`SelfPlayer`].
#[deprecated(note = "renamed to `SelfPlayer`")]
pub type Student<'a> = SelfPlayer<'a>;

/// The former name of [`SearchResult`].
#[deprecated(note = "renamed to `SearchResult`")]
pub type Opinion = SearchResult;

/// The former name of [`features`].
#[deprecated(note = "renamed to `features`")]
pub fn facts(board: &Board, first_symmetry: usize, list: &mut Vec<usize>) {
    features(board, first_symmetry, list);
}

impl SelfPlayer<'_> {
    /// The former name of [`SelfPlayer::search`].
    #[deprecated(note = "renamed to `search`")]
    pub fn consider(&mut self, position: &Tafl, seed: u64) -> SearchResult {
        self.search(position, seed)
    }
}
