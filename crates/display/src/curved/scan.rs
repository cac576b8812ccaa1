//! One row of the screen, in three passes: the beam's wave, the light, and the pixels.
//!
//! In one pass the processor would spend its time waiting on a long chain of results.

use std::ops::Range;

use super::{
    geometry::{Columns, Sources},
    stretched::Block,
};
use crate::{
    glow,
    lanes::{Eight, LANES, Lanes},
    tube::{Axis, Tube},
};

const PLACES: [f32; LANES] = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];

/// A quantity that, along a row, depends only on each column's bulge.
#[derive(Clone, Copy)]
struct Linear {
    slope: f32,
    offset: f32,
}

impl Linear {
    /// `scale` times the place down the picture, plus `offset`, in a row `from_middle` of the way to an edge.
    fn down(from_middle: f32, scale: f32, offset: f32) -> Linear {
        Linear { slope: 0.5 * from_middle * scale, offset: 0.5 * scale + offset }
    }

    /// How much of a pixel lies in the sample after `first`.
    fn share(from_middle: f32, Axis { samples, breadth }: Axis, first: usize) -> Linear {
        Linear::down(from_middle, samples as f32 / breadth, 0.5 - (first + 1) as f32 / breadth)
    }

    #[inline(always)]
    fn at<V: Lanes>(self, columns: &Columns) -> V {
        V::of(columns.bulge).scaled(self.slope, self.offset)
    }
}

/// Eight pixels on their way.
#[derive(Clone, Copy, Default)]
struct Pixels {
    wave: Eight,
    /// What the mask's slots let through.
    slot: Eight,
    light: [Eight; 3],
}

pub struct Scan {
    from_middle: f32,
    is_odd: bool,
    pixels: Vec<Pixels>,
}

impl Scan {
    pub fn new(blocks: usize) -> Scan {
        Scan {
            from_middle: 0.0,
            is_odd: false,
            pixels: vec![Pixels { slot: 1.0.into(), ..Pixels::default() }; blocks],
        }
    }

    /// Starts row `y` of the viewport.
    #[inline(always)]
    pub fn start<V: Lanes>(&mut self, tube: &Tube, y: usize, columns: &[Columns]) {
        (self.from_middle, self.is_odd) =
            ((2 * y + 1) as f32 / tube.viewport.height as f32 - 1.0, y % 2 == 1);
        let (line, has_slots) = (Linear::down(self.from_middle, tube.lines, 0.0), tube.slots > 0.0);
        for (pixels, columns) in self.pixels.iter_mut().zip(columns) {
            let line: V = line.at(columns);
            pixels.wave = line.wave().numbers();
            if has_slots {
                let wave = (line * V::splat(0.5)).wave();
                pixels.slot = wave.mul_add(V::of(columns.slot_depth), V::splat(1.0)).numbers();
            }
        }
    }

    /// Lights a run. The runs must come from left to right.
    #[inline(always)]
    pub fn light<V: Lanes>(
        &mut self,
        tube: &Tube,
        (run, sources): &(Range<usize>, Sources),
        columns: &[Columns],
        [upper, lower, glow]: [&[Block]; 3],
    ) {
        let (first, end) = (run.start / LANES, run.end.div_ceil(LANES));
        let lower_beam = Linear::share(self.from_middle, tube.down, sources.row);
        let lower_glow = Linear::share(self.from_middle, glow::DOWN, sources.glow_row);
        let (covers_next, parity) = (sources.covers_next, usize::from(self.is_odd));
        let (pixels, columns) = (&mut self.pixels[..end], &columns[..end]);
        let (upper, lower, glow) = (&upper[..end], &lower[..end], &glow[..end]);
        let earlier = pixels[first].light;
        for n in first..end {
            let (wave, slot) = (V::of(pixels[n].wave), V::of(pixels[n].slot));
            let mut light = beam(&upper[n], wave);
            if covers_next {
                let (below, share) = (beam(&lower[n], wave), lower_beam.at::<V>(&columns[n]));
                for c in 0..3 {
                    light[c] = light[c].mix(below[c], share.between_zero_and(1.0));
                }
            }
            let ([glow, rise], share) = (&glow[n], lower_glow.at::<V>(&columns[n]).between_zero_and(1.0));
            for c in 0..3 {
                let scattered = V::of(rise[c]).mul_add(share, V::of(glow[c]));
                let mask = V::of(columns[n].masks[parity][c]) * slot;
                pixels[n].light[c] = light[c].mul_add(mask, scattered).numbers();
            }
        }
        // The first block may start with the end of the last run.
        let is_ours =
            V::of(PLACES.into()).scaled(1.0, 1.0 - (run.start % LANES) as f32).between_zero_and(1.0);
        for (light, earlier) in pixels[first].light.iter_mut().zip(earlier) {
            *light = V::of(*light).mul_add(is_ours, V::of(earlier) * (V::splat(1.0) - is_ours)).numbers();
        }
    }

    /// Writes the columns that were lit.
    #[inline(always)]
    pub fn finish<V: Lanes>(&self, lit: Range<usize>, output: &mut [u32]) {
        let whole = lit.start.div_ceil(LANES)..(lit.end / LANES).max(lit.start.div_ceil(LANES));
        if !whole.is_empty() {
            let blocks = &mut output.as_chunks_mut().0[whole.clone()];
            for (output, pixels) in blocks.iter_mut().zip(&self.pixels[whole.clone()]) {
                *output = pixels.packed::<V>();
            }
        }
        for part in [lit.start..lit.end.min(whole.start * LANES), whole.end * LANES..lit.end] {
            if !part.is_empty() {
                let pixels = self.pixels[part.start / LANES].packed::<V>();
                output[part.clone()].copy_from_slice(&pixels[part.start % LANES..][..part.len()]);
            }
        }
    }
}

impl Pixels {
    #[inline(always)]
    fn packed<V: Lanes>(&self) -> [u32; LANES] {
        let [red, green, blue] = self.light;
        V::packed([V::of(red).srgb(), V::of(green).srgb(), V::of(blue).srgb()])
    }
}

#[inline(always)]
fn beam<V: Lanes>([mean, swing]: &Block, wave: V) -> [V; 3] {
    let mut light = [wave; 3];
    for c in 0..3 {
        light[c] = V::of(swing[c]).mul_add(wave, V::of(mean[c])).min(V::splat(1.0));
    }
    light
}
