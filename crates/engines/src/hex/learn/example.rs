//! Positions as the tree meets them, with what searching found.

use super::Sample;
use crate::hex::{
    board::Spot,
    knowledge::{ConnectionFinder, ConnectionResult, simplify},
    policy::patterns::Patterns,
};

/// One position to learn from.
pub struct Example {
    pub patterns: Patterns,
    /// The share of the search that each move got. There are none if every move lost.
    pub shares: Vec<f32>,
    /// The mover's chance of winning.
    pub value: f32,
}

/// The sample's position before its virtual connections are known, and after.
pub fn examples(sample: &Sample, finder: &mut ConnectionFinder) -> Vec<Example> {
    let mut board = sample.board.clone();
    let mut moves = simplify(&mut board).1.moves;
    let example = |moves: &[Spot], roles| {
        let visits = |spot| {
            sample.visits.iter().find(|(visited, _)| visited == spot).map_or(0.0, |&(_, visits)| visits)
        };
        let total: f32 = moves.iter().map(visits).sum();
        let shares = moves.iter().filter(|_| total > 0.0).map(|spot| visits(spot) / total).collect();
        let patterns = || Patterns::new(&board, sample.recent, roles, moves);
        (!moves.is_empty()).then(|| Example { patterns: patterns(), shares, value: sample.value })
    };
    let Some(before) = example(&moves, None) else { return Vec::new() };
    let ConnectionResult::Open { threats, roles } = finder.find(&board) else { return vec![before] };
    moves.retain(|&spot| threats.iter().all(|threat| threat.has(spot)));
    [before].into_iter().chain(example(&moves, roles.as_deref())).collect()
}
