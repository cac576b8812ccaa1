//! The Othello players: the original of 1984, a ladder of levels above it, and an exact solver.

mod board;
mod book;
mod endgame;
mod eval;
mod kernel;
mod levels;
mod original;
mod reports;
mod search;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod training;

use std::time::Duration;

use board::Board;
use coverdisk_rules::{
    Game, History, Position, Side,
    othello::{Move, Othello, Squares},
};
use eval::Evaluator;
use levels::Level;
use search::{Goal, Search, Table};

use crate::{
    Budget, Control, DataFile, Engine, Purpose, Report, Request, Solution, SolveOptions, Solver,
    limits::{Allowance, Limits},
    platform::memory,
};

/// What a move may take. Only the top level needs all of it.
const PLAYING: Allowance = Allowance { time: Duration::from_secs(2), nodes: 4_000_000 };

const ANALYSING: Allowance = Allowance { time: Duration::from_millis(330), nodes: 4_000_000 };

/// The largest table for a search that is counted in nodes, timed, or ended only by its answer.
const COUNTED_TABLE: usize = 4 << 20;
const TIMED_TABLE: usize = memory::scaled(32 << 20);
const SOLVING_TABLE: usize = memory::scaled(256 << 20);

/// Plays Othello at levels 1 to 9, and solves its endings.
#[derive(Default)]
pub struct OthelloEngine {
    /// What earlier timed searches found.
    memory: Option<Table>,
}

pub(crate) fn data_files() -> [DataFile; 3] {
    [DataFile::from(&eval::BUILT_IN), DataFile::from(&eval::NETWORK), DataFile::from(&book::BOOK)]
}

/// Whether `request` gets the network, and not the lower levels' sum.
fn is_full_strength(request: &Request) -> bool {
    request.purpose == Purpose::Analyse || request.level >= Game::Othello.top_level()
}

/// Discs of `side` that can never be turned. It may overlook a few.
#[doc(hidden)]
pub fn stable_discs(position: &Othello, side: Side) -> Squares {
    Squares::from_bits(endgame::stable(position.discs(side).bits(), !position.empty().bits()))
}

/// The size of table that is worth setting up for a search.
fn table_bytes(board: Board, goal: Goal) -> usize {
    match goal {
        Goal::Depth(depth) if depth < board.empties() => 256 << depth.min(20),
        _ => 256 << board.empties().saturating_sub(9).min(20),
    }
}

impl OthelloEngine {
    /// Runs `think` with a table that suits the request: the last search's if it is big and timed, or else a
    /// new one, so that the answer depends on nothing but the question.
    fn with_table<R>(&mut self, bytes: usize, budget: Budget, think: impl FnOnce(&mut Table) -> R) -> R {
        if budget == Budget::Nodes || bytes <= COUNTED_TABLE / 4 {
            return think(&mut Table::new(bytes.min(COUNTED_TABLE)));
        }
        let table = self.memory.get_or_insert_with(|| Table::new(TIMED_TABLE));
        table.advance_age();
        think(table)
    }
}

impl Engine for OthelloEngine {
    type Position = Othello;

    fn search(
        &mut self,
        game: &History<Othello>,
        request: &Request,
        control: &Control<Move>,
    ) -> Report<Move> {
        if game.position().outcome().is_some() {
            return Report::default();
        }
        let board = Board::from(game.position());
        let level = Level::at(request.level, board);
        let (goal, allowance) = match request.purpose {
            Purpose::Play if request.level > 1 => (level.goal(board), PLAYING),
            Purpose::Analyse => (Goal::Solve, ANALYSING),
            Purpose::Play | Purpose::Ponder | Purpose::Field => {
                let line = vec![reports::move_or_pass(original::choose(board, request.seed))];
                let nodes = game.position().playable().len() as u64;
                return Report { line, depth: 1, nodes, percent: 100, ..Report::default() };
            }
        };
        if request.purpose == Purpose::Play
            && is_full_strength(request)
            && let Some(report) = book::BOOK.choose(board, |cell| level.bias(board, cell, request.seed))
        {
            return report;
        }
        let evaluator = match is_full_strength(request) {
            true => Evaluator::Network(&eval::NETWORK),
            false => Evaluator::Sum(&eval::BUILT_IN),
        };
        let mut limits = Limits::new(request, allowance, control);
        if request.purpose == Purpose::Play && game.position().playable().len() < 2 {
            // With no choice to make, only the value is wanted.
            limits = limits.part(0.1);
        }
        self.with_table(table_bytes(board, goal), request.budget, |table| {
            let search = &mut Search::new(evaluator, table, limits);
            if request.purpose == Purpose::Analyse {
                reports::every_move(search, board, goal, |_| 0, control)
            } else if level.makes_mistakes() {
                let bias = |cell| level.bias(board, cell, request.seed);
                Report { moves: Vec::new(), ..reports::every_move(search, board, goal, bias, control) }
            } else {
                reports::best_move(search, board, goal, control)
            }
        })
    }

    fn data_files(_: &History<Othello>, request: &Request) -> Vec<DataFile> {
        let [sum, network, book] = data_files();
        match request.purpose {
            _ if !request.searches() => Vec::new(),
            Purpose::Analyse => vec![network],
            _ if is_full_strength(request) => vec![network, book],
            _ => vec![sum],
        }
    }
}

impl Solver for OthelloEngine {
    fn solve(
        &mut self,
        position: &Othello,
        options: &SolveOptions,
        control: &Control<Move>,
    ) -> Option<Solution<Move>> {
        let board = Board::from(position);
        let mut table = Table::new(table_bytes(board, Goal::Solve).min(SOLVING_TABLE));
        let mut search = Search::new(
            Evaluator::Network(&eval::NETWORK),
            &mut table,
            Limits::until_cancelled(options.threads, control),
        );
        let report = reports::best_move(&mut search, board, Goal::Solve, control);
        report.value.proof?;
        Some(Solution { value: report.value.score.into(), best: report.best()?, nodes: report.nodes })
    }
}
