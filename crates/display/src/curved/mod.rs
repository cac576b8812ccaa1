//! The tubes that have glass, fast.
//!
//! The curve is taken one axis at a time. Each row of the signal is first stretched to the screen's columns, once.
//! A row of the screen then only blends those from above and below, four pixels at a time with nothing to look up.

mod geometry;
mod stretched;

use std::ops::Range;

use wide::{f32x4, i32x4};

use crate::{
    glow::{self, Glow},
    lanes::{LANES, between, mix, srgb, wave, widened},
    light::{GAMMA, channels},
    signal::Signal,
    tube::{Axis, Tube},
};
use geometry::{Columns, Row, Sources};
use stretched::{Block, Stretched};

pub struct Curved {
    columns: Vec<Columns>,
    rows: Vec<Row>,
    /// The beam's mean and swing.
    beams: Stretched<2>,
    glows: Stretched<1>,
    pixels: Vec<i32x4>,
}

impl Curved {
    pub fn new(tube: &Tube) -> Self {
        let columns = geometry::columns(tube);
        Curved {
            rows: (0..tube.viewport.height as usize).map(|y| geometry::row(tube, y)).collect(),
            beams: Stretched::new(tube.across, tube.down.samples, tube.model.curvature),
            glows: Stretched::new(glow::ACROSS, glow::HEIGHT, tube.model.curvature),
            pixels: vec![i32x4::ZERO; columns.len()],
            columns,
        }
    }

    /// Draws rows of the viewport, each given with its number. It leaves what the picture doesn't reach.
    pub fn draw<'a>(
        &mut self,
        tube: &Tube,
        signal: &Signal,
        rows: impl Iterator<Item = (usize, &'a mut [u32])>,
    ) {
        let (gamma, glow) = (&*GAMMA, Glow::of(signal));
        let read_beams = signal.reader(|colour| {
            let beam = tube.beam(colour);
            [widened(beam.mean), widened(beam.swing)]
        });
        let read_glow = |y: usize, output: &mut [[f32x4; 1]]| {
            let blocks = &glow.0[y * glow::WIDTH..][..glow::WIDTH];
            output.iter_mut().zip(blocks).for_each(|(slot, &block)| *slot = [block * tube.model.glow]);
        };
        self.beams.forget();
        self.glows.forget();

        for (y, output) in rows {
            let Row { lit, runs, edge } = &self.rows[y];
            for (run, sources) in runs {
                let blocks = run.start / LANES..run.end.div_ceil(LANES);
                let beams = self.beams.pair(sources.row, &self.columns, &read_beams);
                let glows = self.glows.pair(sources.glow_row, &self.columns, &read_glow);
                let shader = Shader::new(tube, y, *sources, &self.columns, beams, glows);
                // The first block may start with the end of the last run.
                let (earlier, shared) = (self.pixels[blocks.start], run.start % LANES);
                match (sources.covers_next, tube.slots > 0.0) {
                    (false, false) => shader.shade::<false, false>(blocks.clone(), &mut self.pixels),
                    (false, true) => shader.shade::<false, true>(blocks.clone(), &mut self.pixels),
                    (true, false) => shader.shade::<true, false>(blocks.clone(), &mut self.pixels),
                    (true, true) => shader.shade::<true, true>(blocks.clone(), &mut self.pixels),
                }
                let is_earlier =
                    bytemuck::cast(std::array::from_fn::<i32, LANES, _>(|n| -i32::from(n < shared)));
                self.pixels[blocks.start] = i32x4::blend(is_earlier, earlier, self.pixels[blocks.start]);
            }
            output[lit.clone()].copy_from_slice(&bytemuck::cast_slice(&self.pixels)[lit.clone()]);
            for &(x, inside) in edge {
                output[x] = gamma.pixel(gamma.light(channels(output[x])).map(|light| light * inside));
            }
        }
    }
}

/// A quantity that, along a run, depends only on each column's bulge.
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
    fn at(self, bulge: f32x4) -> f32x4 {
        bulge * self.slope + self.offset
    }
}

/// All that is the same along a run.
struct Shader<'a> {
    columns: &'a [Columns],
    beams: [&'a [Block<2>]; 2],
    glows: [&'a [Block<1>]; 2],
    is_odd: bool,
    line: Linear,
    lower_beam: Linear,
    lower_glow: Linear,
}

impl<'a> Shader<'a> {
    fn new(
        tube: &Tube,
        y: usize,
        sources: Sources,
        columns: &'a [Columns],
        beams: [&'a [Block<2>]; 2],
        glows: [&'a [Block<1>]; 2],
    ) -> Self {
        let from_middle = (2 * y + 1) as f32 / tube.viewport.height as f32 - 1.0;
        Shader {
            columns,
            beams,
            glows,
            is_odd: y % 2 == 1,
            line: Linear::down(from_middle, tube.lines, 0.0),
            lower_beam: Linear::share(from_middle, tube.down, sources.row),
            lower_glow: Linear::share(from_middle, glow::DOWN, sources.glow_row),
        }
    }

    fn shade<const COVERS_NEXT: bool, const HAS_SLOTS: bool>(
        &self,
        blocks: Range<usize>,
        pixels: &mut [i32x4],
    ) {
        let beams = self.beams[0][blocks.clone()].iter().zip(&self.beams[1][blocks.clone()]);
        let glows = self.glows[0][blocks.clone()].iter().zip(&self.glows[1][blocks.clone()]);
        let pixels = pixels[blocks.clone()].iter_mut().zip(&self.columns[blocks]);
        for ((pixels, columns), ((upper, lower), ([glow_above], [glow_below]))) in
            pixels.zip(beams.zip(glows))
        {
            let line = self.line.at(columns.bulge);
            let (beam_wave, slot) = (wave(line), columns.slot_depth * wave(line * 0.5) + 1.0);
            let lower_beam = between(self.lower_beam.at(columns.bulge), 1.0);
            let lower_glow = between(self.lower_glow.at(columns.bulge), 1.0);
            let masks = &columns.masks[usize::from(self.is_odd)];
            let mut packed = i32x4::ZERO;
            for c in 0..3 {
                let beam = |[mean, swing]: &Block<2>| (mean[c] + swing[c] * beam_wave).fast_min(f32x4::ONE);
                let light = if COVERS_NEXT { mix(beam(upper), beam(lower), lower_beam) } else { beam(upper) };
                let mask = if HAS_SLOTS { masks[c] * slot } else { masks[c] };
                packed = packed << 8 | srgb(light * mask + mix(glow_above[c], glow_below[c], lower_glow));
            }
            *pixels = packed;
        }
    }
}
