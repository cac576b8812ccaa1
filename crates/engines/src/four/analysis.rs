//! A value for every move: proved where the time allows, and otherwise the original player's estimate.

use std::cmp::Reverse;

use coverdisk_rules::four::{Column, Four};

use super::{
    bits::{column_cells, column_of, playable},
    board::Board,
    bounds::{Bounds, Finding, Goal},
    original,
    score::{before_move, rank},
    solver::Prover,
};
use crate::{MoveValue, Report, Value, limits::Limits};

/// How far the original player looks, which takes a small part of the time.
const DEPTH: u8 = 8;
/// The nodes that each move gets in the first round.
const FIRST_TURN: u64 = 4000;

/// A move that the original player could not settle.
struct OpenMove {
    column: Column,
    next: Board,
    finding: Finding,
}

impl OpenMove {
    /// Corrects the original player's `entry` for this move by what has been proved.
    fn correct(&self, entry: &mut MoveValue<Column>) {
        let Finding { bounds, best } = self.finding;
        if let Some(value) = bounds.value(self.next.bricks()) {
            entry.value = before_move(value);
            entry.reply = (best != 0 && bounds.exact().is_some()).then(|| column_of(best));
        } else if bounds.floor == 0 && entry.value.score > 0 || bounds.ceiling == 0 && entry.value.score < 0 {
            entry.value = Value::EVEN;
        }
    }
}

/// Lists `columns`, the legal moves, with the best first. `show` sees the list whenever more has been proved.
pub fn analyse(
    position: &Four,
    columns: &[Column],
    prover: &mut Prover,
    limits: Limits<Column>,
    show: &dyn Fn(Report<Column>),
) -> Report<Column> {
    let estimates = original::estimate(position, columns, DEPTH, true, limits.part(0.5));
    let board = Board::new(position);
    let whole = prover.look_up(&board);
    let mut open_moves = Vec::new();
    for entry in estimates.moves.iter().filter(|entry| entry.value.proof.is_none()) {
        let cell = column_cells(entry.mv) & playable(board.filled);
        let next = board.after(cell);
        // A position's own score says something of each move, and of its best move everything.
        let floor = if cell == whole.best { whole.bounds.floor } else { Bounds::UNKNOWN.floor };
        let mut finding = prover.look_up(&next);
        let implied = Bounds { floor, ..whole.bounds }.turned();
        if implied.floor > finding.bounds.floor {
            finding.best = 0;
        }
        finding.bounds = finding.bounds.and(implied);
        open_moves.push(OpenMove { column: entry.mv, next, finding });
    }
    take_turns(&mut open_moves, prover, |open_moves, nodes| {
        show(Report { percent: limits.percent(nodes), ..report(&estimates, open_moves, nodes) })
    });
    report(&estimates, &open_moves, prover.nodes)
}

/// Gives the moves ever longer turns, so that a hard one can't take all the time. Who wins comes before how soon.
/// `show` sees them and the count of nodes at the start, and after each turn that proves something.
fn take_turns(open_moves: &mut [OpenMove], prover: &mut Prover, show: impl Fn(&[OpenMove], u64)) {
    show(open_moves, prover.nodes);
    for goal in [Goal::Winner, Goal::Score] {
        let mut turn = FIRST_TURN;
        while !open_moves.iter().all(|open_move| goal.is_met(open_move.finding.bounds)) && !prover.is_spent()
        {
            for index in 0..open_moves.len() {
                let OpenMove { next, finding, .. } = &mut open_moves[index];
                let before = finding.bounds;
                prover.within(turn, |prover| prover.narrow(next, finding, goal));
                if finding.bounds != before {
                    show(open_moves, prover.nodes);
                }
            }
            turn = turn.saturating_mul(2);
        }
    }
}

/// The original player's `estimates`, with what the solver has proved in `nodes`.
fn report(estimates: &Report<Column>, open_moves: &[OpenMove], nodes: u64) -> Report<Column> {
    let mut moves = estimates.moves.clone();
    for entry in &mut moves {
        if let Some(open_move) = open_moves.iter().find(|open_move| open_move.column == entry.mv) {
            open_move.correct(entry);
        }
    }
    moves.sort_by_key(|entry| Reverse(rank(entry.value)));
    let MoveValue { mv, value, reply } = moves[0];
    let (line, nodes) = ([mv].into_iter().chain(reply).collect(), estimates.nodes + nodes);
    Report { line, value, depth: estimates.depth, nodes, percent: 100, moves, trace: Vec::new() }
}
