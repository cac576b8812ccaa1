//! The one operation that a network spends its time in, for each set of instructions.

use bytemuck::{Pod, cast};

use crate::platform::cpu::{Instructions, Portable};

/// Dot products of four bytes, in each 32-bit lane of a vector.
///
/// Most processors are quicker if a lane is kept as two sums of 16 bits, one for each pair of bytes. The caller must
/// [`widen`](Dot::widen) them before either overflows.
pub trait Dot: Instructions {
    type Vector: Pod;

    /// The same four bytes in every lane.
    fn splat(self, bytes: i32) -> Self::Vector;

    /// Adds to each lane of `sums` the products of its four `inputs`, from 0 to 127, and its four signed `weights`.
    fn add_products(self, sums: Self::Vector, inputs: Self::Vector, weights: Self::Vector) -> Self::Vector;

    /// Adds `sums` to `totals`, whose lanes are plain numbers.
    fn widen(self, totals: Self::Vector, sums: Self::Vector) -> Self::Vector;
}

/// Wraps a vector type that bytemuck doesn't know.
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
macro_rules! plain_data {
    ($name:ident, $vector:ty) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name($vector);

        // SAFETY: a vector of integers has no padding, and any bits are a value of it.
        unsafe impl bytemuck::Zeroable for $name {}
        // SAFETY: as above.
        unsafe impl bytemuck::Pod for $name {}
    };
}

impl Dot for Portable {
    type Vector = [i16; 8];

    #[inline(always)]
    fn splat(self, bytes: i32) -> [i16; 8] {
        cast([bytes; 4])
    }

    #[inline(always)]
    fn add_products(self, mut sums: [i16; 8], inputs: [i16; 8], weights: [i16; 8]) -> [i16; 8] {
        for pair in 0..8 {
            let low = (inputs[pair] & 0xFF).wrapping_mul(weights[pair] << 8 >> 8);
            let high = (inputs[pair] >> 8).wrapping_mul(weights[pair] >> 8);
            sums[pair] = sums[pair].wrapping_add(low).wrapping_add(high);
        }
        sums
    }

    #[inline(always)]
    fn widen(self, totals: [i16; 8], sums: [i16; 8]) -> [i16; 8] {
        let mut totals: [i32; 4] = cast(totals);
        for lane in 0..4 {
            totals[lane] += i32::from(sums[2 * lane]) + i32::from(sums[2 * lane + 1]);
        }
        cast(totals)
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::Dot;
    use crate::platform::cpu::{Avx2, Vnni};

    impl Dot for Avx2 {
        type Vector = __m256i;

        #[inline(always)]
        fn splat(self, bytes: i32) -> __m256i {
            // SAFETY: `self` proves that the processor has AVX2.
            unsafe { _mm256_set1_epi32(bytes) }
        }

        #[inline(always)]
        fn add_products(self, sums: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
            // A plain sum would let the compiler reorder the additions, and run out of registers.
            // SAFETY: as above.
            unsafe { _mm256_adds_epi16(sums, _mm256_maddubs_epi16(inputs, weights)) }
        }

        #[inline(always)]
        fn widen(self, totals: __m256i, sums: __m256i) -> __m256i {
            // SAFETY: as above.
            unsafe { _mm256_add_epi32(totals, _mm256_madd_epi16(sums, _mm256_set1_epi16(1))) }
        }
    }

    plain_data!(Wide, __m512i);

    impl Dot for Vnni {
        type Vector = Wide;

        #[inline(always)]
        fn splat(self, bytes: i32) -> Wide {
            // SAFETY: `self` proves that the processor has AVX-512 and its dot products.
            Wide(unsafe { _mm512_set1_epi32(bytes) })
        }

        #[inline(always)]
        fn add_products(self, sums: Wide, inputs: Wide, weights: Wide) -> Wide {
            // SAFETY: as above.
            Wide(unsafe { _mm512_dpbusd_epi32(sums.0, inputs.0, weights.0) })
        }

        #[inline(always)]
        fn widen(self, totals: Wide, sums: Wide) -> Wide {
            // SAFETY: as above.
            Wide(unsafe { _mm512_add_epi32(totals.0, sums.0) })
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;

    use super::{Dot, cast};
    use crate::platform::cpu::Neon;

    impl Dot for Neon {
        type Vector = int16x8_t;

        #[inline(always)]
        fn splat(self, bytes: i32) -> int16x8_t {
            cast([bytes; 4])
        }

        #[inline(always)]
        fn add_products(self, sums: int16x8_t, inputs: int16x8_t, weights: int16x8_t) -> int16x8_t {
            let (inputs, weights): (int8x16_t, int8x16_t) = (cast(inputs), cast(weights));
            // SAFETY: `self` proves that the processor has NEON.
            unsafe {
                let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
                vaddq_s16(sums, vpaddq_s16(low, vmull_high_s8(inputs, weights)))
            }
        }

        #[inline(always)]
        fn widen(self, totals: int16x8_t, sums: int16x8_t) -> int16x8_t {
            // SAFETY: as above.
            cast(unsafe { vpadalq_s16(cast(totals), sums) })
        }
    }
}

#[cfg(target_feature = "simd128")]
mod wasm {
    use std::arch::wasm32::*;

    use super::Dot;
    use crate::platform::cpu::Simd128;

    plain_data!(Lanes, v128);

    impl Dot for Simd128 {
        type Vector = Lanes;

        #[inline(always)]
        fn splat(self, bytes: i32) -> Lanes {
            Lanes(i32x4_splat(bytes))
        }

        /// Bytes can't be multiplied, so the even ones and the odd are widened apart. A tile widens each vector once.
        #[inline(always)]
        fn add_products(self, Lanes(sums): Lanes, Lanes(inputs): Lanes, Lanes(weights): Lanes) -> Lanes {
            let even = i16x8_mul(v128_and(inputs, i16x8_splat(0xFF)), i16x8_shr(i16x8_shl(weights, 8), 8));
            let odd = i16x8_mul(u16x8_shr(inputs, 8), i16x8_shr(weights, 8));
            Lanes(i16x8_add_sat(sums, i16x8_add(even, odd)))
        }

        #[inline(always)]
        fn widen(self, Lanes(totals): Lanes, Lanes(sums): Lanes) -> Lanes {
            Lanes(i32x4_add(totals, i32x4_extadd_pairwise_i16x8(sums)))
        }
    }
}
