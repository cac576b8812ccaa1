//! The `crt` filter, fast. The glass is worked out for a run of pixels at once, and the glow once a row for
//! each of its blocks. Light has a fourth, unused channel, so that the compiler can keep it in one vector.

use std::array::from_fn;

use coverdisk_abi::video::COLOURS;
use coverdisk_machine::Picture;

use crate::{
    glow::{self, Glow},
    layout::{CURVATURE, beam_lines},
    light::{GAMMA, Light, ROUNDER, lesser},
    tube::{GLOW, MASK, Tube},
};

/// A whole number of the mask's stripes, and of vectors.
const RUN: usize = 12;

type Vector = [f32; 4];
type Run<T = f32> = [T; RUN];

/// Along one axis, the first of the two picture pixels that each pixel covers, and the second's share.
struct Covers {
    first: Run<u32>,
    share: Run,
}

impl Covers {
    #[inline(always)]
    fn new(places: &Run, pixels: usize, room: f32) -> Covers {
        let (breadth, pixels) = ((pixels as f32 / room).min(1.0), pixels as f32);
        let start: Run = from_fn(|n| between(places[n] * pixels - breadth / 2.0, 0.0, pixels - 1.0));
        let first: Run = from_fn(|n| lesser(start[n], pixels - 1.5) - 0.499_999 + ROUNDER);
        let share =
            from_fn(|n| between((start[n] + breadth - (first[n] - ROUNDER) - 1.0) / breadth, 0.0, 1.0));
        Covers { first: first.map(|first| first.to_bits() & 0xFFFF), share }
    }
}

pub struct Curved<'a> {
    tube: &'a Tube,
    picture: &'a Picture,
    glow: Glow,
    /// Each colour's mean and swing.
    beams: [[Vector; 2]; COLOURS],
}

impl<'a> Curved<'a> {
    pub fn new(tube: &'a Tube, picture: &'a Picture) -> Self {
        let beams = tube.beams.map(|beam| [beam.mean, beam.swing].map(widened));
        Curved { tube, picture, glow: Glow::of(picture), beams }
    }

    /// Draws row `y` of the viewport.
    pub fn draw(&self, y: i32, output: &mut [u32]) {
        let (gamma, picture, columns) = (&*GAMMA, self.picture, self.picture.width());
        let [width, height] = [self.tube.viewport.width, self.tube.viewport.height].map(|side| side as f32);
        let (lines, down) = (beam_lines(picture.mode) as f32, (2 * y + 1) as f32 / height - 1.0);
        let place = |x: f32| {
            let across = (2.0 * x + 1.0) / width - 1.0;
            let bent = |this: f32, other: f32| 0.5 + 0.5 * this * (1.0 + CURVATURE * other * other);
            [bent(across, down), bent(down, across)]
        };
        let glows: [Vector; glow::WIDTH] = from_fn(|block| {
            let u = (block as f32 + 0.5) / glow::WIDTH as f32;
            let x = (0.5 + (u - 0.5) / (1.0 + CURVATURE * down * down)) * width - 0.5;
            widened(self.glow.at(u, place(x)[1]).map(|light| light * GLOW))
        });
        let masks: Run<Vector> =
            from_fn(|n| from_fn(|c| if n % 3 == c { 1.0 + MASK / 2.0 } else { 1.0 - MASK / 2.0 }));
        let steps: Run = from_fn(|n| n as f32);

        for (run, output) in output.chunks_mut(RUN).enumerate() {
            let x = (run * RUN) as f32;
            let (u, v): (Run, Run) =
                (from_fn(|n| place(x + steps[n])[0]), from_fn(|n| place(x + steps[n])[1]));
            let margin = |place: f32, room: f32| (0.5 - (place - 0.5).abs()) * room + 0.5;
            let inside: Run =
                from_fn(|n| between(lesser(margin(u[n], width), margin(v[n], height)), 0.0, 1.0));
            let waves: Run = from_fn(|n| wave(v[n] * lines));
            let (across, down) = (Covers::new(&u, columns, width), Covers::new(&v, picture.height(), height));
            // Blending two blocks by distance is the same as covering them with one as broad as they are.
            let blocks = Covers::new(&u, glow::WIDTH, 1.0);

            for (n, pixel) in output.iter_mut().enumerate().take(RUN) {
                let at = down.first[n] as usize * columns + across.first[n] as usize;
                let square = &picture.pixels[at..at + columns + 2];
                let colours = [square[0], square[1], square[columns], square[columns + 1]];
                let beam = |colour: u8| -> Vector {
                    let [mean, swing] = &self.beams[usize::from(colour)];
                    from_fn(|c| lesser(mean[c] + swing[c] * waves[n], 1.0))
                };
                let light = if colours == [colours[0]; 4] {
                    beam(colours[0])
                } else {
                    let line = |left, right| mix(beam(left), beam(right), across.share[n]);
                    mix(line(colours[0], colours[1]), line(colours[2], colours[3]), down.share[n])
                };
                let block = blocks.first[n] as usize;
                let scattered = mix(glows[block], glows[block + 1], blocks.share[n]);
                *pixel =
                    gamma.pixel_of_vector(from_fn(|c| (light[c] * masks[n][c] + scattered[c]) * inside[n]));
            }
        }
    }
}

/// `-cos(2π·lines)`, to within a ten-thousandth, by a polynomial fitted to a quarter of the wave.
#[inline(always)]
fn wave(lines: f32) -> f32 {
    let turn = (lines - (lines + ROUNDER - ROUNDER)).abs() - 0.25;
    turn * (6.281_28 + turn * turn * (-41.095_27 + turn * turn * 73.585_52))
}

#[inline(always)]
fn between(value: f32, least: f32, most: f32) -> f32 {
    lesser(if value > least { value } else { least }, most)
}

#[inline(always)]
fn mix(a: Vector, b: Vector, share_of_b: f32) -> Vector {
    from_fn(|c| a[c] + (b[c] - a[c]) * share_of_b)
}

fn widened([red, green, blue]: Light) -> Vector {
    [red, green, blue, 0.0]
}
