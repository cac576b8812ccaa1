//! Learning the weights from self-play, for `cargo xtask train hex` and `hex-network`. Every step is decided by its seed.

mod adam;
mod example;
mod game;
mod network;
mod playout;
#[doc(hidden)]
pub mod resnet;
#[cfg(test)]
mod tests;
mod wiring;

use fastrand::Rng;

use self::example::Example;
pub use self::game::{BadGame, Game};
pub use super::policy::Weights;
use super::{
    board::{Board, Spot},
    knowledge::ConnectionFinder,
    policy::{patterns::Recent, playout::PlayoutPolicy, wiring::Wiring},
};

/// Playouts that only balance save too few of their connections, and ones that only win vary too little.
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

/// Weights to start from: playouts that were fitted from the empty board, even circuits, and a network
/// at random.
pub fn first_weights(steps: usize, seed: u64) -> Weights {
    let mut rng = Rng::with_seed(seed);
    let mut playout_policy = PlayoutPolicy::new(vec![0.0; PlayoutPolicy::SIZE]);
    let empty =
        |size| Sample { board: Board::empty(size), recent: [None; 2], value: 0.5, visits: Vec::new() };
    playout::fit(&mut playout_policy, &[7, 9, 11].map(empty), steps, 0.0, &mut rng);
    Weights {
        playout_policy,
        wiring: Wiring { logs: vec![0.0; Wiring::SIZE] },
        network: network::untrained(&mut rng),
    }
}

/// Fits `weights` to `games`. The playout policy takes `steps` steps, each of some 800 playouts.
pub fn improve(weights: &mut Weights, games: &[Game], steps: usize, seed: u64) {
    let (mut rng, mut finder) = (Rng::with_seed(seed), ConnectionFinder::default());
    let samples: Vec<Sample> = games.iter().flat_map(Game::samples).collect();
    if samples.is_empty() {
        return;
    }
    playout::fit(&mut weights.playout_policy, &samples, steps, BALANCING, &mut rng);
    let examples: Vec<_> = samples.iter().flat_map(|sample| example::examples(sample, &mut finder)).collect();
    wiring::fit(&mut weights.wiring, &examples, PASSES, &mut rng);
    network::fit(&mut weights.network, &weights.wiring, &examples, PASSES, &mut rng);
}
