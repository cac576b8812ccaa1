//! The kernel for x86-64 since 2013. Each of a vector's four lanes follows one axis of the board.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::Kernel;
use crate::{
    othello::board::{Board, Cell, RAYS},
    platform::cpu::Avx2,
};

const STEPS: [u64; 4] = [1, 8, 7, 9];
const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// Where a disc can be trapped along each axis without the run wrapping round the board.
const TRAPPABLE: [u64; 4] = [INNER_COLUMNS, !0, INNER_COLUMNS, INNER_COLUMNS];

/// The four lanes laid over each other.
#[inline(always)]
pub(super) fn merge(_proof: Avx2, lanes: __m256i) -> u64 {
    // SAFETY: `_proof` shows that the processor has these instructions.
    unsafe {
        let two = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn with_avx2(self) -> Option<Avx2> {
        Some(self)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves that the processor has these instructions.
        let ends = unsafe {
            let (one, two) = (cast(STEPS), _mm256_slli_epi64::<1>(cast(STEPS)));
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_and_si256(_mm256_set1_epi64x(board.other as i64), cast(TRAPPABLE));
            let pairs_up = _mm256_and_si256(other, _mm256_sllv_epi64(other, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            let mut up = _mm256_and_si256(other, _mm256_sllv_epi64(own, one));
            let mut down = _mm256_and_si256(other, _mm256_srlv_epi64(own, one));
            for (step, over_up, over_down) in
                [(one, other, other), (two, pairs_up, pairs_down), (two, pairs_up, pairs_down)]
            {
                up = _mm256_or_si256(up, _mm256_and_si256(over_up, _mm256_sllv_epi64(up, step)));
                down = _mm256_or_si256(down, _mm256_and_si256(over_down, _mm256_srlv_epi64(down, step)));
            }
            _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one))
        };
        merge(self, ends) & board.empty()
    }

    #[inline(always)]
    fn turned(self, board: Board, cell: Cell) -> u64 {
        let rays = &RAYS[cell.index()];
        // SAFETY: `self` proves that the processor has these instructions.
        let turned = unsafe {
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_set1_epi64x(board.other as i64);

            // Upwards, subtracting one marks all up to the first square that isn't the other side's.
            let ray = cast(rays.up);
            let stops = _mm256_andnot_si256(other, ray);
            let reach = _mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1)));
            let reach = _mm256_and_si256(reach, ray);
            let run = _mm256_andnot_si256(own, reach);
            let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run);

            // Downwards there is no borrow to help, so each stop masks the rest of its ray.
            let ray = cast(rays.down);
            let mut beyond = _mm256_andnot_si256(other, ray);
            let steps = cast(STEPS);
            for step in [steps, _mm256_slli_epi64::<1>(steps), _mm256_slli_epi64::<2>(steps)] {
                beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, step));
            }
            let run = _mm256_andnot_si256(beyond, ray);
            let anchor = _mm256_and_si256(_mm256_srlv_epi64(run, steps), _mm256_and_si256(own, ray));
            let down = _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, _mm256_setzero_si256()), run);
            _mm256_or_si256(up, down)
        };
        merge(self, turned)
    }
}
