//! Fitting the move-scoring network to the moves that searching preferred.

use fastrand::Rng;

use super::{Sample, adam::Adam};
use crate::hex::{
    board::Spot,
    knowledge::{Student, Study, simplify},
    policy::{
        circuit::flows,
        prior::{Features, HIDDEN, Network, ROWS, features},
    },
};

const LESSONS_A_STEP: usize = 64;
const FIRST_RATE: f32 = 0.01;
/// The pull towards zero, against learning the games by heart.
const SHRINKAGE: f32 = 0.08;

/// The moves of one position, and the share of the search that each got.
pub struct Lesson {
    pub cells: Vec<Features>,
    pub shares: Vec<f32>,
}

/// A network that knows nothing yet.
pub fn untrained(rng: &mut Rng) -> Network {
    Network { weights: (0..Network::SIZE).map(|_| (rng.f32() - 0.5) * 0.1).collect() }
}

/// The position as the tree meets it: before its virtual connections are known, and after.
pub fn lessons(sample: &Sample, student: &mut Student) -> Vec<Lesson> {
    let mut board = sample.board.clone();
    let mut moves = simplify(&mut board).1.moves;
    let lesson = |moves: &[Spot], roles| {
        let visits = |spot| {
            sample.visits.iter().find(|(visited, _)| visited == spot).map_or(0.0, |&(_, visits)| visits)
        };
        let total: f32 = moves.iter().map(visits).sum();
        let shares = moves.iter().map(|spot| visits(spot) / total).collect();
        (moves.len() > 1 && total > 0.0).then(|| Lesson {
            cells: features(&board, sample.recent, roles, &flows(&board, roles), moves),
            shares,
        })
    };
    let Some(before) = lesson(&moves, None) else { return Vec::new() };
    let Study::Open { threats, roles } = student.study(&board) else { return Vec::new() };
    moves.retain(|&spot| threats.iter().all(|threat| threat.has(spot)));
    [before].into_iter().chain(lesson(&moves, roles.as_deref())).collect()
}

/// Improves `network` by going through the lessons `passes` times.
pub fn fit(network: &mut Network, lessons: &mut [Lesson], passes: usize, rng: &mut Rng) {
    let mut adam = Adam::new(Network::SIZE);
    let (mut step, steps) = (0, passes * lessons.len().div_ceil(LESSONS_A_STEP));
    for _ in 0..passes {
        rng.shuffle(lessons);
        for batch in lessons.chunks(LESSONS_A_STEP) {
            let mut slopes: Vec<f32> = network.weights.iter().map(|weight| -SHRINKAGE * weight).collect();
            batch.iter().for_each(|lesson| add_slopes(network, lesson, slopes.as_chunks_mut().0));
            adam.climb(&mut network.weights, &slopes, FIRST_RATE * (1.0 - step as f32 / steps as f32));
            step += 1;
        }
    }
}

/// Adds the gradient of the lesson's log-likelihood.
fn add_slopes(network: &Network, lesson: &Lesson, slopes: &mut [[f32; HIDDEN]]) {
    let output = &network.rows()[ROWS];
    for ((cell, share), chance) in lesson.cells.iter().zip(&lesson.shares).zip(network.chances(&lesson.cells))
    {
        let (error, hidden) = (share - chance, network.hidden(cell));
        let back: [f32; HIDDEN] =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * output[unit] } else { 0.0 });
        slopes[ROWS].iter_mut().zip(hidden).for_each(|(slope, unit)| *slope += error * unit);
        for &row in cell {
            slopes[usize::from(row)].iter_mut().zip(back).for_each(|(slope, back)| *slope += back);
        }
    }
}
