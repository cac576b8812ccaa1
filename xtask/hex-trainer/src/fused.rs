//! The convolution and its gradients as single operations, for processors with AVX2.
//!
//! Gathering the neighbours of so few channels takes longer than multiplying them, so here a board stays in the cache.
//! The numbers are rounded to 16 bits, which are multiplied twice as fast as floats.

use std::arch::x86_64::*;

use bytemuck::{Zeroable, cast};
use candle_core::{CpuStorage, CustomOp3, Layout, Result, Shape, Tensor, bail};
use coverdisk_engines::hex::learn::resnet::{CEILING, CHANNELS, STEP, TAPS};

const VECTORS: usize = CHANNELS / 8;
const HALF: usize = CHANNELS / 2;
/// The rows of sums that fit in the registers at once.
const TILE: usize = 2;
/// What a gradient's largest part is scaled to. Times an input, and summed over two boards of 19x19, it fits 32 bits.
const LARGEST: f32 = 16_000.0;

type Row = [f32; CHANNELS];
/// Two numbers of 16 bits, which one instruction multiplies by two others and adds up.
type Pair = u32;
type Pairs = [__m256i; VECTORS];
type Sums = [Pairs; TILE];

/// The convolution of boards of one size. Having one is proof that the processor has the instructions.
///
/// It lays a board out with a zero after each row and a margin at both ends, so that a tap is always the same step.
pub struct Fused {
    /// Where each cell is in that layout.
    places: Vec<usize>,
    steps: [isize; TAPS.len()],
    length: usize,
}

impl Fused {
    /// The operation, if it can be used on `inputs`.
    pub fn new(inputs: &Tensor, size: usize) -> Option<Fused> {
        let is_usable = is_x86_feature_detected!("avx2")
            && inputs.device().is_cpu()
            && inputs.dims()[0].is_multiple_of(2);
        is_usable.then(|| Fused {
            places: (0..size * size).map(|cell| cell + cell / size + size + 1).collect(),
            steps: TAPS.map(|(right, down)| isize::from(right) + isize::from(down) * (size as isize + 1)),
            length: (size + 2) * (size + 1),
        })
    }

    /// Convolves `inputs`, which `prepare` turns into counts of `unit`, and passes each output through `finish` with
    /// its row's number.
    #[target_feature(enable = "avx2")]
    fn convolve(
        &self,
        inputs: &[Row],
        (prepare, unit): (impl Fn(f32) -> f32, f32),
        weights: &[Row],
        finish: impl Fn(usize, Row) -> Row,
    ) -> Vec<f32> {
        let mut lengths = [f32::EPSILON; CHANNELS];
        for row in weights {
            lengths.iter_mut().zip(row).for_each(|(length, weight)| *length += weight.abs());
        }
        let scale = 2.0 * LARGEST / lengths.into_iter().fold(0.0, f32::max);
        let mut rounded = [[Pairs::zeroed(); HALF]; TAPS.len()];
        for (index, pairs) in rounded.as_flattened_mut().iter_mut().enumerate() {
            let input = index / HALF * CHANNELS + index % HALF;
            *pairs = cast(pair::<CHANNELS>(&weights[input], &weights[input + HALF], |x| x * scale));
        }
        let (mut board, mut outputs) = (vec![[0; HALF]; self.length], Vec::with_capacity(inputs.len()));
        for rows in inputs.chunks(self.places.len()) {
            for (&place, row) in self.places.iter().zip(rows) {
                board[place] = pair(&row[..HALF], &row[HALF..], &prepare);
            }
            for tile in self.places.chunks(TILE) {
                let mut sums = Sums::zeroed();
                for (&step, weights) in self.steps.iter().zip(&rounded) {
                    let sources =
                        [tile[0], tile[tile.len() - 1]].map(|at| &board[at.wrapping_add_signed(step)]);
                    // Unrolled, this loop would have its additions reordered, and run out of registers.
                    for (input, weights) in weights.iter().enumerate().take(std::hint::black_box(HALF)) {
                        add_products(&mut sums, [sources[0][input], sources[1][input]], weights);
                    }
                }
                for sums in &sums[..tile.len()] {
                    outputs.push(finish(outputs.len(), floats(sums, unit / scale)));
                }
            }
        }
        outputs.into_flattened()
    }

    /// The gradient of the weights, and in one more row that of the biases. The boards are paired.
    #[target_feature(enable = "avx2")]
    fn weight_gradient(&self, inputs: &[Row], gradient: &[Row]) -> Vec<f32> {
        let (cells, first, scale) = (self.places.len(), self.places[0], scale_of(gradient));
        let mut totals = vec![[0.0; CHANNELS]; TAPS.len() * CHANNELS + 1];
        let mut board = vec![[0; CHANNELS]; self.length];
        let mut slopes = vec![Pairs::zeroed(); self.places[cells - 1] + 1];
        for (inputs, gradient) in inputs.chunks(2 * cells).zip(gradient.chunks(2 * cells)) {
            for (cell, &place) in self.places.iter().enumerate() {
                board[place] = pair(&inputs[cell], &inputs[cells + cell], steps);
                slopes[place] =
                    cast(pair::<CHANNELS>(&gradient[cell], &gradient[cells + cell], |x| x * scale));
            }
            for (&step, totals) in self.steps.iter().zip(totals.chunks_mut(CHANNELS)) {
                for (part, totals) in totals.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
                    let mut sums = Sums::zeroed();
                    for (source, slopes) in
                        board[first.wrapping_add_signed(step)..].iter().zip(&slopes[first..])
                    {
                        add_products(&mut sums, source.as_chunks().0[part % (CHANNELS / TILE)], slopes);
                    }
                    for (total, sums) in totals.iter_mut().zip(&sums) {
                        add(total, &floats(sums, STEP / scale));
                    }
                }
            }
        }
        let mut biases = [0.0; CHANNELS];
        gradient.iter().for_each(|row| add(&mut biases, row));
        totals[TAPS.len() * CHANNELS] = biases;
        totals.into_flattened()
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn add_products(sums: &mut Sums, factors: [Pair; TILE], pairs: &Pairs) {
    for (sums, factor) in sums.iter_mut().zip(factors) {
        let factor = _mm256_set1_epi32(factor.cast_signed());
        for vector in 0..VECTORS {
            sums[vector] = _mm256_add_epi32(sums[vector], _mm256_madd_epi16(factor, pairs[vector]));
        }
    }
}

/// Rounds two lists of floats to whole numbers after `prepare`, and interleaves them.
#[inline(always)]
fn pair<const N: usize>(low: &[f32], high: &[f32], prepare: impl Fn(f32) -> f32) -> [Pair; N] {
    /// Adding this leaves a small number of either sign, rounded, in a float's lowest bits.
    const ROUNDER: f32 = (3 << 22) as f32;
    let mut pairs = [0; N];
    for index in 0..N {
        let (low, high) = (prepare(low[index]) + ROUNDER, prepare(high[index]) + ROUNDER);
        pairs[index] = low.to_bits() & 0xFFFF | high.to_bits() << 16;
    }
    pairs
}

#[inline]
#[target_feature(enable = "avx2")]
fn floats(sums: &Pairs, unit: f32) -> Row {
    let mut floats = [_mm256_set1_ps(unit); VECTORS];
    for vector in 0..VECTORS {
        floats[vector] = _mm256_mul_ps(floats[vector], _mm256_cvtepi32_ps(sums[vector]));
    }
    cast(floats)
}

#[inline(always)]
fn add(total: &mut Row, row: &Row) {
    total.iter_mut().zip(row).for_each(|(total, part)| *total += part);
}

/// An input as the engine sees it.
#[inline(always)]
fn steps(input: f32) -> f32 {
    let input = if input > 0.0 { input } else { 0.0 };
    (if input < CEILING { input } else { CEILING }) / STEP
}

/// What makes the largest part of `gradient` into [`LARGEST`].
#[target_feature(enable = "avx2")]
fn scale_of(gradient: &[Row]) -> f32 {
    let largest = gradient.as_flattened().iter().fold(0, |most, slope| slope.abs().to_bits().max(most));
    LARGEST / f32::from_bits(largest).max(1e-20)
}

fn rows<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [Row]> {
    let Some((start, end)) = layout.contiguous_offsets() else {
        bail!("a convolution needs contiguous tensors")
    };
    Ok(storage.as_slice::<f32>()?[start..end].as_chunks().0)
}

impl CustomOp3 for Fused {
    fn name(&self) -> &'static str {
        "hex-convolution"
    }

    fn cpu_fwd(
        &self,
        inputs: &CpuStorage,
        layout: &Layout,
        weights: &CpuStorage,
        weights_layout: &Layout,
        biases: &CpuStorage,
        biases_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (weights, biases) = (rows(weights, weights_layout)?, rows(biases, biases_layout)?[0]);
        let add_biases = |_, mut sums: Row| {
            add(&mut sums, &biases);
            sums
        };
        // SAFETY: `self` proves that the processor has the instructions.
        let outputs = unsafe { self.convolve(rows(inputs, layout)?, (steps, STEP), weights, add_biases) };
        Ok((CpuStorage::F32(outputs), layout.shape().clone()))
    }

    fn bwd(
        &self,
        inputs: &Tensor,
        weights: &Tensor,
        _biases: &Tensor,
        _outputs: &Tensor,
        gradient: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        let gradient = gradient.contiguous()?;
        let back =
            |to_inputs| inputs.apply_op3_no_bwd(weights, &gradient, &Backward { fused: self, to_inputs });
        let (of_layer, last) = (back(false)?, TAPS.len() * CHANNELS);
        let of_inputs = inputs.track_op().then(|| back(true)).transpose()?;
        Ok((of_inputs, Some(of_layer.narrow(0, 0, last)?), Some(of_layer.get(last)?)))
    }
}

/// From the inputs, the weights and the outputs' gradient, to the gradient of the inputs or else of the layer.
struct Backward<'a> {
    fused: &'a Fused,
    to_inputs: bool,
}

impl CustomOp3 for Backward<'_> {
    fn name(&self) -> &'static str {
        "hex-convolution-gradient"
    }

    fn cpu_fwd(
        &self,
        inputs: &CpuStorage,
        layout: &Layout,
        weights: &CpuStorage,
        weights_layout: &Layout,
        gradient: &CpuStorage,
        gradient_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (inputs, weights) = (rows(inputs, layout)?, rows(weights, weights_layout)?);
        let gradient = rows(gradient, gradient_layout)?;
        if !self.to_inputs {
            // SAFETY: `fused` proves that the processor has the instructions.
            let of_layer = unsafe { self.fused.weight_gradient(inputs, gradient) };
            return Ok((CpuStorage::F32(of_layer), (weights.len() + 1, CHANNELS).into()));
        }
        let mut reversed = vec![[0.0; CHANNELS]; weights.len()];
        for (to, from) in reversed.chunks_mut(CHANNELS).zip(weights.chunks(CHANNELS).rev()) {
            for (input, row) in from.iter().enumerate() {
                to.iter_mut().zip(row).for_each(|(column, &weight)| column[input] = weight);
            }
        }
        let unless_clipped = |row: usize, mut slopes: Row| {
            for (slope, &input) in slopes.iter_mut().zip(&inputs[row]) {
                *slope = if (input > 0.0) & (input < CEILING) { *slope } else { 0.0 };
            }
            slopes
        };
        // SAFETY: as above.
        let of_inputs = unsafe {
            let scale = scale_of(gradient);
            self.fused.convolve(gradient, (|slope| slope * scale, 1.0 / scale), &reversed, unless_clipped)
        };
        Ok((CpuStorage::F32(of_inputs), layout.shape().clone()))
    }
}
