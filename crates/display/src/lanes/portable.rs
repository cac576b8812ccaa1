//! The vectors that every 64-bit processor and every browser has.

use bytemuck::cast;
use wide::{f32x4, f32x8, u32x8};

use super::{Eight, LANES, Lanes, paired};

impl Lanes for f32x8 {
    #[inline(always)]
    fn of(numbers: Eight) -> Self {
        numbers
    }

    #[inline(always)]
    fn splat(number: f32) -> Self {
        f32x8::splat(number)
    }

    #[inline(always)]
    fn numbers(self) -> Eight {
        self
    }

    #[inline(always)]
    fn mul_add(self, factor: Self, term: Self) -> Self {
        self * factor + term
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.fast_min(other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.fast_max(other)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        f32x8::abs(self)
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        f32x8::sqrt(self)
    }

    #[inline(always)]
    fn packed(levels: [Self; 3]) -> [u32; LANES] {
        let byte = |c: usize| u32x8::new(levels[c].whole()) & u32x8::splat(0xFF);
        (byte(0) << 16_u32 | byte(1) << 8_u32 | byte(2)).to_array()
    }

    #[inline(always)]
    fn by_channel(pairs: [Self; LANES]) -> [[Eight; 3]; 2] {
        let [left, right]: [[[f32x4; 2]; 4]; 2] = cast(pairs);
        let half = |h: usize| {
            let left = f32x4::transpose([left[0][h], left[1][h], left[2][h], left[3][h]]);
            let right = f32x4::transpose([right[0][h], right[1][h], right[2][h], right[3][h]]);
            [paired(left[0], right[0]), paired(left[1], right[1]), paired(left[2], right[2])]
        };
        [half(0), half(1)]
    }
}
