//! Fits the network to examples.

use coverdisk_engines::tafl::training::{HIDDEN, INPUTS, LOGIT, Network, features};
use coverdisk_rules::{Side, tafl::Board};
use fastrand::Rng;

use super::{
    learner::{Learner, Schedule},
    selfplay::Example,
};

const RATE: f32 = 0.004;
const DECAY: f32 = 0.4;
/// What an error in logits counts for, beside one in the chance. Without it, a quick win would look like a slow one.
const LOGIT_WEIGHT: f32 = 0.03;

/// Starts from random weights, and passes over the examples `epochs` times.
pub fn fit(examples: &[Example], epochs: usize, rng: &mut Rng) -> Learner<HIDDEN> {
    let schedule = Schedule { examples: epochs * examples.len(), rate: RATE, decay: DECAY };
    let mut learner = Learner::new(INPUTS, Side::BOTH.len(), schedule, rng);
    let mut order = examples.to_vec();
    for _ in 0..epochs {
        rng.shuffle(&mut order);
        for &Example { board, chance } in &order {
            let slope = |output: f32| {
                sigmoid(output) - chance + LOGIT_WEIGHT * (output - logit(chance)).clamp(-1.0, 1.0)
            };
            learner.learn(&inputs(&board, rng.usize(..8)), board.to_move().index(), slope);
        }
    }
    learner
}

/// The root mean square error in the Swedes' chance.
pub fn error(learner: &Learner<HIDDEN>, examples: &[Example]) -> f32 {
    let squares = examples.iter().map(|Example { board, chance }| {
        (sigmoid(learner.output(&inputs(board, 0), board.to_move().index())) - chance).powi(2)
    });
    (squares.sum::<f32>() / examples.len() as f32).sqrt()
}

/// The engine's form of what was learnt from `examples`.
pub fn to_network(learner: &Learner<HIDDEN>, examples: &[Example]) -> Network {
    let soldier = ((soldier_value(examples) * LOGIT as f32).round() as i16).max(1);
    Network { soldier, scale: LOGIT as i16, layers: learner.network() }
}

fn inputs(board: &Board, first_symmetry: usize) -> Vec<u16> {
    let mut list = Vec::with_capacity(80);
    features(board, first_symmetry, &mut list);
    list.into_iter().map(|feature| feature as u16).collect()
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn logit(chance: f32) -> f32 {
    (chance / (1.0 - chance)).ln()
}

/// What a soldier is worth in logits: the slope of the examples' labels against the balance of soldiers.
fn soldier_value(examples: &[Example]) -> f32 {
    let point = |Example { board, chance }: &Example| {
        let lead = board.soldiers(Side::First).len() as f64 - board.soldiers(Side::Second).len() as f64;
        (lead, f64::from(logit(chance.clamp(0.02, 0.98))))
    };
    let mean =
        |of: fn((f64, f64)) -> f64| examples.iter().map(point).map(of).sum::<f64>() / examples.len() as f64;
    let (lead, logit) = (mean(|(x, _)| x), mean(|(_, y)| y));
    ((mean(|(x, y)| x * y) - lead * logit) / (mean(|(x, _)| x * x) - lead * lead)) as f32
}
