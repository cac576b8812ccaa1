//! A layer of a network: in floating point as it is trained, and in bytes as it is run.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

use super::{Dot, Reader};

/// A [`ByteLayer`] takes its inputs in runs of this many.
pub const RUN: usize = 32;
/// The instructions multiply inputs four at a time.
const QUADS: usize = RUN / 4;
/// The most that the weights of one sign may come to in one 16-bit sum, as inputs go up to 127.
const MOST_SUM: f32 = (i16::MAX / 127) as f32;
/// The vectors of outputs that are worked on at once.
const TILE: usize = 4;

/// A layer in floating point.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// A row for each input, with a weight for each output.
    pub weights: Vec<f32>,
    /// One for each output.
    pub biases: Vec<f32>,
}

impl Layer {
    /// A layer that gives 0 for everything.
    pub fn zeros(inputs: usize, outputs: usize) -> Layer {
        Layer { weights: vec![0.0; inputs * outputs], biases: vec![0.0; outputs] }
    }

    /// Its outputs.
    #[inline(always)]
    pub fn apply<const OUTPUTS: usize>(&self, inputs: &[f32]) -> [f32; OUTPUTS] {
        let mut sums = [0.0; OUTPUTS];
        sums.copy_from_slice(&self.biases);
        for (input, row) in inputs.iter().zip(self.weights.as_chunks::<OUTPUTS>().0) {
            for output in 0..OUTPUTS {
                sums[output] += input * row[output];
            }
        }
        sums
    }

    /// In a file it is its weights and then its biases, as little-endian floats.
    pub(crate) fn read(reader: &Reader, inputs: usize, outputs: usize) -> Option<Layer> {
        Some(Layer { weights: reader.floats(inputs * outputs)?, biases: reader.floats(outputs)? })
    }

    pub(crate) fn write(&self, file: &mut Vec<u8>) {
        file.extend(self.weights.iter().chain(&self.biases).flat_map(|float| float.to_le_bytes()));
    }
}

/// The weights of one run: for each four inputs, for each output.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Run<const OUTPUTS: usize>([[[i8; 4]; OUTPUTS]; QUADS]);

/// A layer with weights of 8 bits, for inputs of 7. Its outputs come in multiples of 16.
#[derive(Clone)]
pub(crate) struct ByteLayer<const OUTPUTS: usize> {
    runs: Vec<Run<OUTPUTS>>,
    /// What a weight of 1 stands for, in each output.
    scales: [f32; OUTPUTS],
    biases: [f32; OUTPUTS],
}

impl<const OUTPUTS: usize> ByteLayer<OUTPUTS> {
    /// Rounds `layer` as finely as it can with no sum overflowing.
    pub fn new(layer: &Layer) -> Self {
        let scales: [f32; OUTPUTS] = std::array::from_fn(|output| {
            let weights = of_output::<OUTPUTS>(&layer.weights, output);
            let largest = weights.iter().fold(f32::EPSILON, |most, weight| most.max(weight.abs()));
            // Rounding may add a half to each of the weights in a sum.
            (largest / 127.0).max(largest_sum(&weights) / (MOST_SUM - QUADS as f32))
        });
        let rounded = layer.weights.iter().zip(scales.iter().cycle()).map(|(weight, scale)| weight / scale);
        let rounded: Vec<i8> = rounded.map(|weight| weight.round() as i8).collect();
        Self::from_parts(&rounded, scales, std::array::from_fn(|output| layer.biases[output]))
    }

    /// The `weights` are in the order of a [`Layer`].
    fn from_parts(weights: &[i8], scales: [f32; OUTPUTS], biases: [f32; OUTPUTS]) -> Self {
        let mut runs = vec![Run([[[0; 4]; OUTPUTS]; QUADS]); weights.len() / (RUN * OUTPUTS)];
        for (index, &weight) in weights.iter().enumerate() {
            let (input, output) = (index / OUTPUTS, index % OUTPUTS);
            runs[input / RUN].0[input % RUN / 4][output][input % 4] = weight;
        }
        ByteLayer { runs, scales, biases }
    }

    fn weights(&self) -> impl Iterator<Item = i8> {
        (0..self.runs.len() * RUN * OUTPUTS).map(|index| {
            let (input, output) = (index / OUTPUTS, index % OUTPUTS);
            self.runs[input / RUN].0[input % RUN / 4][output][input % 4]
        })
    }

    /// The same in floating point, for more training.
    pub fn layer(&self) -> Layer {
        let weights = self.weights().zip(self.scales.iter().cycle());
        Layer {
            weights: weights.map(|(weight, scale)| f32::from(weight) * scale).collect(),
            biases: self.biases.to_vec(),
        }
    }

    /// In a file it is its weights as signed bytes, and then its scales and its biases as little-endian floats.
    pub fn read(reader: &Reader, inputs: usize) -> Option<Self> {
        let weights: &[i8] = cast_slice(reader.bytes(inputs * OUTPUTS)?);
        let fits = (0..OUTPUTS).all(|output| largest_sum(&of_output::<OUTPUTS>(weights, output)) <= MOST_SUM);
        let floats = || reader.floats(OUTPUTS)?.try_into().ok();
        Some(Self::from_parts(weights, floats()?, floats()?)).filter(|_| fits)
    }

    pub fn write(&self, file: &mut Vec<u8>) {
        file.extend(self.weights().map(i8::cast_unsigned));
        file.extend(self.scales.iter().chain(&self.biases).flat_map(|float| float.to_le_bytes()));
    }

    /// The outputs for several `CASES` at once, which share the loading of the weights. `inputs` gives each case's
    /// part of a run, in which 1 stands for `step`.
    #[inline(always)]
    pub fn apply<'a, D: Dot, const CASES: usize>(
        &self,
        dot: D,
        step: f32,
        inputs: impl Fn(usize) -> [&'a [u8; RUN]; CASES],
    ) -> [[f32; OUTPUTS]; CASES] {
        let lanes = size_of::<D::Vector>() / size_of::<i32>();
        let width = TILE.min(OUTPUTS / lanes);
        let mut outputs = [[0.0; OUTPUTS]; CASES];
        for tile in 0..OUTPUTS / lanes / width {
            let mut totals = [[D::Vector::zeroed(); TILE]; CASES];
            for (number, run) in self.runs.iter().enumerate() {
                let (inputs, mut sums) = (inputs(number), [[D::Vector::zeroed(); TILE]; CASES]);
                for quad in 0..QUADS {
                    let weights = &cast_slice::<_, D::Vector>(&run.0[quad])[tile * width..][..width];
                    for case in 0..CASES {
                        let four = dot.splat(i32::from_ne_bytes(inputs[case].as_chunks().0[quad]));
                        for vector in 0..width {
                            sums[case][vector] = dot.add_products(sums[case][vector], four, weights[vector]);
                        }
                    }
                }
                for case in 0..CASES {
                    for vector in 0..width {
                        totals[case][vector] = dot.widen(totals[case][vector], sums[case][vector]);
                    }
                }
            }
            for case in 0..CASES {
                let mut whole = [0; TILE * 16];
                cast_slice_mut::<i32, u8>(&mut whole)[..size_of_val(&totals[case])]
                    .copy_from_slice(cast_slice(&totals[case]));
                for (total, output) in whole.iter().zip(tile * width * lanes..(tile + 1) * width * lanes) {
                    outputs[case][output] =
                        *total as f32 * (self.scales[output] * step) + self.biases[output];
                }
            }
        }
        outputs
    }
}

/// The weights of one output, input by input.
fn of_output<const OUTPUTS: usize>(weights: &[impl Copy + Into<f32>], output: usize) -> Vec<f32> {
    weights.iter().skip(output).step_by(OUTPUTS).map(|&weight| weight.into()).collect()
}

/// The most that an output's `weights` of one sign come to, among those that share a 16-bit sum.
fn largest_sum(weights: &[f32]) -> f32 {
    let mut sums = vec![[[0.0; 2]; 2]; weights.len() / RUN];
    for (input, &weight) in weights.iter().enumerate() {
        sums[input / RUN][input % 4 / 2][usize::from(weight < 0.0)] += weight.abs();
    }
    sums.as_flattened().as_flattened().iter().copied().fold(0.0, f32::max)
}
