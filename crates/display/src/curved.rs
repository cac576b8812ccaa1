//! The `crt` filter, fast. The glass is worked out for four pixels at once, a pixel's three colours are
//! worked out together, and the glow once a row for each of its blocks.

use std::array::from_fn;

use coverdisk_abi::video::COLOURS;
use coverdisk_machine::Picture;
use wide::{f32x4, i32x4};

use crate::{
    glow::{self, Glow},
    layout::{CURVATURE, beam_lines},
    light::{GAMMA, Light, TOP_STEP},
    tube::{GLOW, MASK, Tube},
};

const LANES: usize = 4;
/// Adding this to a number leaves it rounded, as a whole number in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// One direction of the picture: its pixels, and how many of them an output pixel is broad.
struct Axis {
    pixels: f32,
    breadth: f32,
}

impl Axis {
    fn new(pixels: usize, room: f32) -> Axis {
        Axis { pixels: pixels as f32, breadth: (pixels as f32 / room).min(1.0) }
    }

    /// The first of the two picture pixels that each output pixel covers, and the second's share.
    #[inline(always)]
    fn cover(&self, places: f32x4) -> ([i32; LANES], [f32; LANES]) {
        let start = between(places * self.pixels - self.breadth / 2.0, self.pixels - 1.0);
        let first = start.fast_min(f32x4::splat(self.pixels - 1.5)) - 0.499_999 + ROUNDER;
        let share = between((start - (first - ROUNDER) + (self.breadth - 1.0)) * self.breadth.recip(), 1.0);
        (low_bits(first), share.to_array())
    }
}

pub struct Curved<'a> {
    tube: &'a Tube,
    picture: &'a Picture,
    glow: Glow,
    /// Each colour's mean and swing.
    beams: [[f32x4; 2]; COLOURS],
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
        let stretch = 1.0 + CURVATURE * down * down;
        let glows = self.glow_along(down, stretch);
        let stripe = |n, c| if n % 3 == c { 1.0 + MASK / 2.0 } else { 1.0 - MASK / 2.0 };
        let masks: [f32x4; LANES + 2] = from_fn(|n| widened(from_fn(|c| stripe(n, c))));
        // Blending two blocks by distance is the same as covering them with one as broad as they are.
        let axes =
            [Axis::new(columns, width), Axis::new(picture.height(), height), Axis::new(glow::WIDTH, 1.0)];

        for (run, output) in output.chunks_mut(LANES).enumerate() {
            let across = (f32x4::new([0.5, 1.5, 2.5, 3.5]) + (run * LANES) as f32) * (2.0 / width) - 1.0;
            let u = across * (stretch / 2.0) + 0.5;
            let v = (across * across * CURVATURE + 1.0) * (down / 2.0) + 0.5;
            let margin = |place: f32x4, room: f32| (0.5 - (place - 0.5).abs()) * room + 0.5;
            let inside = between(margin(u, width).fast_min(margin(v, height)), 1.0).to_array();
            let waves = wave(v * lines).to_array();
            let ((x, right), (y, lower), (block, next)) =
                (axes[0].cover(u), axes[1].cover(v), axes[2].cover(u));

            for (n, pixel) in output.iter_mut().enumerate().take(LANES) {
                let square = &picture.pixels[y[n] as usize * columns + x[n] as usize..][..columns + 2];
                let (top, bottom) = ([square[0], square[1]], [square[columns], square[columns + 1]]);
                let beam = |colour: u8| {
                    let [mean, swing] = self.beams[usize::from(colour)];
                    (mean + swing * waves[n]).fast_min(f32x4::ONE)
                };
                let light = if top == bottom && top[0] == top[1] {
                    beam(top[0])
                } else {
                    let upper = mix(beam(top[0]), beam(top[1]), right[n]);
                    mix(upper, mix(beam(bottom[0]), beam(bottom[1]), right[n]), lower[n])
                };
                let scattered = mix(glows[block[n] as usize], glows[block[n] as usize + 1], next[n]);
                let light = (light * masks[run % 3 + n] + scattered) * inside[n];
                *pixel = gamma.pixel_of_steps(low_bits(light.fast_min(f32x4::ONE) * TOP_STEP + ROUNDER));
            }
        }
    }

    /// The glow where a row crosses the middle of each column of blocks.
    fn glow_along(&self, down: f32, stretch: f32) -> [f32x4; glow::WIDTH] {
        from_fn(|block| {
            let u = (block as f32 + 0.5) / glow::WIDTH as f32;
            let across = (2.0 * u - 1.0) / stretch;
            widened(self.glow.at(u, 0.5 + 0.5 * down * (1.0 + CURVATURE * across * across))) * GLOW
        })
    }
}

/// `-cos(2π·lines)`, to within a ten-thousandth, by a polynomial fitted to a quarter of the wave.
#[inline(always)]
fn wave(lines: f32x4) -> f32x4 {
    let turn = (lines - (lines + ROUNDER - ROUNDER)).abs() - 0.25;
    turn * (turn * turn * (turn * turn * 73.585_52 - 41.095_27) + 6.281_28)
}

#[inline(always)]
fn low_bits(rounded: f32x4) -> [i32; LANES] {
    (bytemuck::cast::<f32x4, i32x4>(rounded) & i32x4::splat(0xFFF)).to_array()
}

/// Held to no less than 0 and no more than `most`.
#[inline(always)]
fn between(values: f32x4, most: f32) -> f32x4 {
    values.fast_max(f32x4::ZERO).fast_min(f32x4::splat(most))
}

#[inline(always)]
fn mix(a: f32x4, b: f32x4, share_of_b: f32) -> f32x4 {
    a + (b - a) * share_of_b
}

#[inline(always)]
fn widened([red, green, blue]: Light) -> f32x4 {
    f32x4::new([red, green, blue, 0.0])
}
