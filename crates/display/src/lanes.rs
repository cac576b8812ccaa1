//! Arithmetic on four numbers at once, with only the instructions that every 64-bit processor and browser has.

use wide::{f32x4, i32x4};

use crate::light::Light;

pub const LANES: usize = 4;
/// Adding this to a number leaves it rounded, as a whole number in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// The nearest whole numbers.
#[inline(always)]
pub fn rounded(values: f32x4) -> f32x4 {
    values + ROUNDER - ROUNDER
}

/// The same as integers, for numbers from -0.5 to 4095.
#[inline(always)]
pub fn whole(values: f32x4) -> i32x4 {
    bytemuck::cast::<f32x4, i32x4>(values + ROUNDER) & i32x4::splat(0xFFF)
}

/// Held to no less than 0 and no more than `most`.
#[inline(always)]
pub fn between(values: f32x4, most: f32) -> f32x4 {
    values.fast_max(f32x4::ZERO).fast_min(f32x4::splat(most))
}

#[inline(always)]
pub fn mix(a: f32x4, b: f32x4, share_of_b: f32x4) -> f32x4 {
    a + (b - a) * share_of_b
}

/// `-cos(2π·turns)`, to within a ten-thousandth, by a polynomial fitted to a quarter of the wave.
#[inline(always)]
pub fn wave(turns: f32x4) -> f32x4 {
    let turn = (turns - rounded(turns)).abs() - 0.25;
    turn * (turn * turn * (turn * turn * 73.585_52 - 41.095_27) + 6.281_28)
}

/// Light as sRGB's levels, to within one, by a cubic fitted in its square root. A table can't be read four at once.
#[inline(always)]
pub fn srgb(light: f32x4) -> i32x4 {
    // At 1 the cubic would round to 256.
    let root = (light.fast_min(f32x4::splat(0.995)) + 0.0012).sqrt();
    whole(((root * 84.924_68 - 191.651_38) * root + 375.645_9) * root - 13.123_378)
}

/// One colour's red, green and blue in the first three lanes.
#[inline(always)]
pub fn widened([red, green, blue]: Light) -> f32x4 {
    f32x4::new([red, green, blue, 0.0])
}

/// From four colours to their reds, their greens and their blues.
#[inline(always)]
pub fn by_channel(colours: [f32x4; LANES]) -> [f32x4; 3] {
    let [red, green, blue, _] = f32x4::transpose(colours);
    [red, green, blue]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::light::GAMMA;

    #[test]
    fn every_level_comes_back_within_one_and_black_and_white_exactly() {
        for level in 0..=255 {
            let [back, ..] = srgb(widened(GAMMA.light([level; 3]))).to_array();
            assert!(back.abs_diff(level.into()) <= u32::from(level % 255 != 0), "{level} became {back}");
        }
    }
}
