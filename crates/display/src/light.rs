//! Light adds up only in linear units, so colours are taken out of sRGB and put back.

use std::sync::LazyLock;

/// Red, green and blue, in linear light from 0 to 1.
pub type Light = [f32; 3];

/// Enough that the darkest steps of sRGB stay apart.
const STEPS: usize = 4096;
/// The step that is white.
const TOP_STEP: f32 = (STEPS - 1) as f32;

pub struct Gamma {
    to_linear: [f32; 256],
    to_srgb: [u8; STEPS],
}

pub static GAMMA: LazyLock<Gamma> = LazyLock::new(|| Gamma {
    to_linear: std::array::from_fn(|n| match n as f32 / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    }),
    to_srgb: std::array::from_fn(|n| {
        let value = match n as f32 / TOP_STEP {
            dark @ ..=0.003_130_8 => dark * 12.92,
            light => 1.055 * light.powf(1.0 / 2.4) - 0.055,
        };
        (value * 255.0).round() as u8
    }),
});

impl Gamma {
    #[inline]
    pub fn light(&self, colour: [u8; 3]) -> Light {
        colour.map(|channel| self.to_linear[usize::from(channel)])
    }

    /// As `0x00RRGGBB`. Light beyond white is lost.
    #[inline]
    pub fn pixel(&self, light: Light) -> u32 {
        let channel =
            |c: usize| u32::from(self.to_srgb[((light[c] * TOP_STEP + 0.5) as usize).min(STEPS - 1)]);
        channel(0) << 16 | channel(1) << 8 | channel(2)
    }
}

#[inline]
pub fn channels(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

#[inline]
pub fn mix(a: Light, b: Light, share_of_b: f32) -> Light {
    std::array::from_fn(|c| a[c] + (b[c] - a[c]) * share_of_b)
}
