//! The search is compiled twice: for any processor, and for AVX2.

/// Which machine code searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Code {
    /// Code for any processor.
    #[cfg(test)]
    pub const PORTABLE: Code = Code {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// The fastest that this processor runs.
    pub fn best() -> Code {
        Code {
            #[cfg(target_arch = "x86_64")]
            avx2: crate::cpu::has_avx2(),
        }
    }

    /// Whether to use AVX2, and the instructions for bits that came with it.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn is_avx2(self) -> bool {
        self.avx2
    }
}
