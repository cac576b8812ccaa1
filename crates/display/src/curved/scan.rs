//! One row of the screen, in three passes: the beam's wave, the light, and the pixels.
//!
//! In one pass the processor would spend its time waiting on a long chain of results.

use std::ops::Range;

use super::{
    geometry::{Columns, Sources},
    stretched::Colours,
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
    fn at<V: Lanes>(self, bulge: Eight) -> V {
        V::of(bulge).scaled(self.slope, self.offset)
    }
}

/// Each list has the row's pixels eight at a time.
pub struct Scan {
    from_middle: f32,
    is_odd: bool,
    waves: Vec<Eight>,
    /// What the mask's slots let through.
    slots: Vec<Eight>,
    lights: Vec<[Eight; 3]>,
}

impl Scan {
    pub fn new(blocks: usize) -> Scan {
        let (waves, slots) = (vec![Eight::ZERO; blocks], vec![Eight::ONE; blocks]);
        Scan { from_middle: 0.0, is_odd: false, waves, slots, lights: vec![[Eight::ZERO; 3]; blocks] }
    }

    /// Starts row `y` of the viewport.
    #[inline(always)]
    pub fn start<V: Lanes>(&mut self, tube: &Tube, y: usize, columns: &Columns) {
        (self.from_middle, self.is_odd) =
            ((2 * y + 1) as f32 / tube.viewport.height as f32 - 1.0, y % 2 == 1);
        let line = Linear::down(self.from_middle, tube.lines, 0.0);
        for (wave, &bulge) in self.waves.iter_mut().zip(&columns.bulges) {
            *wave = line.at::<V>(bulge).wave().numbers();
        }
        if tube.slots > 0.0 {
            let pair_of_lines = Linear::down(self.from_middle, tube.lines / 2.0, 0.0);
            for ((slot, &bulge), &depth) in
                self.slots.iter_mut().zip(&columns.bulges).zip(&columns.slot_depths)
            {
                *slot = pair_of_lines.at::<V>(bulge).wave().mul_add(V::of(depth), V::splat(1.0)).numbers();
            }
        }
    }

    /// Lights a run. The runs must come from left to right.
    #[inline(always)]
    pub fn light<V: Lanes>(
        &mut self,
        tube: &Tube,
        (run, sources): &(Range<usize>, Sources),
        columns: &Columns,
        [upper, lower, glow, glow_below]: [&Colours; 4],
    ) {
        let (first, end) = (run.start / LANES, run.end.div_ceil(LANES));
        let lower_beam = Linear::share(self.from_middle, tube.down, sources.row);
        let lower_glow = Linear::share(self.from_middle, glow::DOWN, sources.glow_row);
        let (lights, waves, slots) = (&mut self.lights[..end], &self.waves[..end], &self.slots[..end]);
        let (bulges, masks) = (&columns.bulges[..end], &columns.masks[usize::from(self.is_odd)][..end]);
        let [upper, lower] = [upper, lower].map(|[means, swings]| (&means[..end], &swings[..end]));
        let (glow, glow_below) = (&glow[0][..end], &glow_below[0][..end]);
        let (earlier, covers_next) = (lights[first], sources.covers_next);
        for n in first..end {
            let mut light = beam::<V>(upper.0[n], upper.1[n], waves[n]);
            if covers_next {
                let below = beam::<V>(lower.0[n], lower.1[n], waves[n]);
                let share = lower_beam.at::<V>(bulges[n]).between_zero_and(1.0);
                for c in 0..3 {
                    light[c] = light[c].mix(below[c], share);
                }
            }
            let (slot, share) = (V::of(slots[n]), lower_glow.at::<V>(bulges[n]).between_zero_and(1.0));
            for c in 0..3 {
                let scattered = V::of(glow[n][c]).mix(V::of(glow_below[n][c]), share);
                light[c] = light[c].mul_add(V::of(masks[n][c]) * slot, scattered);
            }
            lights[n] = [light[0].numbers(), light[1].numbers(), light[2].numbers()];
        }
        // The first block may start with the end of the last run.
        let is_ours =
            V::of(PLACES.into()).scaled(1.0, 1.0 - (run.start % LANES) as f32).between_zero_and(1.0);
        for (light, earlier) in lights[first].iter_mut().zip(earlier) {
            *light = V::of(*light).mul_add(is_ours, V::of(earlier) * (V::splat(1.0) - is_ours)).numbers();
        }
    }

    /// Writes the columns that were lit.
    #[inline(always)]
    pub fn finish<V: Lanes>(&self, lit: Range<usize>, output: &mut [u32]) {
        let whole = lit.start.div_ceil(LANES)..(lit.end / LANES).max(lit.start.div_ceil(LANES));
        if !whole.is_empty() {
            let blocks = &mut output.as_chunks_mut().0[whole.clone()];
            for (output, &light) in blocks.iter_mut().zip(&self.lights[whole.clone()]) {
                *output = pixels::<V>(light);
            }
        }
        for part in [lit.start..lit.end.min(whole.start * LANES), whole.end * LANES..lit.end] {
            if !part.is_empty() {
                let pixels = pixels::<V>(self.lights[part.start / LANES]);
                output[part.clone()].copy_from_slice(&pixels[part.start % LANES..][..part.len()]);
            }
        }
    }
}

#[inline(always)]
fn pixels<V: Lanes>([red, green, blue]: [Eight; 3]) -> [u32; LANES] {
    V::packed([V::of(red).srgb(), V::of(green).srgb(), V::of(blue).srgb()])
}

#[inline(always)]
fn beam<V: Lanes>(mean: [Eight; 3], swing: [Eight; 3], wave: Eight) -> [V; 3] {
    let mut light = [V::splat(0.0); 3];
    for c in 0..3 {
        light[c] = V::of(swing[c]).mul_add(V::of(wave), V::of(mean[c])).min(V::splat(1.0));
    }
    light
}
