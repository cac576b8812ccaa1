//! Turning searches into reports.

use std::cmp::Reverse;

use coverdisk_rules::othello::Move;

use super::{
    board::{Board, Cell, Cells, DISC, Score},
    kernel::{Kernel, Portable},
    search::{Draft, Finding, Goal, Search},
};
use crate::{Control, MoveValue, Proof, Report, Value};

/// The lead in discs that makes a win e times as likely as a loss.
const CHANCE_SCALE: f32 = 6.0;

/// One move, and what is known of the position after it.
#[derive(Clone, Copy)]
struct Candidate {
    cell: Option<Cell>,
    after: Board,
    finding: Finding,
}

/// Finds the best move, showing each step on `control`.
pub(super) fn best_move(
    search: &mut Search,
    board: Board,
    goal: Goal,
    control: &Control<Move>,
) -> Report<Move> {
    let finding = search.deepen(board, goal, |search, finding, done| {
        let percent = search.limits.percent(search.nodes()).max(done);
        control.publish(Report { percent, ..report(search, board, finding) });
    });
    report(search, board, &finding)
}

/// Finds the value of every move, and plays the one that is best once `bias` has been added to it.
pub(super) fn every_move(
    search: &mut Search,
    board: Board,
    goal: Goal,
    bias: impl Fn(Cell) -> Score,
    control: &Control<Move>,
) -> Report<Move> {
    let candidate = |cell| Candidate { cell, after: after(board, cell), finding: Finding::NOTHING };
    let mut candidates: Vec<_> = Cells(Portable.moves(board)).map(Some).map(candidate).collect();
    if candidates.is_empty() {
        candidates.push(candidate(None));
    }
    let placed = u32::from(candidates[0].cell.is_some());
    let mut latest = Report::default();
    // The first step only evaluates, which is never stopped, so that every move gets a value.
    let evaluation_only = Draft { depth: placed, ..Finding::NOTHING.draft };
    let deeper = goal.drafts(board.empties()).into_iter().filter(|&draft| draft > evaluation_only);
    for draft in [evaluation_only].into_iter().chain(deeper) {
        let below = Draft { depth: draft.depth - placed, ..draft };
        if !candidates.iter_mut().all(|each| search.refine(each.after, below, &mut each.finding)) {
            break;
        }
        candidates.sort_by_key(|each| Reverse(each.cell.map_or(0, &bias) - each.finding.score));
        let chosen = Finding { score: -candidates[0].finding.score, best: candidates[0].cell, draft };
        let entry = |each: &Candidate| MoveValue {
            mv: move_or_pass(each.cell),
            value: value(-each.finding.score, draft.solves(board)),
            reply: each.finding.best.map(Cell::to_move),
        };
        latest = Report { moves: candidates.iter().map(entry).collect(), ..report(search, board, &chosen) };
        control.publish(Report { percent: search.limits.percent(search.nodes()), ..latest.clone() });
    }
    Report { nodes: search.nodes(), ..latest }
}

fn report(search: &Search, board: Board, finding: &Finding) -> Report<Move> {
    let best = finding.best.or_else(|| Cells(Portable.moves(board)).next());
    let mut line = vec![move_or_pass(best)];
    line.extend(search.line(after(board, best), finding.draft.depth.saturating_sub(1)));
    Report {
        line,
        value: value(finding.score, finding.draft.solves(board)),
        depth: finding.draft.depth as u8,
        nodes: search.nodes(),
        percent: 100,
        ..Report::default()
    }
}

pub(super) fn value(score: Score, exact: bool) -> Value {
    let discs = (score + score.signum() * DISC / 2) / DISC;
    match discs {
        _ if !exact => Value { score: discs as i16, ..Value::estimate(score, CHANCE_SCALE * DISC as f32) },
        0 => Value::proved(0, Proof::Draw),
        1.. => Value::proved(discs, Proof::Win { plies: None }),
        _ => Value::proved(discs, Proof::Loss { plies: None }),
    }
}

fn after(board: Board, cell: Option<Cell>) -> Board {
    cell.map_or(board.after_pass(), |cell| board.after(cell, Portable.turned(board, cell)))
}

pub(super) fn move_or_pass(cell: Option<Cell>) -> Move {
    cell.map_or(Move::Pass, Cell::to_move)
}
