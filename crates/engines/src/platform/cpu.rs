//! Choosing vector code, and the few operations that each processor does in its own way.
//!
//! Plain code that the compiler can vectorise goes through [`Processor::enter`]. Code that is written for each set
//! of instructions matches on [`Processor`], and holds the proof that it finds there.

use std::sync::LazyLock;

/// A set of instructions. Having a value is proof that this processor runs them.
pub trait Instructions: Copy + Send + Sync {
    /// Runs `work` in a function of its own that is compiled for these instructions. Only what is inlined there
    /// gets them, so `work` and all that it calls must be `#[inline(always)]`.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// What every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Instructions for Portable {}

/// 64-bit Arm's vectors, which all code for that target may use.
#[cfg(target_arch = "aarch64")]
#[derive(Clone, Copy, Debug)]
pub struct Neon(());

#[cfg(target_arch = "aarch64")]
impl Instructions for Neon {}

/// WebAssembly's vectors. A module can't ask whether it has them, so `.cargo/config.toml` turns them on for all code.
#[cfg(target_feature = "simd128")]
#[derive(Clone, Copy, Debug)]
pub struct Simd128(());

#[cfg(target_feature = "simd128")]
impl Instructions for Simd128 {}

#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512, Vnni};

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::Instructions;

    /// AVX2, and the bit instructions that came with it.
    #[derive(Clone, Copy, Debug)]
    pub struct Avx2(());

    /// AVX-512, with its conflict detection and its shorter vectors.
    #[derive(Clone, Copy, Debug)]
    pub struct Avx512(Avx2);

    /// AVX-512 with its dot products of bytes.
    #[derive(Clone, Copy, Debug)]
    pub struct Vnni(());

    impl Avx2 {
        pub(super) fn detect() -> Option<Avx2> {
            use std::arch::is_x86_feature_detected as has;
            (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt"))
                .then_some(Avx2(()))
        }
    }

    impl Avx512 {
        pub(super) fn detect() -> Option<Avx512> {
            use std::arch::is_x86_feature_detected as has;
            Avx2::detect().filter(|_| has!("avx512f") && has!("avx512cd") && has!("avx512vl")).map(Avx512)
        }

        #[inline(always)]
        pub fn avx2(self) -> Avx2 {
            self.0
        }

        pub fn vnni(self) -> Option<Vnni> {
            use std::arch::is_x86_feature_detected as has;
            (has!("avx512bw") && has!("avx512vnni")).then_some(Vnni(()))
        }
    }

    impl Instructions for Avx2 {
        #[inline(always)]
        fn enter<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe { with_avx2(work) }
        }
    }

    impl Instructions for Avx512 {
        #[inline(always)]
        fn enter<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx512f,avx512cd,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe { with_avx512(work) }
        }
    }

    impl Instructions for Vnni {
        #[inline(always)]
        fn enter<R>(self, work: impl FnOnce() -> R) -> R {
            #[target_feature(enable = "avx512f,avx512vl,avx512bw,avx512vnni")]
            fn with_vnni<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: `self` proves that the processor has these instructions.
            unsafe { with_vnni(work) }
        }
    }
}

/// A set of instructions chosen at run time.
#[derive(Clone, Copy, Debug)]
pub enum Processor {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(Simd128),
}

impl Processor {
    /// Every set that can run here, the fastest last.
    pub fn available() -> impl Iterator<Item = Processor> {
        [
            Some(Processor::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Processor::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Processor::Avx512),
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("neon").then_some(Processor::Neon(Neon(()))),
            #[cfg(target_feature = "simd128")]
            Some(Processor::Simd128(Simd128(()))),
        ]
        .into_iter()
        .flatten()
    }

    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Processor::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Processor::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Processor::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "aarch64")]
            Processor::Neon(_) => "NEON",
            #[cfg(target_feature = "simd128")]
            Processor::Simd128(_) => "simd128",
        }
    }

    #[inline]
    pub fn fastest() -> Processor {
        static FASTEST: LazyLock<Processor> =
            LazyLock::new(|| Processor::available().last().unwrap_or(Processor::Portable));
        *FASTEST
    }

    /// [`Instructions::enter`] for plain code. It goes no further than AVX2: given AVX-512 the compiler would choose
    /// vectors of 512 bits, which slow some processors' clocks.
    #[inline(always)]
    pub fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2() {
            return avx2.enter(work);
        }
        Portable.enter(work)
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        match self {
            Processor::Portable => None,
            Processor::Avx2(avx2) => Some(avx2),
            Processor::Avx512(avx512) => Some(avx512.avx2()),
        }
    }
}

/// Starts fetching memory that will soon be read, where the processor can be asked to.
#[inline(always)]
pub fn prefetch<T>(_place: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch reads nothing, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_place.cast());
    }
}

/// The low and the high word of a product.
#[inline(always)]
pub fn wide_product(a: u64, b: u64) -> (u64, u64) {
    // WebAssembly has no instruction for this, and the compiler would call a general routine for 128 bits.
    if cfg!(target_family = "wasm") { product_by_halves(a, b) } else { a.carrying_mul(b, 0) }
}

#[inline(always)]
fn product_by_halves(a: u64, b: u64) -> (u64, u64) {
    let halves = |word: u64| (word & 0xFFFF_FFFF, word >> 32);
    let ((a_low, a_high), (b_low, b_high)) = (halves(a), halves(b));
    let (middle, carry) = halves(a_high * b_low + ((a_low * b_low) >> 32));
    (a.wrapping_mul(b), a_high * b_high + carry + ((a_low * b_high + middle) >> 32))
}

/// Mixes two words by folding the halves of their product together.
#[inline(always)]
pub fn folded_product(a: u64, b: u64) -> u64 {
    let (low, high) = wide_product(a, b);
    low ^ high
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_product_by_halves_is_the_whole_product() {
        let mut rng = fastrand::Rng::with_seed(1);
        let words: Vec<u64> =
            [0, 1, 1 << 32, u64::MAX].into_iter().chain((0..60).map(|_| rng.u64(..))).collect();
        for &a in &words {
            words.iter().for_each(|&b| assert_eq!(product_by_halves(a, b), a.carrying_mul(b, 0)));
        }
    }
}
