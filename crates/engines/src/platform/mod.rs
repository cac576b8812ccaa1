//! All that the engines need of the system: its clock, memory, threads and processor, and their own data files.
//!
//! Nothing outside this folder asks which system it is on. In a browser there is one thread, memory is scarce, and
//! the data files are fetched when they are needed.

pub(crate) mod cpu;
pub(crate) mod files;
pub(crate) mod memory;
pub(crate) mod threads;

#[cfg(not(target_family = "wasm"))]
pub(crate) use std::time::Instant;

#[cfg(target_family = "wasm")]
pub(crate) use web_time::Instant;
