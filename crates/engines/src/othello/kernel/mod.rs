//! Finding moves and turning discs, once for each kind of processor.
//!
//! The search is generic over [`Kernel`], and so is compiled once for each.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

use super::board::{Board, Cell};
pub(super) use crate::platform::cpu::Portable;
use crate::platform::cpu::{Instructions, Processor};

/// The rules, in one set of instructions.
pub(super) trait Kernel: Instructions {
    /// Where the side to move may play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty square `cell` turns.
    fn turned(self, board: Board, cell: Cell) -> u64;

    /// Proof that it may use AVX2, if it may.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn with_avx2(self) -> Option<crate::platform::cpu::Avx2> {
        None
    }
}

/// Work that can be done with any kernel.
pub(super) trait Job: Sized {
    type Output;

    fn run<K: Kernel>(self, kernel: K) -> Self::Output;

    /// Runs it with the kernel for `processor`.
    fn run_on(self, processor: Processor) -> Self::Output {
        match processor {
            Processor::Portable => self.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx2(kernel) => self.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx512(kernel) => self.run(kernel),
            #[cfg(target_arch = "aarch64")]
            Processor::Neon(kernel) => self.run(kernel),
            #[cfg(target_feature = "simd128")]
            Processor::Simd128(kernel) => self.run(kernel),
        }
    }
}
