//! The network's units while a position's rows are added up: in plain arrays, or in AVX2's vectors.

use super::patterns::reflect_corner;

/// Units come in groups of this many.
pub const GROUP: usize = 8;

/// A number for each unit: of the board's two groups, and then of each corner's.
pub type Units<T> = [[T; GROUP]; 6];

/// Only the first group counts when it is below 0.
const FLOORS: Units<i16> = [[i16::MIN; GROUP], [0; GROUP], [0; GROUP], [0; GROUP], [0; GROUP], [0; GROUP]];

/// What a slot adds to the units. It fills one cache line.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Row {
    pub board: [[i16; GROUP]; 2],
    pub corners: [[i8; GROUP]; 4],
}

/// Units in one form or another.
pub trait Sums: Copy {
    fn plus_row(self, row: &Row) -> Self;

    /// Adds `other`, with its corners moved by a symmetry of the board.
    fn plus_reflected<const SYMMETRY: u8>(self, other: Self) -> Self;

    /// The total of the units by these `weights`.
    fn output(self, weights: &Units<i16>) -> i32;
}

impl Sums for Units<i16> {
    #[inline(always)]
    fn plus_row(self, row: &Row) -> Self {
        let corner = |corner: usize| add(self[2 + corner], row.corners[corner]);
        [add(self[0], row.board[0]), add(self[1], row.board[1]), corner(0), corner(1), corner(2), corner(3)]
    }

    #[inline(always)]
    fn plus_reflected<const SYMMETRY: u8>(mut self, other: Self) -> Self {
        for (from, to) in [0, 1, 2, 3, 4, 5].into_iter().zip(const { places(SYMMETRY) }) {
            self[to] = add(self[to], other[from]);
        }
        self
    }

    #[inline(always)]
    fn output(self, weights: &Units<i16>) -> i32 {
        let units = self.as_flattened().iter().zip(FLOORS.as_flattened()).zip(weights.as_flattened());
        units.fold(0, |total, ((&unit, &floor), &weight)| {
            total.wrapping_add(i32::from(unit.max(floor)) * i32::from(weight))
        })
    }
}

#[inline(always)]
fn add(mut sums: [i16; GROUP], more: [impl Copy + Into<i16>; GROUP]) -> [i16; GROUP] {
    for lane in 0..GROUP {
        sums[lane] = sums[lane].wrapping_add(more[lane].into());
    }
    sums
}

/// Where a symmetry takes each group.
const fn places(symmetry: u8) -> [usize; 6] {
    let (mut places, mut corner) = ([0, 1, 0, 0, 0, 0], 0);
    while corner < 4 {
        places[2 + corner as usize] = 2 + reflect_corner(corner, symmetry) as usize;
        corner += 1;
    }
    places
}

#[cfg(target_arch = "x86_64")]
pub use x86::Vectors;

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::{Zeroable, cast};

    use super::{FLOORS, Row, Sums, Units};
    use crate::platform::cpu::Avx2;

    /// The board's units, the top corners' and the bottom corners'.
    #[derive(Clone, Copy)]
    pub struct Vectors([__m256i; 3]);

    impl Vectors {
        #[inline(always)]
        pub fn zeros(_proof: Avx2) -> Vectors {
            Vectors(Zeroable::zeroed())
        }

        #[inline(always)]
        fn plus(self, [board, top, bottom]: [__m256i; 3]) -> Vectors {
            // SAFETY: `self` was made from proof that the processor has AVX2.
            Vectors(unsafe {
                [
                    _mm256_add_epi16(self.0[0], board),
                    _mm256_add_epi16(self.0[1], top),
                    _mm256_add_epi16(self.0[2], bottom),
                ]
            })
        }
    }

    impl Sums for Vectors {
        #[inline(always)]
        fn plus_row(self, row: &Row) -> Self {
            let [top, bottom]: [__m128i; 2] = cast(row.corners);
            // SAFETY: as above.
            self.plus(unsafe { [cast(row.board), _mm256_cvtepi8_epi16(top), _mm256_cvtepi8_epi16(bottom)] })
        }

        #[inline(always)]
        fn plus_reflected<const SYMMETRY: u8>(self, Vectors([board, mut top, mut bottom]): Self) -> Self {
            // SAFETY: as above.
            unsafe {
                if SYMMETRY & 1 != 0 {
                    (top, bottom) =
                        (_mm256_permute4x64_epi64::<0x4E>(top), _mm256_permute4x64_epi64::<0x4E>(bottom));
                }
                if SYMMETRY & 2 != 0 {
                    (top, bottom) = (bottom, top);
                }
                if SYMMETRY & 4 != 0 {
                    (top, bottom) = (
                        _mm256_permute2x128_si256::<0x20>(top, bottom),
                        _mm256_permute2x128_si256::<0x31>(top, bottom),
                    );
                }
            }
            self.plus([board, top, bottom])
        }

        #[inline(always)]
        fn output(self, weights: &Units<i16>) -> i32 {
            let [floors, weights]: [[__m256i; 3]; 2] = [cast(FLOORS), cast(*weights)];
            let mut totals = Zeroable::zeroed();
            for part in 0..3 {
                // SAFETY: as above.
                totals = unsafe {
                    let units = _mm256_max_epi16(self.0[part], floors[part]);
                    _mm256_add_epi32(totals, _mm256_madd_epi16(units, weights[part]))
                };
            }
            cast::<_, [i32; 8]>(totals).into_iter().fold(0, i32::wrapping_add)
        }
    }
}
