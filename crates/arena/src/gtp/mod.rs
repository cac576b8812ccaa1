//! The Go Text Protocol, version 2, for all four games.

mod analysis;
mod board;
pub(crate) mod client;
mod clock;
mod framing;
mod server;
pub(crate) mod words;

pub use server::{Server, Settings};
