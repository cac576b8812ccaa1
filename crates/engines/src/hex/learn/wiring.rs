//! Fitting the circuits, so that the side whose circuit conducts better is the one that searching favoured.
//!
//! The gradient comes free with the currents: a circuit's conductance depends on each part in proportion to the
//! share of the power that the part dissipates.

use fastrand::Rng;

use super::{Example, adam};
use crate::hex::policy::{
    circuit::{flow, lead},
    exp,
    wiring::{Wiring, owner, wire_row},
};

const FIRST_RATE: f32 = 0.02;
const WEIGHT_DECAY: f32 = 0.01;
/// The log-odds of winning for a side whose circuit alone conducts.
pub(super) const STEEPNESS: f32 = 2.2;

/// Improves `wiring` by going through the examples `passes` times.
pub fn fit(wiring: &mut Wiring, examples: &[Example], passes: usize, rng: &mut Rng) {
    let schedule = adam::Schedule { passes, first_rate: FIRST_RATE, weight_decay: WEIGHT_DECAY };
    schedule.fit(wiring, |wiring| &mut wiring.logs, examples, rng, add_gradient);
}

/// Adds the gradient of the example's log-likelihood.
pub(super) fn add_gradient(wiring: &Wiring, Example { patterns, value, .. }: &Example, gradient: &mut [f32]) {
    let (parts, gradient) = (wiring.parts(patterns), gradient.as_chunks_mut::<2>().0);
    let flows = [0, 1].map(|circuit| flow(&patterns.board, owner(patterns, circuit), &parts[circuit]));
    let lead = lead(flows[0].total, flows[1].total);
    let error = (value - 1.0 / (1.0 + exp(-STEEPNESS * lead))) * STEEPNESS * (1.0 - lead * lead) / 2.0;
    for (circuit, push) in [(0, error / flows[0].total), (1, -error / flows[1].total)] {
        for cell in &patterns.cells {
            let (part, volts) = (parts[circuit][cell.spot], flows[circuit].volts[cell.spot]);
            let power = part.resistance * flows[circuit].squares[cell.spot];
            cell.rows.iter().for_each(|&row| gradient[usize::from(row)][circuit] -= push * power);
            for (edge, drop) in [(0, 1.0 - volts), (1, volts)] {
                if let Some(row) = wire_row(patterns, cell, circuit, edge) {
                    gradient[row][circuit] += push * part.wires[edge] * drop * drop;
                }
            }
        }
    }
}
