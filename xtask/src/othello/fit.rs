//! Fitting the evaluation to self-play, by stochastic gradient descent on the squared error.

use coverdisk_engines::othello::training::{Curve, TERMS_A_POSITION, Weights, basis, opposite_terms, terms};
use coverdisk_rules::{Position, othello::Othello};

use super::selfplay::Turn;

/// The share of an error by which a rare term moves, at the start. It falls to nothing by the end.
const RATE: f32 = 0.03;

/// A term seen more often than this moves more gently.
const COMMON: f32 = 2000.0;

/// How much of an update also goes, reversed, to the same pattern in the other colour. They differ only in whose
/// turn it is, so this nearly doubles the evidence for rare patterns.
pub const COUPLING: f32 = 0.45;

/// An error of more discs than this pulls no harder.
pub const WORST_ERROR: f32 = 12.0;

/// Samples whose terms are looked up together, so that their waits for memory overlap.
const BATCH: usize = 64;

/// A position, and what it should be worth to the mover.
#[derive(Clone, Copy)]
pub struct Sample {
    pub own: u64,
    pub other: u64,
    pub target: f32,
}

/// The samples of one game. A target is its own search's value, corrected by what later searches found for as
/// long as the best moves were played: Sutton's TD(λ).
pub fn samples(game: &[(Othello, Turn)], lambda: f32) -> impl Iterator<Item = Sample> {
    let targets = game.iter().rev().scan(None, move |later: &mut Option<f32>, (position, turn)| {
        let correction = later.filter(|_| !turn.is_random).map_or(0.0, |later| -later - turn.value);
        let target = turn.value + lambda * correction;
        *later = Some(target);
        let mover = position.to_move();
        Some(Sample { own: position.discs(mover).bits(), other: position.discs(!mover).bits(), target })
    });
    targets.filter(|sample| (3..=58).contains(&sample.empties()))
}

impl Sample {
    fn terms(&self) -> Terms {
        terms(self.own, self.other)
    }

    pub fn empties(&self) -> u32 {
        (self.own | self.other).count_zeros()
    }
}

type Terms = [u32; TERMS_A_POSITION];

/// A curve that never straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Aligned(Curve);

/// Weights while they are being fitted.
pub struct Model {
    curves: Vec<Aligned>,
    bases: [Curve; 65],
}

impl Model {
    /// Learns from nothing, in `epochs` passes over `samples`.
    pub fn fit(samples: &mut [Sample], epochs: usize, seed: u64) -> Model {
        let opposites = opposite_terms();
        let bases = std::array::from_fn(|empties| basis(empties as u32));
        let mut model = Model { curves: vec![Aligned::default(); opposites.len()], bases };
        let (mut random, rates) = (fastrand::Rng::with_seed(seed), rates(&occurrences(samples), RATE));
        let batches = samples.len().div_ceil(BATCH);
        for epoch in 0..epochs {
            random.shuffle(samples);
            for (batch, step) in samples.chunks(BATCH).zip(epoch * batches..) {
                let left = 1.0 - step as f32 / (epochs * batches) as f32;
                for (sample, terms) in batch.iter().zip(batch.iter().map(Sample::terms).collect::<Vec<_>>()) {
                    let basis = model.bases[sample.empties() as usize];
                    let error =
                        (sample.target - model.predict(&terms, &basis)).clamp(-WORST_ERROR, WORST_ERROR);
                    for &term in &terms {
                        let pull = error * left * rates[term as usize];
                        model.update(term, &basis, pull);
                        model.update(opposites[term as usize], &basis, -pull * COUPLING);
                    }
                }
            }
        }
        model
    }

    fn update(&mut self, term: u32, basis: &Curve, pull: f32) {
        for (share, height) in self.curves[term as usize].0.iter_mut().zip(basis) {
            *share += pull * height;
        }
    }

    fn predict(&self, terms: &Terms, basis: &Curve) -> f32 {
        let mut sum = Curve::default();
        for &term in terms {
            for (total, share) in sum.iter_mut().zip(self.curves[term as usize].0) {
                *total += share;
            }
        }
        sum.iter().zip(basis).map(|(share, height)| share * height).sum()
    }

    /// What it makes of a position.
    pub fn value(&self, sample: &Sample) -> f32 {
        self.predict(&sample.terms(), &self.bases[sample.empties() as usize])
    }

    pub fn weights(&self) -> Weights {
        Weights::new(&self.curves.iter().map(|curve| curve.0).collect::<Vec<_>>())
    }
}

/// About how often each term occurs, from every fourth sample.
pub fn occurrences(samples: &[Sample]) -> Vec<f32> {
    let mut seen = vec![0u32; opposite_terms().len()];
    for term in samples.iter().step_by(4).flat_map(Sample::terms) {
        seen[term as usize] += 4;
    }
    seen.into_iter().map(|seen| seen as f32).collect()
}

/// How fast each term learns, where a rare one has this `rate`.
pub fn rates(occurrences: &[f32], rate: f32) -> Vec<f32> {
    occurrences.iter().map(|seen| rate * (COMMON / (COMMON + seen)).sqrt().sqrt()).collect()
}

/// The root mean square error in discs, over the samples with 0 to 9 empty squares, 10 to 19, and so on.
pub fn errors(samples: &[Sample], value: impl Fn(&Sample) -> f32) -> [f32; 6] {
    let mut sums = [(0.0, 0.0); 6];
    for sample in samples {
        let (squares, count) = &mut sums[sample.empties() as usize / 10];
        (*squares, *count) = (*squares + (sample.target - value(sample)).powi(2), *count + 1.0);
    }
    sums.map(|(squares, count): (f32, f32)| (squares / count).sqrt())
}
