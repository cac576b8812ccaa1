//! A value for every move: proved where the time allows, and otherwise the original player's opinion.

use std::cmp::Reverse;

use coverdisk_rules::four::{Column, Four};

use super::{
    bits::{column_cells, column_of, playable},
    original,
    score::{before_move, bounded, merit},
    solver::{Board, Bounds, Finding, Goal, Prover},
};
use crate::{MoveValue, Report, Value, limits::Limits};

/// How far the original player looks, which takes a small part of the time.
const DEPTH: u8 = 8;
/// The nodes that each move gets in the first round.
const FIRST_TURN: u64 = 4000;

/// A move that the original player could not settle.
struct Question<'a> {
    entry: &'a mut MoveValue<Column>,
    next: Board,
    finding: Finding,
}

/// Lists `columns`, the legal moves, with the best first.
pub fn analyse(
    position: &Four,
    columns: &[Column],
    prover: &mut Prover,
    limits: Limits<Column>,
) -> Report<Column> {
    let mut report = original::advise(position, columns, DEPTH, true, limits.part(0.5));
    let board = Board::new(position);
    let whole = prover.recall(&board);
    let mut questions = Vec::new();
    for entry in report.moves.iter_mut().filter(|entry| entry.value.proof.is_none()) {
        let cell = column_cells(entry.mv) & playable(board.filled);
        let next = board.after(cell);
        // A position's own score says something of each move, and of its best move everything.
        let floor = if cell == whole.best { whole.bounds.floor } else { Bounds::UNKNOWN.floor };
        let mut finding = prover.recall(&next);
        let implied = Bounds { floor, ..whole.bounds }.turned();
        if implied.floor > finding.bounds.floor {
            finding.best = 0;
        }
        finding.bounds = finding.bounds.and(implied);
        questions.push(Question { entry, next, finding });
    }
    take_turns(&mut questions, prover);
    for Question { entry, next, finding } in questions {
        if let Some(value) = bounded(finding.bounds, next.bricks()) {
            entry.value = before_move(value);
            entry.reply =
                (finding.best != 0 && finding.bounds.exact().is_some()).then(|| column_of(finding.best));
        } else if finding.bounds.floor == 0 && entry.value.score > 0
            || finding.bounds.ceiling == 0 && entry.value.score < 0
        {
            entry.value = Value::EVEN;
        }
    }
    report.moves.sort_by_key(|entry| Reverse(merit(entry.value)));
    let best = report.moves[0];
    let line = [best.mv].into_iter().chain(best.reply).collect();
    Report { line, value: best.value, nodes: report.nodes + prover.nodes, percent: 100, ..report }
}

/// Gives the questions ever longer turns, so that a hard one can't starve the rest. Who wins comes before how soon.
fn take_turns(questions: &mut [Question], prover: &mut Prover) {
    for goal in [Goal::Winner, Goal::Score] {
        let mut turn = FIRST_TURN;
        while !questions.iter().all(|question| goal.is_met(question.finding.bounds)) && !prover.is_spent() {
            for Question { next, finding, .. } in questions.iter_mut() {
                prover.within(turn, |prover| prover.pursue(next, finding, goal));
            }
            turn = turn.saturating_mul(2);
        }
    }
}
