//! The network's input: the patterns at each empty cell, with the currents that flow through it.

use super::{
    circuit::{Flow, lead},
    patterns::{PATTERN_ROWS, Patterns, rows, total},
    wiring::Wiring,
};

/// How many values each feature of the currents can take, in the order of [`Input::new`].
const RANGES: [usize; 5] = [24, 24, 144, 64, 128];

/// Rows in the network's first layer.
pub const ROWS: usize = PATTERN_ROWS + total(&RANGES);
/// The cells are pooled by the mover's current, by the other side's, and evenly.
pub const POOLS: usize = 3;
/// The measures of which side's circuit conducts better, with a constant.
pub const LEADS: usize = 3;

/// The rows of the first layer that describe one cell.
pub type Features = [u16; 20];

/// A position, as the network is shown it.
pub struct Input {
    /// Every empty cell, with the moves first.
    pub cells: Vec<CellInput>,
    /// How many of them are moves worth trying.
    pub moves: usize,
    pub leads: [f32; LEADS],
}

/// One empty cell.
pub struct CellInput {
    pub features: Features,
    /// What it counts for in each pool.
    pub shares: [f32; POOLS],
}

impl Input {
    pub fn new(patterns: &Patterns, wiring: &Wiring) -> Input {
        Input::with_flows(patterns, &wiring.flows(patterns))
    }

    /// The same, given the mover's current and the other side's.
    pub fn with_flows(patterns: &Patterns, flows: &[Flow; 2]) -> Input {
        let [own, other] = [0, 1].map(|side| flows[side].total);
        let leads = [lead(own, other), lead(own * own, other * other), 1.0];
        let stage = (patterns.cells.len() / 16).min(7) * 16 + ((leads[1] + 1.0) * 8.0).min(15.0) as usize;
        let cells = patterns.cells.iter().map(|cell| {
            let shares = [0, 1].map(|side| flows[side].shares[cell.spot]);
            let [own, other] = shares.map(log_share);
            let [own_level, other_level] = [0, 1].map(|side| {
                let level = (flows[side].volts[cell.spot] * 8.0).min(7.0) as usize;
                if cell.turned { 7 - level } else { level }
            });
            let values = [own, other, own / 2 * 12 + other / 2, own_level * 8 + other_level, stage];
            let mut features = Features::default();
            let (seen, of_currents) = features.split_at_mut(cell.rows.len());
            seen.copy_from_slice(&cell.rows);
            of_currents.copy_from_slice(&rows(PATTERN_ROWS, RANGES, values));
            CellInput { features, shares: [0.1 * shares[0], 0.1 * shares[1], 0.02] }
        });
        Input { cells: cells.collect(), moves: patterns.moves, leads }
    }
}

/// A share of the current on a logarithmic scale, from 0 for all of it to 23 for a 3,000th or less.
fn log_share(share: f32) -> usize {
    let half_octaves = |value: f32| value.to_bits() >> 22;
    (half_octaves(1.0).saturating_sub(half_octaves(share.abs())) as usize).min(23)
}
