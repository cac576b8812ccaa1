//! Connect Four, the game of FourInaRow.
//!
//! The `original` player needs only `bits` and `score`. The `solver` proves `bounds` on a `board`, and reads the
//! `book`, which the `book_maker` fills by running the solver.

mod analysis;
mod bits;
mod board;
mod book;
mod book_maker;
mod bounds;
mod original;
mod perfect;
#[cfg(test)]
mod samples;
mod score;
mod solver;
#[cfg(test)]
mod tests;

use std::time::Duration;

use coverdisk_rules::{
    History, Outcome, Position,
    four::{Column, Four},
};

/// The former name of [`PositionSet`].
// A type alias would not let callers import the variants.
#[deprecated(note = "renamed to `PositionSet`")]
pub use self::book_maker::PositionSet as Chapter;
use self::{
    board::Board,
    book::{BOOK, Book},
    original::Task,
    score::rank,
    solver::{Prover, Table},
};
pub use self::{
    book::BadBook,
    book_maker::{BookMaker, PositionSet},
    bounds::Goal,
};
use crate::{
    Budget, Control, DataFile, Engine, MoveValue, Options, Purpose, Report, Request, Solution, SolveOptions,
    Solver, Value,
    limits::{Allowance, Limits},
    platform::memory,
};

/// Depth alone ends the original's search.
const ORIGINAL: Allowance = Allowance { time: Duration::from_secs(3), nodes: u64::MAX };

/// `Perfect` moves within two seconds, with some to spare for a busy machine.
const PERFECT: Allowance = Allowance { time: Duration::from_millis(1850), nodes: 8_000_000 };
/// The part of that which goes to the solver. The rest is for choosing a move without it.
const PROVING: f64 = 0.97;
const ANALYSIS: Allowance = Allowance { time: Duration::from_millis(330), nodes: 1_200_000 };

/// The table that is kept from one search to the next.
const KEPT_MEGABYTES: usize = memory::scaled(64);
/// The table of a search that may remember nothing. Only the pages that it touches are ever cleared.
const FRESH_MEGABYTES: usize = 16;
/// With this many bricks, every search is so small that a little table is quicker.
const LATE: u8 = 26;
const LATE_MEGABYTES: usize = 1;

/// Plays FourInaRow: levels 1 to 10 as the Amiga program did, and level 11 perfectly.
///
/// When pondering, each [`MoveValue`] holds the reply that playing would give and that reply's value turned
/// round: its score negated, and a proof one ply longer.
#[derive(Default)]
pub struct FourEngine {
    table: Option<Table>,
    used_book: bool,
}

impl FourEngine {
    fn play(
        &mut self,
        position: &Four,
        request: &Request,
        control: &Control<Column>,
        show: &dyn Fn(&Report<Column>),
    ) -> Report<Column> {
        if let Some(outcome) = position.outcome() {
            return Report { value: final_value(position, outcome), percent: 100, ..Report::default() };
        }
        let columns = &original::preferred_order(position, request.seed);
        if request.level <= original::TOP_LEVEL {
            let task =
                Task { level: request.level.max(1), options: request.options, columns, value_all: false };
            return original::search(position, task, Limits::new(request, ORIGINAL, control), show);
        }
        let limits = Limits::new(request, PERFECT, control);
        self.prove(position, request.budget, Some(&BOOK), limits.part(PROVING), |prover| {
            perfect::play(position, columns, prover, limits, show)
        })
    }

    fn analyse(&mut self, position: &Four, request: &Request, control: &Control<Column>) -> Report<Column> {
        let columns = &original::preferred_order(position, request.seed);
        let limits = Limits::new(request, ANALYSIS, control);
        self.prove(position, request.budget, Some(&BOOK), limits, |prover| {
            analysis::analyse(position, columns, prover, limits, &|report| control.publish(report))
        })
    }

    /// Lends `job` a prover, with a table that suits the position and the budget.
    fn prove<T>(
        &mut self,
        position: &Four,
        budget: Budget,
        book: Option<&Book>,
        limits: Limits<Column>,
        job: impl FnOnce(&mut Prover) -> T,
    ) -> T {
        let table = if position.brick_count() >= LATE {
            &mut Table::new(LATE_MEGABYTES)
        } else if budget == Budget::Nodes {
            &mut Table::new(FRESH_MEGABYTES)
        } else {
            self.used_book |= book.is_some();
            self.table.get_or_insert_with(|| Table::new(KEPT_MEGABYTES))
        };
        table.advance_age();
        job(&mut Prover::new(table.entries(), book, limits))
    }

    /// Finds the reply to each move in turn. A reply that was cut short by cancelling is left out.
    fn ponder(&mut self, position: &Four, request: &Request, control: &Control<Column>) -> Report<Column> {
        let request = Request { options: Options { trace: false, ..request.options }, ..*request };
        let columns = original::preferred_order(position, request.seed);
        let mut report = Report { line: vec![columns[0]], ..Report::default() };
        for &column in &columns {
            let answer = self.play(&after(position, column), &request, control, &|_| {});
            if control.is_cancelled() {
                break;
            }
            let value = score::before_move(answer.value);
            if report.moves.is_empty() || rank(value) > rank(report.value) {
                report.line = [column].into_iter().chain(answer.best()).collect();
                report.value = value;
            }
            report.moves.push(MoveValue { mv: column, value, reply: answer.best() });
            report.depth = report.depth.max(answer.depth);
            report.nodes += answer.nodes;
            report.percent = (100 * report.moves.len() / columns.len()) as u8;
            control.publish(report.clone());
        }
        report
    }
}

impl Engine for FourEngine {
    type Position = Four;

    fn search(
        &mut self,
        game: &History<Four>,
        request: &Request,
        control: &Control<Column>,
    ) -> Report<Column> {
        let position = game.position();
        let going_on = position.outcome().is_none();
        match request.purpose {
            Purpose::Analyse if going_on => self.analyse(position, request, control),
            Purpose::Ponder if going_on => self.ponder(position, request, control),
            _ => self.play(position, request, control, &|report| control.publish(report.clone())),
        }
    }

    fn data_files(_: &History<Four>, request: &Request) -> Vec<DataFile> {
        let proves = request.purpose == Purpose::Analyse || request.level > original::TOP_LEVEL;
        Vec::from_iter(proves.then(data_file))
    }
}

impl Solver for FourEngine {
    fn solve(
        &mut self,
        position: &Four,
        options: &SolveOptions,
        control: &Control<Column>,
    ) -> Option<Solution<Column>> {
        if position.outcome().is_some() {
            return None;
        }
        let (board, book) = (Board::new(position), options.book.then(|| &*BOOK));
        let limits = Limits::until_cancelled(options.threads, control);
        // What the book once put in the table must not answer for it.
        if self.used_book && !options.book {
            *self = FourEngine::default();
        }
        self.prove(position, Budget::Usual, book, limits, |prover| {
            let mut finding = prover.look_up(&board);
            let value = prover.solve(&board, &mut finding)?.into();
            Some(Solution { value, best: bits::column_of(finding.best), nodes: prover.nodes })
        })
    }
}

pub(crate) fn data_file() -> DataFile {
    DataFile::from(&BOOK)
}

/// The nodes that `Perfect` takes, with nothing remembered, to find who wins a game that is not over and a move that
/// keeps that result.
#[doc(hidden)]
pub fn nodes_to_settle(position: &Four) -> u64 {
    let (board, control) = (Board::new(position), Control::default());
    let limits = Limits::until_cancelled(1, &control);
    FourEngine::default().prove(position, Budget::Nodes, Some(&BOOK), limits, |prover| {
        prover.narrow(&board, &mut prover.look_up(&board), Goal::Winner);
        prover.nodes
    })
}

/// The position after a legal move.
fn after(position: &Four, column: Column) -> Four {
    let mut next = *position;
    next.play(column).expect("the move is legal");
    next
}

/// What a finished game is worth to the side that would have moved next.
fn final_value(position: &Four, outcome: Outcome) -> Value {
    let bricks = position.brick_count();
    score::proved(if outcome == Outcome::Draw { 0 } else { -score::win_with(bricks) }, bricks)
}
