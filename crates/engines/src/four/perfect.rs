//! Level 11, `Perfect`: the quickest win, or else the draw or slowest loss that is hardest to answer.

use coverdisk_rules::four::{Column, Four};

use super::{
    bits::{CELLS, column_cells, column_of, each, playable},
    board::Board,
    bounds::{Bounds, Finding},
    original,
    solver::Prover,
};
use crate::{Report, Value, limits::Limits};

/// The most nodes spent on choosing between moves that are equally good.
const CHOOSING: u64 = 200_000;

/// Chooses among `columns`, the legal moves in order of preference. Should `prover` reach its limits first, the
/// original player chooses among the moves not yet ruled out, within `limits`, and only what was proved is
/// claimed.
pub fn play(
    position: &Four,
    columns: &[Column],
    prover: &mut Prover,
    limits: Limits<Column>,
    show: &dyn Fn(&Report<Column>),
) -> Report<Column> {
    let board = &Board::new(position);
    let mut finding = prover.look_up(board);
    if board.winning_moves() == 0 && finding.bounds.floor == Finding::without_search(board).bounds.floor {
        // So far any safe move is as good as another.
        finding.best = safe_cells(board, columns).first().copied().unwrap_or(finding.best);
    }
    while finding.bounds.exact().is_none() {
        show(&Report { percent: limits.percent(prover.nodes), ..report(board, finding, prover.nodes) });
        if prover.advance(board, &mut finding).is_none() {
            break;
        }
    }
    match finding.bounds.exact() {
        Some(..=0) => {
            finding.best = prover.within(CHOOSING, |prover| hardest(board, finding, columns, prover))
        }
        None if finding.bounds.floor < 0 => {
            let candidates = candidates(board, finding.bounds, columns, prover);
            let guess = original::estimate(position, &candidates, original::TOP_LEVEL, false, limits);
            // What the original proves of some of the moves need not hold for the position.
            let estimate = Some(guess.value).filter(|value| value.proof.is_none());
            let value = finding.bounds.value(board.bricks()).or(estimate);
            return Report {
                value: value.unwrap_or(Value::EVEN),
                nodes: prover.nodes + guess.nodes,
                percent: 100,
                ..guess
            };
        }
        _ => {}
    }
    report(board, finding, prover.nodes)
}

fn report(board: &Board, finding: Finding, nodes: u64) -> Report<Column> {
    Report {
        line: vec![column_of(finding.best)],
        value: finding.bounds.value(board.bricks()).unwrap_or(Value::EVEN),
        depth: CELLS - board.bricks(),
        nodes,
        percent: 100,
        ..Report::default()
    }
}

fn safe_cells(board: &Board, columns: &[Column]) -> Vec<u64> {
    let cells = columns.iter().map(|&column| column_cells(column) & board.safe_moves());
    cells.filter(|&cell| cell != 0).collect()
}

/// Of the moves that keep an exact score of a draw or less, the one that leaves the other side the fewest
/// replies that keep its result.
fn hardest(board: &Board, finding: Finding, columns: &[Column], prover: &mut Prover) -> u64 {
    let score = finding.bounds.floor;
    let mut good_replies = |cell: u64| {
        if !prover.earns(board, cell, score)? {
            return None;
        }
        let next = board.after(cell);
        let keeps = |reply| prover.earns(&next, reply, -score.signum()).map(u32::from);
        each(next.safe_moves()).map(keeps).sum::<Option<u32>>()
    };
    let cells = safe_cells(board, columns);
    if cells.len() < 2 {
        return finding.best;
    }
    let counted = cells.into_iter().filter_map(|cell| Some((good_replies(cell)?, cell)));
    counted.min_by_key(|&(replies, _)| replies).map_or(finding.best, |(_, cell)| cell)
}

/// The moves not yet shown to give less than another might: a lesser result, or in a lost game a quicker loss.
fn candidates(board: &Board, bounds: Bounds, columns: &[Column], prover: &Prover) -> Vec<Column> {
    let ceiling = |column: Column| {
        let cell = column_cells(column) & playable(board.filled);
        prover.look_up_move(board, cell).ceiling.min(bounds.ceiling).min(1)
    };
    let highest = columns.iter().copied().map(ceiling).max();
    columns.iter().copied().filter(|&column| Some(ceiling(column)) == highest).collect()
}
