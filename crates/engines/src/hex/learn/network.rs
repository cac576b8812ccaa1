//! Fitting the network to the moves that searching preferred, and to the values that it found.

use fastrand::Rng;

use super::{Example, adam};
use crate::hex::policy::{
    input::{Input, POOLS},
    network::{HIDDEN, LEAD_ROW, MOVE_ROW, Network, POOL_ROWS, add},
    wiring::Wiring,
};

const FIRST_RATE: f32 = 0.012;
const WEIGHT_DECAY: f32 = 0.04;
/// How much an error in the value counts, beside one in the moves.
pub(super) const VALUE_WEIGHT: f32 = 8.0;

/// A network of random weights.
pub fn untrained(rng: &mut Rng) -> Network {
    Network { weights: (0..Network::SIZE).map(|_| (rng.f32() - 0.5) * 0.1).collect() }
}

/// Improves `network` by going through the examples `passes` times.
pub fn fit(network: &mut Network, wiring: &Wiring, examples: &[Example], passes: usize, rng: &mut Rng) {
    let with_inputs: Vec<_> =
        examples.iter().map(|example| (example, Input::new(&example.patterns, wiring))).collect();
    let schedule = adam::Schedule { passes, first_rate: FIRST_RATE, weight_decay: WEIGHT_DECAY };
    schedule.fit(network, |network| &mut network.weights, &with_inputs, rng, add_gradient);
}

/// Adds the gradient of the example's log-likelihood.
pub(super) fn add_gradient(network: &Network, (example, input): &(&Example, Input), gradient: &mut [f32]) {
    let (rows, prediction, gradient) = (network.rows(), network.predict(input), gradient.as_chunks_mut().0);
    let value_error = VALUE_WEIGHT * (example.value - prediction.chance);
    (0..POOLS).for_each(|pool| add(&mut gradient[POOL_ROWS + pool], value_error, &prediction.pools[pool]));
    gradient[LEAD_ROW].iter_mut().zip(input.leads).for_each(|(slope, lead)| *slope += value_error * lead);
    for (index, cell) in input.cells.iter().enumerate() {
        let move_error = example.shares.get(index).map_or(0.0, |share| share - prediction.priors[index]);
        let (hidden, mut back) = (network.hidden(&cell.features), [0.0; HIDDEN]);
        add(&mut gradient[MOVE_ROW], move_error, &hidden);
        add(&mut back, move_error, &rows[MOVE_ROW]);
        (0..POOLS).for_each(|pool| add(&mut back, value_error * cell.shares[pool], &rows[POOL_ROWS + pool]));
        let back = std::array::from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        cell.features.iter().for_each(|&row| add(&mut gradient[usize::from(row)], 1.0, &back));
    }
}
