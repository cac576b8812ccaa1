//! The exact solver. It closes in on a score by yes-or-no tests, each an alpha-beta search with a null window.

mod children;
mod follow_up;
mod order;
mod parallel;
mod search;
mod shallow;
mod table;
#[cfg(test)]
mod tests;

use coverdisk_rules::four::Column;

pub use self::table::{Entries, Table};
use self::{
    parallel::SharedState,
    search::{Context, Search},
};
use super::{
    board::Board,
    book::{Book, BookDraft},
    bounds::{Bounds, Finding, Goal},
};
use crate::{
    limits::Limits,
    platform::{cpu::Processor, threads::on_threads},
};

/// A test that ends within this many nodes is not worth starting threads for.
const ALONE_FOR: u64 = 1000;
/// Wins that score this much or more are quick to find or to rule out.
const QUICK_WIN: i8 = 4;
/// Above this, tests cost so little that they may as well skip a few scores.
const VERY_QUICK_WIN: i8 = 10;

/// Answers questions about boards, within one set of limits.
pub struct Prover<'a> {
    context: Context<'a>,
    /// Boards expanded by all threads.
    pub nodes: u64,
    most_nodes: u64,
}

impl<'a> Prover<'a> {
    /// A prover that keeps what it learns in `entries`.
    pub fn new(entries: Entries<'a>, book: Option<&'a Book>, limits: Limits<'a, Column>) -> Self {
        let context = Context { entries, book, draft: None, processor: Processor::fastest(), limits };
        Prover { context, nodes: 0, most_nodes: u64::MAX }
    }

    /// The same, writing down what was slow to prove.
    pub fn recording_in(self, draft: &'a BookDraft) -> Self {
        Prover { context: Context { draft: Some(draft), ..self.context }, ..self }
    }

    /// Runs `job`, whose tests give up after about this many more `nodes`.
    pub fn within<T>(&mut self, nodes: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.most_nodes;
        self.most_nodes = outer.min(self.nodes.saturating_add(nodes));
        let result = job(self);
        self.most_nodes = outer;
        result
    }

    /// Whether a limit has been reached.
    pub fn is_spent(&self) -> bool {
        self.nodes >= self.most_nodes || self.context.limits.reached(self.nodes)
    }

    /// What the book and counting say of a board that has an empty cell.
    pub fn look_up(&self, board: &Board) -> Finding {
        let evident = Finding::without_search(board);
        self.context.book.and_then(|book| book.finding(board)).map_or(evident, |finding| evident.and(finding))
    }

    /// What is known without searching of the score that the move to `cell` earns.
    pub fn look_up_move(&self, board: &Board, cell: u64) -> Bounds {
        if board.winning_moves() & cell != 0 {
            return Finding::without_search(board).bounds;
        }
        let (next, entries) = (board.after(cell), self.context.entries);
        self.look_up(&next).bounds.and(entries.get(entries.key(next.identity()))).turned()
    }

    /// Narrows `finding` down to the exact score, unless a limit is reached first.
    pub fn solve(&mut self, board: &Board, finding: &mut Finding) -> Option<i8> {
        self.narrow(board, finding, Goal::Score);
        finding.bounds.exact()
    }

    /// Narrows `finding` until it meets `goal` or a limit is reached.
    pub fn narrow(&mut self, board: &Board, finding: &mut Finding, goal: Goal) {
        while !goal.is_met(finding.bounds) && self.advance(board, finding).is_some() {}
    }

    /// Narrows a `finding` that is not yet exact by one test.
    pub fn advance(&mut self, board: &Board, finding: &mut Finding) -> Option<()> {
        *finding = finding.and(self.test(board, board.safe_moves(), next_target(finding.bounds))?);
        Some(())
    }

    /// Whether the move to `cell` earns `target` or more.
    pub fn earns(&mut self, board: &Board, cell: u64, target: i8) -> Option<bool> {
        let known = self.look_up_move(board, cell);
        let bounds =
            if known.settle(target).is_some() { known } else { self.test(board, cell, target)?.bounds };
        Some(bounds.floor >= target)
    }

    /// Tests whether any of these safe `moves` reaches `target`.
    fn test(&mut self, board: &Board, moves: u64, target: i8) -> Option<Finding> {
        let (context, threads) = (self.context, self.context.limits.threads());
        let run = |shared: Option<&SharedState>, nodes: u64, most_nodes: u64| {
            let mut search = Search::new(context, shared, nodes, most_nodes);
            let score = search.try_moves(board, moves, target);
            if let Some(shared) = shared {
                shared.finish();
            }
            let finding =
                score.map(|score| Finding { bounds: Bounds::from_test(target, score), best: search.best });
            (finding, search.nodes - nodes)
        };
        let most_alone = if threads > 1 { self.nodes + ALONE_FOR } else { u64::MAX };
        let (finding, nodes) = run(None, self.nodes, most_alone.min(self.most_nodes));
        self.nodes += nodes;
        if finding.is_some() || threads == 1 || self.is_spent() {
            return finding;
        }
        let (shared, nodes) = (SharedState::new(), self.nodes);
        let most_each = nodes + (self.most_nodes - nodes) / threads as u64;
        let results = on_threads(0..threads, |_| run(Some(&shared), nodes, most_each));
        self.nodes += results.iter().map(|(_, nodes)| nodes).sum::<u64>();
        results.into_iter().find_map(|(finding, _)| finding)
    }
}

/// The next score to test for. A test costs about twice as much for each step nearer to a draw, so quick wins
/// for either side are ruled out first. Then comes who wins, and last how soon, from the quickest down.
fn next_target(Bounds { floor, ceiling }: Bounds) -> i8 {
    let stride = if ceiling.max(-floor) > VERY_QUICK_WIN { 4 } else { 2 };
    if ceiling >= QUICK_WIN && ceiling >= -floor && floor < QUICK_WIN {
        (ceiling + 1 - stride).max(QUICK_WIN).max(floor + 1)
    } else if floor <= -QUICK_WIN && ceiling > -QUICK_WIN {
        (floor + stride).min(1 - QUICK_WIN).min(ceiling)
    } else if floor > 0 {
        ceiling
    } else if ceiling < 0 {
        floor + 1
    } else {
        1.clamp(floor + 1, ceiling)
    }
}
