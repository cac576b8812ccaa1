//! The kernel for 64-bit Arm. One lane holds the board and the other holds it turned half way round, so that
//! the same instructions follow an axis in both directions.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::Kernel;
use crate::{
    othello::board::{Board, Cell, RAYS},
    platform::cpu::Neon,
};

const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The step along each axis, and where a disc can be trapped along it.
const AXES: [(i64, u64); 4] = [(1, INNER_COLUMNS), (8, !0), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

#[inline(always)]
fn both_ways(set: u64) -> uint64x2_t {
    cast([set, set.reverse_bits()])
}

#[inline(always)]
fn merge(lanes: uint64x2_t) -> u64 {
    let [upright, turned_round]: [u64; 2] = cast(lanes);
    upright | turned_round.reverse_bits()
}

impl Kernel for Neon {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let mut ends = both_ways(0);
        for (step, trappable) in AXES {
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe {
                let (one, two) = (vdupq_n_s64(step), vdupq_n_s64(2 * step));
                let other = vandq_u64(other, vdupq_n_u64(trappable));
                let pairs = vandq_u64(other, vshlq_u64(other, one));
                let mut run = vandq_u64(other, vshlq_u64(own, one));
                for (step, over) in [(one, other), (two, pairs), (two, pairs)] {
                    run = vorrq_u64(run, vandq_u64(over, vshlq_u64(run, step)));
                }
                ends = vorrq_u64(ends, vshlq_u64(run, one));
            }
        }
        merge(ends) & board.empty()
    }

    #[inline(always)]
    fn turned(self, board: Board, cell: Cell) -> u64 {
        let (own, other) = (both_ways(board.own), both_ways(board.other));
        let mut turned = both_ways(0);
        for axis in 0..4 {
            let ray = cast([RAYS[cell.index()].up[axis], RAYS[63 - cell.index()].up[axis]]);
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe {
                // Subtracting one marks all up to the first square that isn't the other side's.
                let stops = vbicq_u64(ray, other);
                let reach = vandq_u64(veorq_u64(stops, vsubq_u64(stops, vdupq_n_u64(1))), ray);
                turned = vorrq_u64(turned, vandq_u64(vandq_u64(reach, other), vtstq_u64(reach, own)));
            }
        }
        merge(turned)
    }
}
