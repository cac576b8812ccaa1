//! Learning the weights from self-play, for `cargo xtask train hex`. Every step is decided by its seed.

mod adam;
mod game;
mod habits;
mod lesson;
mod network;
#[cfg(test)]
mod tests;
mod wiring;

use fastrand::Rng;

pub use self::game::{BadGame, Game};
use self::lesson::Lesson;
pub use super::policy::Weights;
use super::{
    board::{Board, Spot},
    knowledge::Student,
    policy::{playout::Habits, sight::Recent, wiring::Wiring},
};

/// Playouts that only balance are too careless of their connections, and ones that only win too rigid.
const BALANCING: f32 = 0.88;
/// Times through the games in each fitting of the circuits and the network.
const PASSES: usize = 4;

/// A position, and what searching it found.
pub(super) struct Sample {
    pub board: Board,
    pub recent: Recent,
    /// The mover's chance of winning.
    pub value: f32,
    pub visits: Vec<(Spot, f32)>,
}

/// Weights to start from: playouts that have practised from the empty board, even circuits, and a network
/// at random.
pub fn first_weights(steps: usize, seed: u64) -> Weights {
    let mut rng = Rng::with_seed(seed);
    let mut habits = Habits::new(vec![0.0; Habits::SIZE]);
    let empty =
        |size| Sample { board: Board::empty(size), recent: [None; 2], value: 0.5, visits: Vec::new() };
    habits::fit(&mut habits, &[7, 9, 11].map(empty), steps, 0.0, &mut rng);
    Weights {
        habits,
        wiring: Wiring { logs: vec![0.0; Wiring::SIZE] },
        network: network::untrained(&mut rng),
    }
}

/// Fits `weights` to `games`. The playouts' habits take `steps` steps, each of some 800 playouts.
pub fn improve(weights: &mut Weights, games: &[Game], steps: usize, seed: u64) {
    let (mut rng, mut student) = (Rng::with_seed(seed), Student::default());
    let samples: Vec<Sample> = games.iter().flat_map(Game::samples).collect();
    if samples.is_empty() {
        return;
    }
    habits::fit(&mut weights.habits, &samples, steps, BALANCING, &mut rng);
    let lessons: Vec<_> = samples.iter().flat_map(|sample| lesson::lessons(sample, &mut student)).collect();
    wiring::fit(&mut weights.wiring, &lessons, PASSES, &mut rng);
    network::fit(&mut weights.network, &weights.wiring, &lessons, PASSES, &mut rng);
}
