//! What the engines' networks are made of. Only the trainers use it from outside, and it may change with any release.
//!
//! A network gives the same bits on every processor: most of its work is in whole numbers, and the rest is added up in
//! one fixed order.

mod dot;
mod layer;
mod reader;
mod sparse;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    dot::Dot,
    layer::{ByteLayer, RUN},
    reader::Reader,
};
pub use self::{
    layer::Layer,
    sparse::{HIDDEN, SparseNetwork, total},
};
use crate::platform::cpu::Processor;

/// Evaluates an expression with `$dot` as the [`Dot`] of a processor, in a function compiled for it.
macro_rules! with_dot {
    ($processor:expr, $dot:ident => $body:expr) => {{
        use $crate::platform::cpu::{Portable, Processor};
        match $processor {
            Processor::Portable => $crate::network::with_dot!(@enter Portable, $dot => $body),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx2(avx2) => $crate::network::with_dot!(@enter avx2, $dot => $body),
            #[cfg(target_arch = "x86_64")]
            Processor::Avx512(avx512) => $crate::network::with_dot!(@enter avx512.avx2(), $dot => $body),
            #[cfg(target_arch = "aarch64")]
            Processor::Neon(neon) => $crate::network::with_dot!(@enter neon, $dot => $body),
            #[cfg(target_feature = "simd128")]
            Processor::Simd128(simd) => $crate::network::with_dot!(@enter simd, $dot => $body),
        }
    }};
    (@enter $instructions:expr, $dot:ident => $body:expr) => {{
        let $dot = $instructions;
        $crate::platform::cpu::Instructions::enter($dot, #[inline(always)] move || $body)
    }};
}
pub(crate) use with_dot;

/// Runs `work` with the processor's vector instructions. It and all that it calls must be `#[inline(always)]`.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    Processor::fastest().enter(work)
}

/// Sets what is below 0 to 0.
#[inline(always)]
pub fn rectify(values: &mut [f32]) {
    for value in values {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
}
