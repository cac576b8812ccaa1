//! Fitting the network to the moves that searching preferred, and to the values that it found.

use fastrand::Rng;

use super::{Lesson, adam};
use crate::hex::policy::{
    network::{HIDDEN, LEAD_ROW, MOVE_ROW, Network, POOL_ROWS, add},
    view::{POOLS, View},
    wiring::Wiring,
};

const FIRST_RATE: f32 = 0.012;
const SHRINKAGE: f32 = 0.04;
/// How much an error in the value counts, beside one in the moves.
pub(super) const VALUE_WEIGHT: f32 = 8.0;

/// A network that knows nothing yet.
pub fn untrained(rng: &mut Rng) -> Network {
    Network { weights: (0..Network::SIZE).map(|_| (rng.f32() - 0.5) * 0.1).collect() }
}

/// Improves `network` by going through the lessons `passes` times.
pub fn fit(network: &mut Network, wiring: &Wiring, lessons: &[Lesson], passes: usize, rng: &mut Rng) {
    let viewed: Vec<_> = lessons.iter().map(|lesson| (lesson, View::new(&lesson.sight, wiring))).collect();
    let plan = adam::Plan { passes, first_rate: FIRST_RATE, shrinkage: SHRINKAGE };
    plan.follow(network, |network| &mut network.weights, &viewed, rng, add_slopes);
}

/// Adds the gradient of the lesson's log-likelihood.
pub(super) fn add_slopes(network: &Network, (lesson, view): &(&Lesson, View), slopes: &mut [f32]) {
    let (rows, opinion, slopes) = (network.rows(), network.judge(view), slopes.as_chunks_mut().0);
    let value_error = VALUE_WEIGHT * (lesson.value - opinion.chance);
    (0..POOLS).for_each(|pool| add(&mut slopes[POOL_ROWS + pool], value_error, &opinion.pools[pool]));
    slopes[LEAD_ROW].iter_mut().zip(view.leads).for_each(|(slope, lead)| *slope += value_error * lead);
    for (index, cell) in view.cells.iter().enumerate() {
        let move_error = lesson.shares.get(index).map_or(0.0, |share| share - opinion.priors[index]);
        let (hidden, mut back) = (network.hidden(&cell.features), [0.0; HIDDEN]);
        add(&mut slopes[MOVE_ROW], move_error, &hidden);
        add(&mut back, move_error, &rows[MOVE_ROW]);
        (0..POOLS).for_each(|pool| add(&mut back, value_error * cell.shares[pool], &rows[POOL_ROWS + pool]));
        let back = std::array::from_fn(|unit| if hidden[unit] > 0.0 { back[unit] } else { 0.0 });
        cell.features.iter().for_each(|&row| add(&mut slopes[usize::from(row)], 1.0, &back));
    }
}
