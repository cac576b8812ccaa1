//! Connect Four, the game of FourInaRow.

mod bits;
mod original;
#[cfg(test)]
mod samples;
mod score;

use std::{cmp::Reverse, time::Duration};

use coverdisk_rules::{
    History, Outcome, Position,
    four::{Column, Four},
};

use self::original::Task;
use crate::{
    Control, Engine, MoveValue, Options, Purpose, Report, Request, Solution, SolveOptions, Solver, Value,
    limits::{Allowance, Limits},
};

/// Depth alone ends the original's search.
const ORIGINAL: Allowance = Allowance { time: Duration::from_secs(3), nodes: u64::MAX };

/// Plays FourInaRow: levels 1 to 10 as the Amiga program did, and level 11 perfectly.
///
/// When pondering, each [`MoveValue`] holds the reply that playing would give and that reply's value turned
/// round: its score negated, and a proof one ply longer.
#[derive(Default)]
pub struct FourEngine {}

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
        let level = request.level.clamp(1, original::TOP_LEVEL);
        let task = Task { level, options: request.options, columns, value_all: false };
        original::search(position, task, Limits::new(request, ORIGINAL, control), show)
    }

    fn analyse(&mut self, position: &Four, request: &Request, control: &Control<Column>) -> Report<Column> {
        let columns = &original::preferred_order(position, request.seed);
        let options = Options { merge_threats: true, deepen_endgame: true, ..Options::default() };
        let task = Task { level: original::TOP_LEVEL, options, columns, value_all: true };
        let mut report = original::search(position, task, Limits::new(request, ORIGINAL, control), &|_| {});
        report.moves.sort_by_key(|entry| Reverse((entry.value.chance, entry.value.score)));
        report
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
            if report.moves.is_empty() || merit(value) > merit(report.value) {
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
}

impl Solver for FourEngine {
    fn solve(
        &mut self,
        position: &Four,
        _: &SolveOptions,
        control: &Control<Column>,
    ) -> Option<Solution<Column>> {
        let columns = &original::preferred_order(position, 0);
        let task = Task { level: bits::CELLS, options: Options::default(), columns, value_all: false };
        let report = original::search(position, task, Limits::until_cancelled(1, control), &|_| {});
        report.value.proof?;
        Some(Solution { value: report.value.score.into(), best: report.best()?, nodes: report.nodes })
    }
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

/// Orders values from the worst to the best.
fn merit(value: Value) -> (u16, i16) {
    (value.chance, value.score)
}
