//! Finding moves and turning discs, once for each kind of processor.
//!
//! The search is generic over [`Kernel`], and so is compiled once for each. [`Processor`] picks one at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

pub(super) use portable::Portable;

use super::board::{Board, Cell};

/// One way to apply the rules. Having a value is proof that this processor can run it.
pub(super) trait Kernel: Copy + Send + Sync {
    /// Runs `work` in a function of its own that is compiled for this kernel's instructions. Only what is
    /// inlined there gets them, so `work` and all that it calls must be `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// Where the side to move may play.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on the empty square `cell` turns.
    fn turned(self, board: Board, cell: Cell) -> u64;

    /// Starts fetching memory that will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}
}

/// Work that can be done with any kernel.
pub(super) trait Job {
    type Output;

    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// A kernel chosen at run time.
#[derive(Clone, Copy, Debug)]
pub(super) enum Processor {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
}

impl Processor {
    /// Every kernel that can run here, the fastest last.
    pub fn available() -> impl Iterator<Item = Processor> {
        [
            Some(Processor::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Processor::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Processor::Avx512),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Processor::Neon),
        ]
        .into_iter()
        .flatten()
    }

    pub fn fastest() -> Processor {
        Processor::available().last().unwrap_or(Processor::Portable)
    }

    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Processor::Portable => job.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx2(kernel) => job.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx512(kernel) => job.run(kernel),
            #[cfg(target_arch = "aarch64")]
            Processor::Neon(kernel) => job.run(kernel),
        }
    }
}
