//! Fitting the network to self-play, by stochastic gradient descent on the squared error.

use coverdisk_engines::{
    network::{rectify, vectorised},
    othello::training::{
        Head, LearntRow, MOST_IN_CORNER, Network, STAGES, TERMS_A_POSITION, Units, basis, opposite_terms,
        stage, terms_with_corners,
    },
};
use fastrand::Rng;

use super::fit::{COUPLING, Sample, WORST_ERROR, occurrences, rates};

/// The share of an error by which a rare term's first group moves, at the start. It falls to nothing by the end.
const RATE: f32 = 0.015;
/// How much more slowly the other groups move: the board's, and a corner's.
const SLOWER: [f32; 2] = [0.06, 0.05];
const HEAD_RATE: f32 = 0.0001;
/// A term seen this often starts at random, so that the units differ, and is stored finely.
const COMMON: f32 = 5000.0;
/// A term seen less often than this is left out of the file.
const RARE: f32 = 12.0;
/// Samples whose terms are looked up together, so that their waits for memory overlap.
const BATCH: usize = 16;

type Terms = [(u32, [u8; 4]); TERMS_A_POSITION];

/// A row that starts on a cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Aligned(Units<f32>);

/// The network while it is being fitted.
pub struct Model {
    rows: Vec<Aligned>,
    /// The first group's weights are fixed, so that it is a curve over the stages.
    heads: [Head<f32>; STAGES],
    occurrences: Vec<f32>,
}

impl Model {
    /// Learns from nothing, in `epochs` passes over `samples`.
    pub fn fit(samples: &mut [Sample], epochs: usize, seed: u64) -> Model {
        let mut random = Rng::with_seed(seed);
        let mut model = Model::untrained(occurrences(samples), &mut random);
        let (rates, batches) = (rates(&model.occurrences, RATE), samples.len().div_ceil(BATCH));
        for epoch in 0..epochs {
            random.shuffle(samples);
            for (batch, step) in samples.chunks(BATCH).zip(epoch * batches..) {
                let left = 1.0 - step as f32 / (epochs * batches) as f32;
                let terms: Vec<Terms> =
                    batch.iter().map(|each| terms_with_corners(each.own, each.other)).collect();
                vectorised(
                    #[inline(always)]
                    || {
                        for (sample, terms) in batch.iter().zip(&terms) {
                            model.learn(sample, terms, &rates, left);
                        }
                    },
                );
            }
        }
        model
    }

    fn untrained(occurrences: Vec<f32>, random: &mut Rng) -> Model {
        let mut rows = vec![Aligned::default(); occurrences.len()];
        for (row, _) in rows.iter_mut().zip(&occurrences).filter(|&(_, &seen)| seen >= COMMON) {
            row.0[1..].as_flattened_mut().fill_with(|| 0.25 * (random.f32() - 0.5));
        }
        let mut heads = [[[1.5, -1.5, 1.5, -1.5, 1.5, -1.5, 1.5, -1.5]; 3]; STAGES];
        (0..64).for_each(|empties| heads[stage(empties)][0] = basis(empties));
        Model { rows, heads, occurrences }
    }

    /// What it makes of a position.
    pub fn value(&self, sample: &Sample) -> f32 {
        self.output(&self.units(&terms_with_corners(sample.own, sample.other)), sample)
    }

    /// The engine's weights file.
    pub fn file(&self) -> Vec<u8> {
        let row = |(row, &seen): (&Aligned, &f32)| LearntRow {
            units: if seen < RARE { Units::default() } else { row.0 },
            is_common: seen >= COMMON,
        };
        Network::file(self.rows.iter().zip(&self.occurrences).map(row), &self.heads)
    }

    #[inline(always)]
    fn units(&self, terms: &Terms) -> Units<f32> {
        let mut units = Units::default();
        for &(term, corners) in terms {
            let row = &self.rows[term as usize].0;
            for (sums, group) in units.iter_mut().zip(groups(corners)) {
                add(sums, &row[group], 1.0);
            }
        }
        rectify(units[1..].as_flattened_mut());
        units
    }

    #[inline(always)]
    fn output(&self, units: &Units<f32>, sample: &Sample) -> f32 {
        let (head, mut lanes) = (&self.heads[stage(sample.empties())], [0.0; 8]);
        for (group, units) in units.iter().enumerate() {
            for lane in 0..8 {
                lanes[lane] += units[lane] * head[group.min(2)][lane];
            }
        }
        lanes.iter().sum()
    }

    /// Takes one step, with this share of the first step's size `left`.
    #[inline(always)]
    fn learn(&mut self, sample: &Sample, terms: &Terms, rates: &[f32], left: f32) {
        let (units, opposites) = (self.units(terms), opposite_terms());
        let error = (sample.target - self.output(&units, sample)).clamp(-WORST_ERROR, WORST_ERROR) * left;
        let head = &mut self.heads[stage(sample.empties())];
        let mut pulls = [head[0]; 6];
        for group in 1..6 {
            let kind = group.min(2);
            for lane in 0..8 {
                pulls[group][lane] =
                    if units[group][lane] > 0.0 { head[kind][lane] * SLOWER[kind - 1] } else { 0.0 };
            }
            add(&mut head[kind], &units[group], HEAD_RATE * error);
        }
        for &(term, corners) in terms {
            let (row, pull) = (&mut self.rows[term as usize].0, error * rates[term as usize]);
            for (place, group) in groups(corners).into_iter().enumerate() {
                let most = if place < 2 { f32::MAX } else { MOST_IN_CORNER };
                let mut numbers = row[group];
                for lane in 0..8 {
                    let moved = numbers[lane] + pulls[place][lane] * pull;
                    let moved = if moved > -most { moved } else { -most };
                    numbers[lane] = if moved < most { moved } else { most };
                }
                row[group] = numbers;
            }
            add(&mut self.rows[opposites[term as usize] as usize].0[0], &pulls[0], -pull * COUPLING);
        }
    }
}

/// Which group of a term's row goes to each group of the units.
#[inline(always)]
fn groups(corners: [u8; 4]) -> [usize; 6] {
    let [a, b, c, d] = corners;
    let group = |corner: u8| 2 + usize::from(corner % 4);
    [0, 1, group(a), group(b), group(c), group(d)]
}

#[inline(always)]
fn add(sums: &mut [f32; 8], row: &[f32; 8], times: f32) {
    let mut new = *sums;
    for lane in 0..8 {
        new[lane] += row[lane] * times;
    }
    *sums = new;
}
