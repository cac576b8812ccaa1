//! What this processor can do beyond the x86-64 baseline.

use std::{arch::is_x86_feature_detected as has, sync::LazyLock};

/// Whether it has AVX2, and the instructions for bits that came with it.
#[inline]
pub(crate) fn has_avx2() -> bool {
    static FOUND: LazyLock<bool> =
        LazyLock::new(|| has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt"));
    *FOUND
}
