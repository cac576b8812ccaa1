//! The wider vectors of x86 processors since 2013.

use std::{
    arch::x86_64::*,
    ops::{Add, Mul, Sub},
};

use bytemuck::cast;

use super::{Eight, LANES, Lanes, Work};

/// Only [`try_to_run`] hands this type out.
#[derive(Clone, Copy)]
struct Avx2(__m256);

/// Gives the work back if the processor lacks the instructions.
pub fn try_to_run<W: Work>(work: W) -> Option<W> {
    #[target_feature(enable = "avx2,fma")]
    fn run(work: impl Work) {
        work.run::<Avx2>();
    }
    if !is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("fma") {
        return Some(work);
    }
    // SAFETY: it has just been found to have them.
    unsafe { run(work) };
    None
}

macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: this type is used only on a processor that has the instructions, and they touch no memory.
            unsafe { $body }
        }
    )*};
}

impl Add for Avx2 {
    type Output = Self;
    methods! { fn add(self, other: Self) -> Self { Avx2(_mm256_add_ps(self.0, other.0)) } }
}

impl Sub for Avx2 {
    type Output = Self;
    methods! { fn sub(self, other: Self) -> Self { Avx2(_mm256_sub_ps(self.0, other.0)) } }
}

impl Mul for Avx2 {
    type Output = Self;
    methods! { fn mul(self, other: Self) -> Self { Avx2(_mm256_mul_ps(self.0, other.0)) } }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn of(numbers: Eight) -> Self {
        Avx2(cast(numbers))
    }

    #[inline(always)]
    fn numbers(self) -> Eight {
        cast(self.0)
    }

    methods! {
        fn splat(number: f32) -> Self { Avx2(_mm256_set1_ps(number)) }
        fn mul_add(self, factor: Self, term: Self) -> Self { Avx2(_mm256_fmadd_ps(self.0, factor.0, term.0)) }
        fn min(self, other: Self) -> Self { Avx2(_mm256_min_ps(self.0, other.0)) }
        fn max(self, other: Self) -> Self { Avx2(_mm256_max_ps(self.0, other.0)) }
        fn abs(self) -> Self { Avx2(_mm256_andnot_ps(_mm256_set1_ps(-0.0), self.0)) }
        fn sqrt(self) -> Self { Avx2(_mm256_sqrt_ps(self.0)) }

        fn packed(levels: [Self; 3]) -> [u32; LANES] {
            let red = _mm256_slli_epi32::<16>(_mm256_cvtps_epi32(levels[0].0));
            let green = _mm256_slli_epi32::<8>(_mm256_cvtps_epi32(levels[1].0));
            cast(_mm256_or_si256(_mm256_or_si256(red, green), _mm256_cvtps_epi32(levels[2].0)))
        }

        fn by_channel(pairs: [Self; LANES]) -> [[Eight; 3]; 2] {
            let [a, b, c, d, e, f, g, h] = pairs;
            let (left, right) = (transposed(a.0, b.0, c.0, d.0), transposed(e.0, f.0, g.0, h.0));
            let mut channels = [[Eight::ZERO; 3]; 2];
            for n in 0..3 {
                channels[0][n] = cast(_mm256_permute2f128_ps::<0x20>(left[n], right[n]));
                channels[1][n] = cast(_mm256_permute2f128_ps::<0x31>(left[n], right[n]));
            }
            channels
        }
    }
}

methods! {
    // The first, second and third numbers of four vectors, in each half by itself.
    fn transposed(a: __m256, b: __m256, c: __m256, d: __m256) -> [__m256; 3] {
        let (low, high) = (_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d));
        let third = _mm256_shuffle_ps::<0x44>(_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d));
        [_mm256_shuffle_ps::<0x44>(low, high), _mm256_shuffle_ps::<0xEE>(low, high), third]
    }
}
