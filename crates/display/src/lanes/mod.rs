//! Arithmetic on eight numbers at once, with the best vectors that the processor has.
//!
//! Work is written once for any [`Lanes`]. All of it must be `#[inline(always)]` and free of closures that do
//! arithmetic, or it is compiled without the instructions that it was chosen for.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "vector instructions")]
mod avx2;
mod portable;

use std::ops::{Add, Mul, Sub};

use wide::{f32x4, f32x8};

use crate::light::Light;

pub const LANES: usize = 8;
/// Adding this to a number leaves it rounded, as a whole number in the low bits.
const ROUNDER: f32 = 12_582_912.0;

/// Eight numbers in memory.
pub type Eight = f32x8;

/// Eight numbers being worked on.
pub trait Lanes: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn of(numbers: Eight) -> Self;
    fn splat(number: f32) -> Self;
    fn numbers(self) -> Eight;
    fn mul_add(self, factor: Self, term: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    /// From levels of red, green and blue, each from 0 to 255, to `0x00RRGGBB`.
    fn packed(levels: [Self; 3]) -> [u32; LANES];
    /// From eight [`paired`] colours to the reds, greens and blues of their first halves, and of their second.
    fn by_channel(pairs: [Self; LANES]) -> [[Eight; 3]; 2];

    /// `self · factor + term`.
    #[inline(always)]
    fn scaled(self, factor: f32, term: f32) -> Self {
        self.mul_add(Self::splat(factor), Self::splat(term))
    }

    #[inline(always)]
    fn between_zero_and(self, most: f32) -> Self {
        self.max(Self::splat(0.0)).min(Self::splat(most))
    }

    #[inline(always)]
    fn mix(self, other: Self, share_of_other: Self) -> Self {
        (other - self).mul_add(share_of_other, self)
    }

    #[inline(always)]
    fn rounded(self) -> Self {
        self + Self::splat(ROUNDER) - Self::splat(ROUNDER)
    }

    /// Rounded to integers. Only their low 22 bits are to be used.
    #[inline(always)]
    fn whole(self) -> [u32; LANES] {
        bytemuck::cast((self + Self::splat(ROUNDER)).numbers())
    }

    /// `-cos(2π·turns)`, to within a ten-thousandth, by a polynomial fitted to a quarter of the wave.
    #[inline(always)]
    fn wave(self) -> Self {
        let turn = (self - self.rounded()).abs() - Self::splat(0.25);
        let square = turn * turn;
        turn * square.mul_add(square.scaled(73.585_52, -41.095_27), Self::splat(6.281_28))
    }

    /// Light as sRGB's levels, to within one, by a cubic fitted in its square root. A table would be read a lane
    /// at a time.
    #[inline(always)]
    fn srgb(self) -> Self {
        // At 1 the cubic would round to 256.
        let square = self.min(Self::splat(0.995)) + Self::splat(0.0012);
        square.sqrt().mul_add(square.scaled(84.924_68, 375.645_9), square.scaled(-191.651_38, -13.123_378))
    }
}

pub trait Work {
    fn run<V: Lanes>(self);
}

#[cfg(test)]
thread_local! {
    /// Lets a test try what a lesser processor does.
    pub static ONLY_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

pub fn run(work: impl Work) {
    #[cfg(test)]
    if ONLY_PORTABLE.get() {
        return work.run::<f32x8>();
    }
    #[cfg(target_arch = "x86_64")]
    let Some(work) = avx2::try_to_run(work) else { return };
    work.run::<f32x8>();
}

/// One colour's red, green and blue, and a nought.
#[inline(always)]
pub fn widened([red, green, blue]: Light) -> f32x4 {
    f32x4::new([red, green, blue, 0.0])
}

/// Two [`widened`] colours side by side.
#[inline(always)]
pub fn paired(first: f32x4, second: f32x4) -> Eight {
    bytemuck::cast([first, second])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::light::GAMMA;

    #[test]
    fn every_level_comes_back_within_one_and_black_and_white_exactly() {
        for level in 0..=255 {
            let back = f32x8::splat(GAMMA.light([level; 3])[0]).srgb().whole()[0] as u8;
            assert!(back.abs_diff(level) <= u8::from(level % 255 != 0), "{level} became {back}");
        }
    }
}
