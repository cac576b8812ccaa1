//! The search: one principal variation search for the middle game and the end, on any number of threads.
//!
//! A [`Search`] answers one question at a time about a position. For each it sets a `Worker` going on every
//! thread, and the first to finish answers for all.

mod caches;
mod deepen;
mod leaves;
mod ordering;
mod parallel;
mod probcut;
mod table;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use caches::Caches;
use coverdisk_rules::othello::Move;
pub(super) use deepen::{Finding, Goal};
use parallel::SharedState;
pub(super) use probcut::{Confidence, forecast_depth, standard_error};
use table::Entries;
pub(super) use table::Table;
use worker::Worker;

use super::{
    board::{Board, Cell, Score},
    eval::Evaluator,
    kernel::{Job, Kernel, Portable},
};
use crate::{
    limits::Limits,
    platform::{cpu::Processor, threads::on_threads},
};

/// How thorough a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Draft {
    /// Moves ahead, not counting passes. As many as there are empty squares reach the end of the game.
    pub depth: u32,
    pub confidence: Confidence,
}

impl Draft {
    /// Whether a search this thorough finds the true value of `board`.
    pub fn solves(self, board: Board) -> bool {
        self.depth >= board.empties() && self.confidence == Confidence::CERTAIN
    }

    #[inline(always)]
    fn below(self) -> Draft {
        Draft { depth: self.depth - 1, ..self }
    }
}

/// One alpha-beta search of a position.
#[derive(Clone, Copy)]
struct Question {
    board: Board,
    draft: Draft,
    alpha: Score,
    beta: Score,
    /// The move to try first.
    first: Option<Cell>,
}

/// What came of a [`Question`].
#[derive(Clone, Copy)]
struct Answer {
    /// None if the search was stopped.
    score: Option<Score>,
    /// The last move found to beat alpha, which is worth having even from a search that was stopped.
    best: Option<Cell>,
}

/// The means and the limits of the search for one move.
pub(super) struct Search<'a> {
    pub processor: Processor,
    pub limits: Limits<'a, Move>,
    evaluator: Evaluator<'a>,
    table: Entries<'a>,
    /// One for each thread that has worked so far.
    caches: Vec<Caches>,
    nodes: AtomicU64,
}

impl<'a> Search<'a> {
    pub fn new(evaluator: Evaluator<'a>, table: &'a mut Table, limits: Limits<'a, Move>) -> Self {
        let (processor, nodes) = (Processor::fastest(), AtomicU64::new(0));
        Search { processor, limits, evaluator, table: table.entries(), caches: Vec::new(), nodes }
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The best play from `board` as far as the table remembers it, for at most `depth` moves.
    pub fn line(&self, mut board: Board, depth: u32) -> Vec<Move> {
        let mut line = Vec::new();
        for _ in 0..depth {
            let passes = Portable.moves(board) == 0;
            if passes {
                board = board.after_pass();
            }
            let remembered = self.table.get(board.key()).map(|entry| entry.best);
            let Some(cell) = remembered.filter(|cell| Portable.moves(board) & cell.bit() != 0) else { break };
            line.extend(passes.then_some(Move::Pass).into_iter().chain([cell.to_move()]));
            board = board.after(cell, Portable.turned(board, cell));
        }
        line
    }

    fn ask(&mut self, question: Question) -> Answer {
        let processor = self.processor;
        AnswerJob { search: self, question }.run_on(processor)
    }
}

struct AnswerJob<'s, 'a> {
    search: &'s mut Search<'a>,
    question: Question,
}

impl Job for AnswerJob<'_, '_> {
    type Output = Answer;

    fn run<K: Kernel>(self, kernel: K) -> Answer {
        let AnswerJob { search, question } = self;
        let threads = if parallel::repays_threads(question) { search.limits.threads() } else { 1 };
        let mut caches = std::mem::take(&mut search.caches);
        caches.resize_with(threads.max(caches.len()), || Caches::beside(search.table.bytes()));
        let shared = (threads > 1).then(SharedState::default);
        let answers = on_threads(&mut caches[..threads], |caches| {
            Worker::new(kernel, search, shared.as_ref(), caches).answer(question)
        });
        search.caches = caches;
        *answers.iter().find(|answer| answer.score.is_some()).unwrap_or(&answers[0])
    }
}
