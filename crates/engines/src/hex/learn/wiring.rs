//! Fitting the circuits, so that the side whose circuit conducts better is the one that searching favoured.
//!
//! The gradient comes free with the currents: a circuit's conductance depends on each part in proportion to the
//! share of the heat that the part gives off.

use fastrand::Rng;

use super::{Lesson, adam};
use crate::hex::policy::{
    circuit::{flow, lead},
    exp,
    wiring::{Wiring, owner, wire_row},
};

const FIRST_RATE: f32 = 0.02;
const SHRINKAGE: f32 = 0.01;
/// The log-odds of winning for a side whose circuit alone conducts.
pub(super) const STEEPNESS: f32 = 2.2;

/// Improves `wiring` by going through the lessons `passes` times.
pub fn fit(wiring: &mut Wiring, lessons: &[Lesson], passes: usize, rng: &mut Rng) {
    let plan = adam::Plan { passes, first_rate: FIRST_RATE, shrinkage: SHRINKAGE };
    plan.follow(wiring, |wiring| &mut wiring.logs, lessons, rng, add_slopes);
}

/// Adds the gradient of the lesson's log-likelihood.
pub(super) fn add_slopes(wiring: &Wiring, Lesson { sight, value, .. }: &Lesson, slopes: &mut [f32]) {
    let (parts, slopes) = (wiring.parts(sight), slopes.as_chunks_mut::<2>().0);
    let flows = [0, 1].map(|circuit| flow(&sight.board, owner(sight, circuit), &parts[circuit]));
    let lead = lead(flows[0].total, flows[1].total);
    let error = (value - 1.0 / (1.0 + exp(-STEEPNESS * lead))) * STEEPNESS * (1.0 - lead * lead) / 2.0;
    for (circuit, push) in [(0, error / flows[0].total), (1, -error / flows[1].total)] {
        for cell in &sight.cells {
            let (part, volts) = (parts[circuit][cell.spot], flows[circuit].volts[cell.spot]);
            let heat = part.resistance * flows[circuit].squares[cell.spot];
            cell.rows.iter().for_each(|&row| slopes[usize::from(row)][circuit] -= push * heat);
            for (edge, drop) in [(0, 1.0 - volts), (1, volts)] {
                if let Some(row) = wire_row(sight, cell, circuit, edge) {
                    slopes[row][circuit] += push * part.wires[edge] * drop * drop;
                }
            }
        }
    }
}
