//! The swap rule. After a swap the other side faces the very position that the mover has, mirrored.

use coverdisk_rules::{Side, hex::Move};
use fastrand::Rng;

use super::{
    board::{Board, Spot},
    field::stones_are_central,
    level::Level,
    value::reversed,
};
use crate::{MoveValue, Report};

/// A first stone that is neither worth swapping nor hopeless, for the levels that don't search for one:
/// along the mover's second row, or on a small board in its first column.
pub fn balanced_opening(board: &Board, seed: u64) -> Report<Move> {
    let along = Rng::with_seed(seed).i16(0..board.size - 1);
    let (across, down) = if board.size < 7 { (0, along) } else { (along, 1) };
    let spot = if board.mover == Side::First { Spot::at(across, down) } else { Spot::at(down, across) };
    Report { line: vec![spot.into()], depth: 1, nodes: 1, percent: 100, ..Report::default() }
}

/// The better of swapping and playing on as in `report`. Only a long search tells a near thing, so the lower
/// levels go by where the stone is.
pub fn swap_if_better(report: Report<Move>, board: &Board, level: Level) -> Report<Move> {
    let trusted = level.uses_full_time || report.value.proof.is_some();
    let swap = if trusted { report.value.score < 0 } else { stones_are_central(board) };
    if swap { Report { line: vec![Move::Swap], value: reversed(report.value), ..report } } else { report }
}

/// An analysis of the stones that could be placed, with the swap added in its place.
pub fn add_to_analysis(mut analysis: Report<Move>) -> Report<Move> {
    if analysis.moves.is_empty() {
        return analysis;
    }
    let swap = MoveValue { mv: Move::Swap, value: reversed(analysis.value), reply: None };
    let place = analysis.moves.partition_point(|entry| entry.value.chance >= swap.value.chance);
    analysis.moves.insert(place, swap);
    if place == 0 { Report { line: vec![Move::Swap], value: swap.value, ..analysis } } else { analysis }
}
