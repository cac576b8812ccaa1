//! The residual network that guides the top level and the analysis. One set of weights plays every size.
//!
//! It reads the [`planes`] of a position through a trunk of [`convolution`]s on hexagonal kernels, two to a block.
//! Every second block adds a summary of the whole board to each cell. Two heads then correct what the patterns of
//! `policy` said: how good each move is, and who is winning.

mod convolution;
mod file;
mod layers;
mod planes;
#[cfg(test)]
mod tests;

use self::convolution::{Activations, Convolution, convolve, quantise};
pub use self::{
    convolution::{CEILING, STEP, TAPS},
    layers::Layers,
    planes::{POOLS, Planes, View},
};
use super::board::Spot;
use crate::{
    network::{Dot, Layer, RUN, rectify},
    platform::{
        cpu::{Portable, Processor},
        files::{LazyFile, lazy_file},
    },
};

/// The network that the engine plays with.
pub static BUILT_IN: LazyFile<ResNet> = lazy_file!("hex/resnet/weights.bin", ResNet::from_bytes);

/// Numbers for each cell, in the planes and all through the trunk.
pub const CHANNELS: usize = RUN;

/// The trunk at one cell.
type Features = [f32; CHANNELS];

/// A network whose convolutions are rounded to 8 bits.
#[derive(Clone)]
pub struct ResNet(Layers<Convolution, Layer>);

/// What the network makes of a position, in log odds.
#[derive(Debug, PartialEq)]
pub struct Output {
    /// How good each cell is as a move, in the order of the planes.
    pub policy: Vec<f32>,
    /// That the mover wins.
    pub value: f32,
}

impl ResNet {
    /// The network that the engine plays with.
    pub fn built_in() -> &'static ResNet {
        &BUILT_IN
    }

    /// Rounds the layers that training has fitted.
    pub fn new(layers: &Layers<Layer, Layer>) -> ResNet {
        ResNet(layers.map(Convolution::new, Layer::clone))
    }

    /// Its layers, for more training.
    pub fn layers(&self) -> Layers<Layer, Layer> {
        self.0.map(Convolution::layer, Layer::clone)
    }

    /// What it makes of a position.
    pub fn evaluate(&self, planes: &Planes) -> Output {
        self.evaluate_on(Processor::fastest(), planes)
    }

    pub(crate) fn evaluate_on(&self, processor: Processor, planes: &Planes) -> Output {
        // A tile has as many cells as the registers have room for.
        match processor {
            Processor::Portable => self.run::<2>(Portable, planes),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx2(avx2) => self.run::<2>(avx2, planes),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx512(avx512) => match avx512.vnni() {
                Some(vnni) => self.run::<4>(vnni, planes),
                None => self.run::<2>(avx512.avx2(), planes),
            },
            #[cfg(target_arch = "aarch64")]
            Processor::Neon(neon) => self.run::<4>(neon, planes),
            #[cfg(target_feature = "simd128")]
            Processor::Simd128(simd) => self.run::<2>(simd, planes),
        }
    }

    fn run<const CELLS: usize>(&self, dot: impl Dot, planes: &Planes) -> Output {
        let (layers, size) = (&self.0, planes.size as i16);
        let spots: Vec<Spot> = (0..size * size).map(|cell| Spot::at(cell % size, cell / size)).collect();
        let (outer, inner) =
            (&mut Activations::filled([0; CHANNELS]), &mut Activations::filled([0; CHANNELS]));
        let mut trunk = vec![[0.0; CHANNELS]; spots.len()];
        let add_to_trunk = |convolution, inputs: &_, trunk: &mut [Features], next: &mut Activations| {
            convolve::<CELLS>(
                dot,
                convolution,
                inputs,
                &spots,
                #[inline(always)]
                |cell, outputs| next[spots[cell]] = quantise(add(&mut trunk[cell], outputs)),
            );
        };
        spots.iter().zip(&planes.cells).for_each(|(&spot, cell)| inner[spot] = *cell);
        add_to_trunk(&layers.stem, inner, &mut trunk, outer);
        for (number, [first, second]) in layers.blocks.iter().enumerate() {
            convolve::<CELLS>(
                dot,
                first,
                outer,
                &spots,
                #[inline(always)]
                |cell, outputs| inner[spots[cell]] = quantise(outputs),
            );
            add_to_trunk(second, inner, &mut trunk, outer);
            let Some(summary) = layers.summary_after(number) else { continue };
            dot.enter(
                #[inline(always)]
                || {
                    let summary = summary.apply(pool(planes, &trunk).as_flattened());
                    for (cell, &spot) in trunk.iter_mut().zip(&spots) {
                        outer[spot] = quantise(add(cell, &summary));
                    }
                },
            );
        }
        dot.enter(
            #[inline(always)]
            || self.heads(planes, &mut trunk),
        )
    }

    #[inline(always)]
    fn heads(&self, planes: &Planes, trunk: &mut [Features]) -> Output {
        let Layers { policy, hidden, value, .. } = &self.0;
        rectify(trunk.as_flattened_mut());
        let mut scores = Vec::with_capacity(trunk.len());
        for (cell, &before) in trunk.iter().zip(&planes.policy) {
            scores.push(correct(policy, cell, before));
        }
        let mut hidden: Features = hidden.apply(pool(planes, trunk).as_flattened());
        rectify(&mut hidden);
        Output { policy: scores, value: correct(value, &hidden, planes.value) }
    }
}

/// The one output of a `head`, whose last input is what the patterns said `before`.
#[inline(always)]
fn correct(head: &Layer, features: &Features, before: f32) -> f32 {
    let mut lanes = [0.0; 8];
    for (features, weights) in features.as_chunks::<8>().0.iter().zip(head.weights.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += features[lane] * weights[lane];
        }
    }
    lanes.iter().sum::<f32>() + before * head.weights[CHANNELS] + head.biases[0]
}

#[inline(always)]
fn add<'a>(sums: &'a mut Features, more: &Features) -> &'a Features {
    let mut new = *sums;
    for channel in 0..CHANNELS {
        new[channel] += more[channel];
    }
    *sums = new;
    sums
}

/// The sum over the cells, weighted in each of the planes' ways.
#[inline(always)]
fn pool(planes: &Planes, trunk: &[Features]) -> [Features; POOLS] {
    let mut pools = [[0.0; CHANNELS]; POOLS];
    for (cell, shares) in trunk.iter().zip(&planes.shares) {
        for pool in 0..POOLS {
            for channel in 0..CHANNELS {
                pools[pool][channel] += shares[pool] * cell[channel];
            }
        }
    }
    pools
}
