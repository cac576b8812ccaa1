//! The kernel for processors with AVX-512.
//!
//! It keeps to vectors of 256 bits, which no processor slows its clock for. It gains a count of leading zeros
//! in each lane, masks, and three-way logic, into which the compiler also folds the AVX2 move finder.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Kernel, avx2::merge};
use crate::{
    othello::board::{Board, Cell, RAYS},
    platform::cpu::{Avx2, Avx512},
};

impl Kernel for Avx512 {
    #[inline(always)]
    fn with_avx2(self) -> Option<Avx2> {
        Some(self.avx2())
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.avx2().moves(board)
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
        merge(self.avx2(), turned)
    }
}
