//! Fitting a [`SparseNetwork`] by Adam (Kingma and Ba).
//!
//! An example has so few features that a tensor library would spend its time gathering their rows.

use coverdisk_engines::network::{HIDDEN, Layer, SparseNetwork, rectify, total, vectorised};
use fastrand::Rng;

/// The examples in one step.
const BATCH: usize = 1024;
const MOMENTUM: f32 = 0.9;
/// How slowly the measure of a gradient's size changes.
const SQUARES_MOMENTUM: f32 = 0.995;

/// Weights, and what is remembered of their gradients.
struct Weights {
    values: Vec<f32>,
    gradient: Vec<f32>,
    mean: Vec<f32>,
    squares: Vec<f32>,
}

impl Weights {
    fn new(values: Vec<f32>) -> Weights {
        let zeros = vec![0.0; values.len()];
        Weights { gradient: zeros.clone(), mean: zeros.clone(), squares: zeros, values }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32, kept: f32) {
        /// Keeps unused weights' numbers from becoming subnormal, which is very slow.
        const TINY: f32 = 1e-12;
        let memory = self.mean.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, squares)) in self.values.iter_mut().zip(&mut self.gradient).zip(memory)
        {
            let slope = std::mem::take(gradient) + TINY;
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *squares += (1.0 - SQUARES_MOMENTUM) * (slope * slope - *squares);
            *value = *value * kept - rate * *mean / (squares.sqrt() + 1e-3);
        }
    }
}

struct Head {
    /// A row for each unit, which is the other way round from a [`Layer`].
    hidden: Weights,
    hidden_biases: Weights,
    /// A weight for each hidden unit, and then the bias.
    last: Weights,
}

/// How a run of learning goes.
#[derive(Clone, Copy)]
pub struct Schedule {
    /// How many will be shown in all.
    pub examples: usize,
    /// The learning rate, which rises quickly to this and falls evenly to nothing.
    pub rate: f32,
    /// How hard every weight is pulled towards zero.
    pub decay: f32,
}

/// A network in floating point.
pub struct Learner<const WIDTH: usize> {
    /// A row for each feature, and then the biases.
    first: Weights,
    heads: Vec<Head>,
    schedule: Schedule,
    shown: usize,
}

/// What an example makes of each layer.
struct Pass<const WIDTH: usize> {
    sums: [f32; WIDTH],
    /// Only the first half is used.
    products: [f32; WIDTH],
    hidden: [f32; HIDDEN],
    output: f32,
}

impl<const WIDTH: usize> Learner<WIDTH> {
    /// A network at random, whose output is near 0.
    pub fn new(features: usize, heads: usize, schedule: Schedule, rng: &mut Rng) -> Self {
        let mut scattered =
            |count: usize, most: f32| (0..count).map(|_| most * (2.0 * rng.f32() - 1.0)).collect();
        let first: Vec<f32> = scattered(features * WIDTH, 0.06);
        let (hidden, last): (Vec<f32>, Vec<f32>) =
            (scattered(HIDDEN * WIDTH / 2, 0.15), scattered(HIDDEN, 0.1));
        let head = |_| Head {
            hidden: Weights::new(hidden.clone()),
            hidden_biases: Weights::new(vec![0.3; HIDDEN]),
            last: Weights::new([&last[..], &[0.0]].concat()),
        };
        let first = Weights::new([first, vec![0.35; WIDTH]].concat());
        Learner { first, heads: (0..heads).map(head).collect(), schedule, shown: 0 }
    }

    /// The engine's form of it.
    pub fn network(&self) -> SparseNetwork<WIDTH> {
        let layer = |weights: &Weights, outputs: usize| {
            let (weights, biases) = weights.values.split_at(weights.values.len() - outputs);
            Layer { weights: weights.into(), biases: biases.into() }
        };
        let head = |head: &Head| {
            let (weights, biases) =
                (transposed(&head.hidden.values, WIDTH / 2), head.hidden_biases.values.clone());
            [Layer { weights, biases }, layer(&head.last, 1)]
        };
        SparseNetwork::new(&layer(&self.first, WIDTH), &self.heads.iter().map(head).collect::<Vec<_>>())
    }

    /// What one `head` makes of a position with these `features`.
    pub fn output(&self, features: &[u16], head: usize) -> f32 {
        self.forward(features, head).output
    }

    /// Learns from one example. Given the output, `slope` says how fast the loss rises with it.
    pub fn learn(&mut self, features: &[u16], head: usize, slope: impl FnOnce(f32) -> f32) {
        vectorised(
            #[inline(always)]
            || {
                let pass = self.forward(features, head);
                self.backward(features, head, &pass, slope(pass.output));
                self.shown += 1;
                if self.shown.is_multiple_of(BATCH) {
                    self.step();
                }
            },
        );
    }

    #[inline(always)]
    fn forward(&self, features: &[u16], head: usize) -> Pass<WIDTH> {
        let (rows, head) = (self.first.values.as_chunks::<WIDTH>().0, &self.heads[head]);
        let mut sums = rows[rows.len() - 1];
        // Each part stays in the registers while the rows are added.
        for (part, sums) in sums.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mut part_sums = *sums;
            for &feature in features {
                add(&mut part_sums, &rows[usize::from(feature)].as_chunks::<64>().0[part], 1.0);
            }
            *sums = part_sums;
        }
        let mut products = [0.0; WIDTH];
        for unit in 0..WIDTH / 2 {
            products[unit] = clip(sums[unit]) * clip(sums[WIDTH / 2 + unit]);
        }
        let mut hidden = [0.0; HIDDEN];
        for (unit, row) in head.hidden.values.chunks_exact(WIDTH / 2).enumerate() {
            hidden[unit] = head.hidden_biases.values[unit] + dot(row, &products[..WIDTH / 2]);
        }
        rectify(&mut hidden);
        Pass { sums, products, hidden, output: dot(&hidden, &head.last.values) + head.last.values[HIDDEN] }
    }

    #[inline(always)]
    fn backward(&mut self, features: &[u16], head: usize, pass: &Pass<WIDTH>, of_output: f32) {
        let (Head { hidden, hidden_biases, last }, half) = (&mut self.heads[head], WIDTH / 2);
        let mut of_products = [0.0; WIDTH];
        last.gradient[HIDDEN] += of_output;
        for unit in (0..HIDDEN).filter(|&unit| pass.hidden[unit] > 0.0) {
            last.gradient[unit] += of_output * pass.hidden[unit];
            let slope = of_output * last.values[unit];
            hidden_biases.gradient[unit] += slope;
            add(&mut hidden.gradient[unit * half..][..half], &pass.products[..half], slope);
            add(&mut of_products[..half], &hidden.values[unit * half..][..half], slope);
        }
        let mut of_sums = [0.0; WIDTH];
        for unit in 0..half {
            let (one, other) = (pass.sums[unit], pass.sums[half + unit]);
            let unless_clipped = |sum: f32, slope: f32| if (sum > 0.0) & (sum < 1.0) { slope } else { 0.0 };
            of_sums[unit] = unless_clipped(one, of_products[unit] * clip(other));
            of_sums[half + unit] = unless_clipped(other, of_products[unit] * clip(one));
        }
        let rows = self.first.gradient.as_chunks_mut::<WIDTH>().0;
        add(&mut rows[rows.len() - 1], &of_sums, 1.0);
        for &feature in features {
            add(&mut rows[usize::from(feature)], &of_sums, 1.0);
        }
    }

    #[inline(always)]
    fn step(&mut self) {
        let Schedule { examples, rate, decay } = self.schedule;
        let warmth = (self.shown as f32 / (300 * BATCH) as f32).min(1.0);
        let rate = rate * warmth * (1.0 - self.shown as f32 / examples as f32).max(0.0);
        self.first.step(rate, 1.0 - rate * decay);
        for head in &mut self.heads {
            for weights in [&mut head.hidden, &mut head.hidden_biases, &mut head.last] {
                weights.step(rate, 1.0 - rate * decay);
            }
        }
    }
}

#[inline(always)]
fn clip(sum: f32) -> f32 {
    let sum = if sum > 0.0 { sum } else { 0.0 };
    if sum < 1.0 { sum } else { 1.0 }
}

#[inline(always)]
fn add(sums: &mut [f32], row: &[f32], times: f32) {
    for (sum, part) in sums.iter_mut().zip(row) {
        *sum += part * times;
    }
}

#[inline(always)]
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    total(lanes)
}

fn transposed(matrix: &[f32], columns: usize) -> Vec<f32> {
    (0..columns).flat_map(|column| matrix.iter().skip(column).step_by(columns)).copied().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_what_no_sum_of_its_features_can_tell() {
        let (rng, examples) = (&mut Rng::with_seed(1), 250 * BATCH);
        let mut learner = Learner::<64>::new(4, 2, Schedule { examples, rate: 0.05, decay: 0.0 }, rng);
        // Exclusive or, with the opposite sign for the second head.
        let case = |number: u16| ([number % 2, 2 + number / 2 % 2], usize::from(number / 4));
        let wanted = |number: u16| if number.count_ones().is_multiple_of(2) { 1.0 } else { -1.0 };
        for number in (0..8).cycle().take(examples) {
            learner.learn(&case(number).0, case(number).1, |output| output - wanted(number));
        }
        assert!(
            (0..8)
                .all(|number| (learner.output(&case(number).0, case(number).1) - wanted(number)).abs() < 0.1)
        );
    }
}
