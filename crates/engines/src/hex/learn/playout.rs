//! Fitting the playout policy by following the gradient of their results.
//!
//! Two aims are mixed. Each side's policy should win more playouts (Williams's REINFORCE), and the share of
//! playouts won from a position should match what searching found there (Silver and Tesauro's balancing).

use coverdisk_rules::Side;
use fastrand::Rng;

use super::{Sample, adam::Adam};
use crate::hex::policy::playout::{ChoiceRecorder, Playout, PlayoutPolicy};

const POSITIONS_A_STEP: usize = 48;
const PLAYOUTS_A_POSITION: usize = 16;
const RATE: f32 = 0.05;
/// The pull towards even odds, which keeps rare patterns from running away.
const DECAY: f32 = 0.01;

/// For each side, how much more likely a playout's choices would be with more of each weight.
#[derive(Default)]
struct Trace([Vec<(u16, f32)>; 2]);

impl ChoiceRecorder for Trace {
    fn record(&mut self, side: Side, weights: &[usize], chance: f32, taken: bool) {
        let log_slope = f32::from(taken) - chance;
        self.0[side.index()].extend(weights.iter().map(|&weight| (weight as u16, log_slope)));
    }
}

/// Improves `policy` by `steps` steps. `balancing` runs from 0, only winning, to 1, only matching the samples.
pub fn fit(policy: &mut PlayoutPolicy, samples: &[Sample], steps: usize, balancing: f32, rng: &mut Rng) {
    let mut logs = policy.logs().to_vec();
    let mut adam = Adam::new(PlayoutPolicy::SIZE);
    let twins: Vec<usize> = (0..PlayoutPolicy::SIZE).map(PlayoutPolicy::twin).collect();
    let mut traces: [Trace; PLAYOUTS_A_POSITION] = Default::default();
    for step in 0..steps {
        let mut gradient = vec![0.0; PlayoutPolicy::SIZE];
        for _ in 0..POSITIONS_A_STEP {
            let sample = &samples[rng.usize(..samples.len())];
            let (start, mover) = (Playout::new(&sample.board), sample.board.mover);
            let results = traces.each_mut().map(|trace| {
                trace.0.iter_mut().for_each(Vec::clear);
                f32::from(start.clone().finish(sample.recent[0], policy, rng, trace) == mover)
            });
            let wins: f32 = results.iter().sum();
            for (trace, won) in traces.iter().zip(results) {
                // The other playouts are the baseline, so that it doesn't depend on this one's choices.
                let usual = (wins - won) / (PLAYOUTS_A_POSITION - 1) as f32;
                for (side, sign) in [(mover, 1.0), (!mover, -1.0)] {
                    let aim = balancing * (sample.value - usual) + (1.0 - balancing) * sign;
                    let push = aim * (won - usual);
                    trace.0[side.index()]
                        .iter()
                        .for_each(|&(weight, log_slope)| gradient[usize::from(weight)] += push * log_slope);
                }
            }
        }
        let both_ways: Vec<f32> = (0..PlayoutPolicy::SIZE)
            .map(|weight| gradient[weight] + gradient[twins[weight]] - DECAY * logs[weight])
            .collect();
        adam.ascend(&mut logs, &both_ways, RATE * (1.0 - step as f32 / steps as f32));
        *policy = PlayoutPolicy::new(logs.clone());
    }
}
