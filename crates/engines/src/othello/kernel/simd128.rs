//! The kernel for WebAssembly. One lane holds the board and the other holds it upside down, so that the same
//! instructions follow the columns and diagonals both ways. The rows are followed in plain words.

use std::arch::wasm32::*;

use super::Kernel;
use crate::{
    othello::board::{Board, Cell, RAYS},
    platform::cpu::Simd128,
};

const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

#[inline(always)]
fn flip_second_lane(lanes: v128) -> v128 {
    u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(lanes, lanes)
}

#[inline(always)]
fn both_ways(set: u64) -> v128 {
    flip_second_lane(u64x2_splat(set))
}

#[inline(always)]
fn merge(lanes: v128) -> u64 {
    let upright = flip_second_lane(lanes);
    u64x2_extract_lane::<0>(upright) | u64x2_extract_lane::<1>(upright)
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
        let mut ends = u64x2_splat(0);
        for (step, other) in [(8, other), (7, inner), (9, inner)] {
            let pairs = v128_and(other, u64x2_shl(other, step));
            let mut run = v128_and(other, u64x2_shl(own, step));
            for (step, over) in [(step, other), (2 * step, pairs), (2 * step, pairs)] {
                run = v128_or(run, v128_and(over, u64x2_shl(run, step)));
            }
            ends = v128_or(ends, u64x2_shl(run, step));
        }

        // To the right, a carry runs through the other side's discs.
        let inner = board.other & INNER_COLUMNS;
        let right = inner + (inner & board.own << 1);
        let (pairs, mut left) = (inner & inner >> 1, inner & board.own >> 1);
        for (step, over) in [(1, inner), (2, pairs), (2, pairs)] {
            left |= over & left >> step;
        }
        (merge(ends) | right | left >> 1) & board.empty()
    }

    #[inline(always)]
    fn turned(self, board: Board, cell: Cell) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let (rays, flipped_rays) = (&RAYS[cell.index()], &RAYS[cell.index() ^ 56]);
        let mut turned = u64x2_splat(0);
        for axis in 0..4 {
            // Subtracting one marks all up to the first square that isn't the other side's.
            let ray = u64x2(rays.up[axis], flipped_rays.up[axis]);
            let stops = v128_andnot(ray, other);
            let reach = v128_and(v128_xor(stops, u64x2_add(stops, u64x2_splat(!0))), ray);
            let run = v128_andnot(reach, own);
            turned = v128_or(turned, v128_andnot(run, u64x2_eq(run, reach)));
        }

        let stops = rays.down[0] & !board.other;
        let reach = rays.down[0] & !(u64::MAX >> 1).wrapping_shr(stops.leading_zeros());
        merge(turned) | if reach & board.own != 0 { reach & board.other } else { 0 }
    }
}
