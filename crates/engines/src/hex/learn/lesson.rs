//! Positions as the tree meets them, with what searching found.

use super::Sample;
use crate::hex::{
    board::Spot,
    knowledge::{Student, Study, simplify},
    policy::sight::Sight,
};

/// One position to learn from.
pub struct Lesson {
    pub sight: Sight,
    /// The share of the search that each move got. There are none if every move lost.
    pub shares: Vec<f32>,
    /// The mover's chance of winning.
    pub value: f32,
}

/// The sample's position before its virtual connections are known, and after.
pub fn lessons(sample: &Sample, student: &mut Student) -> Vec<Lesson> {
    let mut board = sample.board.clone();
    let mut moves = simplify(&mut board).1.moves;
    let lesson = |moves: &[Spot], roles| {
        let visits = |spot| {
            sample.visits.iter().find(|(visited, _)| visited == spot).map_or(0.0, |&(_, visits)| visits)
        };
        let total: f32 = moves.iter().map(visits).sum();
        let shares = moves.iter().filter(|_| total > 0.0).map(|spot| visits(spot) / total).collect();
        let sight = || Sight::new(&board, sample.recent, roles, moves);
        (!moves.is_empty()).then(|| Lesson { sight: sight(), shares, value: sample.value })
    };
    let Some(before) = lesson(&moves, None) else { return Vec::new() };
    let Study::Open { threats, roles } = student.study(&board) else { return vec![before] };
    moves.retain(|&spot| threats.iter().all(|threat| threat.has(spot)));
    [before].into_iter().chain(lesson(&moves, roles.as_deref())).collect()
}
