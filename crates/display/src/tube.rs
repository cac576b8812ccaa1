//! What each pixel of the screen looks like, worked out from the physics of a picture tube.
//!
//! The beam is a Gaussian, wider where it is brighter. Repeated on every line, a Gaussian of width σ is
//! almost exactly `1 + 2·exp(-2π²σ²)·cos(2πt)`. Averaging that over an output row only scales the cosine,
//! so lines carry equal light at any size and there are no bands. No mask changes a row's light either, so
//! none can beat against the lines.

use std::f32::consts::{PI, TAU};

use coverdisk_abi::Rect;

use crate::{
    Placement,
    choice::beam_lines,
    light::{GAMMA, Light, mix},
    model::{Model, Phosphors},
    signal::Signal,
};

/// Output rows to a line from which the multisync shows each row of the picture as a line of its own.
const ROWS_FOR_FINE_LINES: f32 = 2.5;
/// The height of screen for which a slot mask's stripes are one pixel broad.
const SLOT_MASK_HEIGHT: f32 = 1080.0;

/// How strong the bridges between slots are, beside the stripes.
const SLOT_DEPTH: f32 = 0.6;

/// The two samples of the signal that an output pixel covers, along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    pub first: usize,
    pub second: usize,
    pub share_of_second: f32,
}

/// One direction of the signal: its samples, and how many of them an output pixel is broad.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub samples: usize,
    pub breadth: f32,
}

impl Axis {
    fn new(samples: usize, room: i32, least_breadth: f32) -> Axis {
        Axis { samples, breadth: (samples as f32 / room as f32).clamp(least_breadth, 1.0) }
    }

    /// For an output pixel whose middle is at `place`, from 0 to 1.
    #[inline]
    pub fn cover(self, place: f32) -> Cover {
        let Axis { samples, breadth } = self;
        let start = (place * samples as f32 - breadth / 2.0).max(0.0);
        let first = (start as usize).min(samples - 1);
        let share_of_second = ((start + breadth - (first + 1) as f32) / breadth).clamp(0.0, 1.0);
        Cover { first, second: (first + 1).min(samples - 1), share_of_second }
    }
}

/// A colour's light as `mean + swing·wave`, where the wave is 1 along the middle of a line.
#[derive(Clone, Copy, Default)]
pub struct Beam {
    pub mean: Light,
    pub swing: Light,
}

impl Beam {
    #[inline]
    pub fn light(self, wave: f32) -> Light {
        std::array::from_fn(|c| (self.mean[c] + self.swing[c] * wave).min(1.0))
    }

    /// The light in a row that covers this colour and, by `share`, the one below it.
    #[inline]
    pub fn light_above(self, lower: Beam, share: f32, wave: f32) -> Light {
        mix(self.light(wave), lower.light(wave), share)
    }
}

/// A model of tube at the size that a placement gives it.
pub struct Tube {
    pub model: Model,
    pub viewport: Rect,
    pub across: Axis,
    pub down: Axis,
    /// The beam's lines from top to bottom.
    pub lines: f32,
    /// How much of the cosine is left when each output row averages it.
    pub contrast: f32,
    /// Output pixels to a stripe of the mask.
    pub pitch: usize,
    /// How much light the bridges between the mask's slots take from one triad and give to the next.
    pub slots: f32,
    /// The mean and the swing for each level of red, green or blue.
    levels: [[f32; 2]; 256],
}

impl Tube {
    pub fn new(placement: Placement) -> Self {
        let (model, viewport) = (Model::of(placement.look, placement.mode), placement.viewport());
        let (columns, rows) = Signal::size(placement);
        let height = viewport.height as f32;
        let is_fine = model.phosphors == Phosphors::Dots && height >= ROWS_FOR_FINE_LINES * rows as f32;
        let lines = if is_fine { rows } else { rows.min(beam_lines(placement.mode) as usize) } as f32;
        // With too few rows to draw the lines evenly, they fade out.
        let rows_a_line = height / lines;
        let fade = (rows_a_line - 2.0).clamp(0.0, 1.0);
        let contrast = model.scanlines * fade * (PI / rows_a_line).sin() / (PI / rows_a_line);
        let levels = std::array::from_fn(|level| {
            let [light, ..] = GAMMA.light([level as u8; 3]);
            let width = model.beam_width[0] + (model.beam_width[1] - model.beam_width[0]) * light;
            let depth = 2.0 * (-2.0 * (PI * width).powi(2)).exp();
            let mean = light * (1.0 + (model.gain / (1.0 + depth) - 1.0) * contrast);
            [mean, mean * depth * contrast]
        });
        let has_slots = model.phosphors == Phosphors::Slots;
        Tube {
            across: Axis::new(columns, viewport.width, model.spot),
            down: Axis::new(rows, viewport.height, 0.0),
            pitch: if has_slots { (height / SLOT_MASK_HEIGHT).round().max(1.0) as usize } else { 1 },
            slots: if has_slots { SLOT_DEPTH * model.mask * fade } else { 0.0 },
            model,
            viewport,
            lines,
            contrast,
            levels,
        }
    }

    #[inline]
    pub fn beam(&self, colour: [u8; 3]) -> Beam {
        let levels = colour.map(|level| self.levels[usize::from(level)]);
        Beam { mean: levels.map(|[mean, _]| mean), swing: levels.map(|[_, swing]| swing) }
    }

    /// The beam's wave at `down` the picture, from 0 to 1.
    #[inline]
    pub fn wave(&self, down: f32) -> f32 {
        -(TAU * (down * self.lines).fract()).cos()
    }

    /// How much of each colour the mask lets through at a pixel of the viewport, but for its slots.
    pub fn mask(&self, x: usize, y: usize) -> Light {
        std::array::from_fn(|c| {
            let own = f32::from(x / self.pitch % 3 == c);
            // Half a triad along, a dot is shared between the other two colours' pixels.
            let is_shifted = self.model.phosphors == Phosphors::Dots && y % 2 == 1;
            1.0 + self.model.mask * (if is_shifted { (1.0 - own) / 2.0 } else { own } - 0.5)
        })
    }

    /// The slots' depth in a column. It is opposite in each triad and the next.
    pub fn slot_depth(&self, x: usize) -> f32 {
        if (x / self.pitch / 3).is_multiple_of(2) { self.slots } else { -self.slots }
    }

    /// How much of a pixel the picture covers, by the place in the picture that shows at its middle.
    #[inline]
    pub fn inside(&self, [u, v]: [f32; 2]) -> f32 {
        let margin = |place: f32, room: i32| place.min(1.0 - place) * room as f32;
        (0.5 + margin(u, self.viewport.width).min(margin(v, self.viewport.height))).clamp(0.0, 1.0)
    }

    /// The light at a pixel of the viewport. Only a tube with glass has `glow`. This is the plain version,
    /// which the tests hold the fast ones to.
    #[cfg(test)]
    pub fn shade(&self, signal: &Signal, glow: Option<&crate::glow::Glow>, x: usize, y: usize) -> Light {
        let Rect { width, height, .. } = self.viewport;
        let (flat, curvature) =
            ([(x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32], self.model.curvature);
        let [u, v] = crate::layout::through_glass(flat, curvature);
        let (rows, wave, from_middle) = (self.down.cover(v), self.wave(v), 2.0 * flat[0] - 1.0);
        let light_of = |row: usize| {
            // The glass bends a row of the signal as a whole, by the height of its middle.
            let down =
                ((2 * row + 1) as f32 / signal.height as f32 - 1.0) / (1.0 + curvature * from_middle.powi(2));
            let columns = self.across.cover(0.5 + 0.5 * from_middle * (1.0 + curvature * down * down));
            let [left, right] = [columns.first, columns.second].map(|x| self.beam(signal.colour(x, row)));
            let share = columns.share_of_second;
            match glow {
                Some(_) => Beam {
                    mean: mix(left.mean, right.mean, share),
                    swing: mix(left.swing, right.swing, share),
                }
                .light(wave),
                None => mix(left.light(wave), right.light(wave), share),
            }
        };
        let light = mix(light_of(rows.first), light_of(rows.second), rows.share_of_second);
        let (mask, slot) = (self.mask(x, y), 1.0 + self.slot_depth(x) * self.wave(v / 2.0));
        let scattered = glow.map_or([0.0; 3], |glow| glow.at(u, v));
        std::array::from_fn(|c| {
            (light[c] * mask[c] * slot + scattered[c] * self.model.glow).min(1.0) * self.inside([u, v])
        })
    }
}
