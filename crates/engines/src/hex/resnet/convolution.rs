//! A convolution over each cell and its six neighbours.

use super::{CHANNELS, Features};
use crate::{
    hex::board::{Grid, Spot, step},
    network::{ByteLayer, Dot},
};

/// The cells that a convolution reads, as columns to the right and rows down. Opposite taps are at opposite ends.
pub const TAPS: [(i16, i16); 7] = [(0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1)];
/// What an input of 1 stands for.
pub const STEP: f32 = 1.0 / 32.0;
/// Inputs are clipped to lie between 0 and this.
pub const CEILING: f32 = 127.0 * STEP;

/// The inputs at each cell, and zeros round the board.
pub type Activations = Grid<[u8; CHANNELS]>;

/// Each tap is one run of its inputs.
pub type Convolution = ByteLayer<CHANNELS>;

/// Shows `finish` the outputs at each of `spots`, with its place in that list. It works on `CELLS` cells at a time.
pub fn convolve<const CELLS: usize>(
    dot: impl Dot,
    convolution: &Convolution,
    inputs: &Activations,
    spots: &[Spot],
    mut finish: impl FnMut(usize, &Features),
) {
    static STEPS: [i16; 8] = {
        let (mut steps, mut tap) = ([0; 8], 0);
        while tap < TAPS.len() {
            steps[tap] = step(TAPS[tap].0, TAPS[tap].1);
            tap += 1;
        }
        steps
    };
    dot.enter(
        #[inline(always)]
        || {
            for tile in 0..spots.len().div_ceil(CELLS) {
                // The last tile is made up with repeats.
                let mut cells = [spots[0]; CELLS];
                cells.iter_mut().zip(&spots[tile * CELLS..]).for_each(|(cell, &spot)| *cell = spot);
                let outputs = convolution.apply(
                    dot,
                    STEP,
                    #[inline(always)]
                    |tap| {
                        let mut runs = [&[0; CHANNELS]; CELLS];
                        for cell in 0..CELLS {
                            runs[cell] = &inputs[cells[cell].offset(STEPS[tap % 8])];
                        }
                        runs
                    },
                );
                for (outputs, cell) in outputs.iter().zip(tile * CELLS..spots.len()) {
                    finish(cell, outputs);
                }
            }
        },
    );
}

/// Clips and rounds a cell's features.
#[inline(always)]
pub fn quantise(features: &Features) -> [u8; CHANNELS] {
    /// Adding this leaves a small number, rounded, in a float's lowest bits. Casts don't vectorise so well.
    const ROUNDER: f32 = (1 << 23) as f32;
    let mut rounded = [0; CHANNELS];
    for channel in 0..CHANNELS {
        let value = if features[channel] > 0.0 { features[channel] } else { 0.0 };
        let value = if value < CEILING { value } else { CEILING };
        rounded[channel] = (value / STEP + ROUNDER).to_bits() as u8;
    }
    rounded
}
