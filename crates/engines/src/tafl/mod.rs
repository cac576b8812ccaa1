//! The Hneftafl player, for both rule sets.
//!
//! Level 1 is a one-move `one_ply`. The others deepen a principal variation `search` from the `root`, over a
//! small `network` fitted to self-play, after an exhaustive look for a short `forced` result.

mod forced;
mod hunt;
mod inputs;
mod levels;
mod mobility;
mod network;
mod one_ply;
mod ordering;
mod path;
mod root;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod training;

use coverdisk_rules::{
    History, Position, RuleSet,
    tafl::{Move, Tafl},
};

use crate::{Budget, Control, DataFile, Engine, Purpose, Report, Request, limits::Limits};
use levels::Level;
use network::Network;
use root::Task;
use table::Table;

/// Plays either side of Hneftafl at five levels.
#[derive(Default)]
pub struct TaflEngine {
    /// What the top level remembers from move to move, and the rules under which it is true.
    memory: Option<(RuleSet, Table)>,
}

impl Engine for TaflEngine {
    type Position = Tafl;

    fn search(&mut self, game: &History<Tafl>, request: &Request, control: &Control<Move>) -> Report<Move> {
        let position = game.position();
        let level = match request.purpose {
            _ if position.outcome().is_some() => return Report::default(),
            Purpose::Ponder | Purpose::Field => return one_ply::play(position, request.seed),
            Purpose::Analyse => Level::ANALYSIS,
            Purpose::Play => match Level::searching(request.level) {
                Some(level) => level,
                None => return one_ply::play(position, request.seed),
            },
        };
        let limits = Limits::new(request, level.allowance, control);
        let scratch;
        let table = if level.is_open_ended() && request.budget != Budget::Nodes {
            self.remembered(position.rules())
        } else {
            scratch = Table::for_nodes(level.allowance.nodes);
            &scratch
        };
        let network = Network::built_in(position.rules());
        Task { position, level, network, table, limits, seed: request.seed }.run(control)
    }

    fn data_files(game: &History<Tafl>, request: &Request) -> Vec<DataFile> {
        Vec::from_iter(request.searches().then(|| data_file(game.position().rules())))
    }
}

pub(crate) fn data_file(rules: RuleSet) -> DataFile {
    Network::built_in(rules).into()
}

impl TaflEngine {
    fn remembered(&mut self, rules: RuleSet) -> &Table {
        self.memory.take_if(|(known, _)| *known != rules);
        let (_, table) = self.memory.get_or_insert_with(|| (rules, Table::for_nodes(u64::MAX)));
        table.advance_age();
        table
    }
}
