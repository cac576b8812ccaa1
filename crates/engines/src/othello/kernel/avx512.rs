//! The kernel for processors with AVX-512.
//!
//! It keeps to vectors of 256 bits, which no processor slows its clock for. It gains a count of leading zeros
//! in each lane, masks, and three-way logic, into which the compiler also folds the AVX2 move finder.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Kernel, avx2::Avx2};
use crate::othello::board::{Board, Cell, RAYS};

/// Proof that the processor has AVX-512, with its conflict detection and its shorter vectors.
#[derive(Clone, Copy, Debug)]
pub(in crate::othello) struct Avx512(Avx2);

impl Avx512 {
    pub(super) fn detect() -> Option<Avx512> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vl");
        Avx2::detect().filter(|_| found).map(Avx512)
    }
}

#[target_feature(enable = "avx512f,avx512cd,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { with_avx512(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn turned(self, board: Board, cell: Cell) -> u64 {
        let rays = &RAYS[cell.index()];
        // SAFETY: `self` proves that the processor has these instructions.
        let turned = unsafe {
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_set1_epi64x(board.other as i64);
            let ones = _mm256_set1_epi64x(-1);

            // Each way, `reach` is the ray as far as its first square that isn't the other side's.
            let ray = cast(rays.up);
            let stops = _mm256_andnot_si256(other, ray);
            let reach = _mm256_and_si256(_mm256_xor_si256(stops, _mm256_add_epi64(stops, ones)), ray);
            let up = _mm256_maskz_and_epi64(_mm256_test_epi64_mask(reach, own), reach, other);

            let ray = cast(rays.down);
            let stops = _mm256_andnot_si256(other, ray);
            let beyond = _mm256_srlv_epi64(_mm256_set1_epi64x(i64::MAX), _mm256_lzcnt_epi64(stops));
            let reach = _mm256_andnot_si256(beyond, ray);
            let down = _mm256_maskz_and_epi64(_mm256_test_epi64_mask(reach, own), reach, other);
            _mm256_or_si256(up, down)
        };
        self.0.merge(turned)
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        self.0.prefetch(place);
    }
}
