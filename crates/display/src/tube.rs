//! What each pixel of the screen looks like, worked out from the physics of a picture tube.
//!
//! The beam is a Gaussian, wider where it is brighter. Repeated on every line, a Gaussian of width σ is
//! almost exactly `1 + 2·exp(-2π²σ²)·cos(2πt)`. Averaging that over an output row only scales the cosine,
//! so lines carry equal light at any size and there are no bands.

use std::f32::consts::{PI, TAU};

use coverdisk_abi::{Rect, video::COLOURS};

use crate::{
    Filter, Layout,
    layout::beam_lines,
    light::{GAMMA, Light, mix},
};

/// The beam's σ, in lines, when it is dark and when it is at full strength.
pub const BEAM_WIDTH: [f32; 2] = [0.24, 0.295];
/// Makes up for the dark gaps.
pub const GAIN: f32 = 1.2;
/// How much of the other two colours each stripe of the phosphor mask stops.
pub const MASK: f32 = 0.27;
/// How much light the glass scatters.
pub const GLOW: f32 = 0.07;

/// The two picture pixels that an output pixel covers, along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    pub first: usize,
    pub second: usize,
    pub share_of_second: f32,
}

impl Cover {
    /// For an output pixel whose middle is at `place`, from 0 to 1, with `pixels` shown in `room`.
    #[inline]
    pub fn at(place: f32, pixels: usize, room: i32) -> Cover {
        let breadth = (pixels as f32 / room as f32).min(1.0);
        let start = (place * pixels as f32 - breadth / 2.0).max(0.0);
        let first = (start as usize).min(pixels - 1);
        let share_of_second = ((start + breadth - (first + 1) as f32) / breadth).clamp(0.0, 1.0);
        Cover { first, second: (first + 1).min(pixels - 1), share_of_second }
    }
}

/// How much of the cosine is left when each output row averages it. With too few rows to draw the lines
/// evenly, they fade out.
pub fn line_contrast(layout: Layout) -> f32 {
    let rows = layout.viewport().height as f32 / beam_lines(layout.mode) as f32;
    let fade = if layout.filter == Filter::Sharp { 0.0 } else { (rows - 2.0).clamp(0.0, 1.0) };
    fade * (PI / rows).sin() / (PI / rows)
}

/// A colour's light as `mean + swing·wave`, where the wave is 1 along the middle of a line.
#[derive(Clone, Copy, Default)]
pub struct Beam {
    pub mean: Light,
    pub swing: Light,
}

/// A layout and a palette, ready to give the light at any place.
pub struct Tube {
    pub layout: Layout,
    pub viewport: Rect,
    pub beams: [Beam; COLOURS],
}

impl Tube {
    pub fn new(layout: Layout, palette: &[[u8; 3]; COLOURS]) -> Self {
        let contrast = line_contrast(layout);
        let beams = palette.map(|colour| {
            let mut beam = Beam::default();
            for (c, light) in GAMMA.light(colour).into_iter().enumerate() {
                let width = BEAM_WIDTH[0] + (BEAM_WIDTH[1] - BEAM_WIDTH[0]) * light;
                let depth = 2.0 * (-2.0 * (PI * width).powi(2)).exp();
                beam.mean[c] = light * (1.0 + (GAIN / (1.0 + depth) - 1.0) * contrast);
                beam.swing[c] = beam.mean[c] * depth * contrast;
            }
            beam
        });
        Tube { layout, viewport: layout.viewport(), beams }
    }

    /// The beam's wave at `down` the picture, from 0 to 1.
    #[inline]
    pub fn wave(&self, down: f32) -> f32 {
        -(TAU * (down * beam_lines(self.layout.mode) as f32).fract()).cos()
    }

    /// The light of one column, in a row that covers colours `upper` and `lower`.
    #[inline]
    pub fn beam(&self, upper: u8, lower: u8, share_of_lower: f32, wave: f32) -> Light {
        let light = |colour: u8| {
            let Beam { mean, swing } = self.beams[usize::from(colour)];
            std::array::from_fn(|c| (mean[c] + swing[c] * wave).min(1.0))
        };
        if upper == lower { light(upper) } else { mix(light(upper), light(lower), share_of_lower) }
    }

    /// The light at a pixel of the viewport. Only the `crt` filter has `glow`. This is the plain
    /// version, which the tests hold the fast ones to.
    #[cfg(test)]
    pub fn shade(
        &self,
        picture: &coverdisk_machine::Picture,
        glow: Option<&crate::glow::Glow>,
        x: i32,
        y: i32,
    ) -> Light {
        let (width, height) = (self.viewport.width, self.viewport.height);
        let [u, v] =
            self.layout.through_glass([(x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32]);
        let inside = (0.5 + (u.min(1.0 - u) * width as f32).min(v.min(1.0 - v) * height as f32)).min(1.0);
        if inside <= 0.0 {
            return [0.0; 3];
        }
        let (across, down) = (Cover::at(u, picture.width(), width), Cover::at(v, picture.height(), height));
        let wave = self.wave(v);
        let column = |x: usize| {
            let [upper, lower] = [down.first, down.second].map(|y| picture.pixels[y * picture.width() + x]);
            self.beam(upper, lower, down.share_of_second, wave)
        };
        let light = mix(column(across.first), column(across.second), across.share_of_second);
        let Some(glow) = glow else { return light };
        let scattered = glow.at(u, v);
        std::array::from_fn(|c| {
            let mask = if x as usize % 3 == c { 1.0 + MASK / 2.0 } else { 1.0 - MASK / 2.0 };
            (light[c] * mask + scattered[c] * GLOW) * inside
        })
    }
}
