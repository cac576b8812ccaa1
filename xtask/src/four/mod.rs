//! FourInaRow's chores: its opening book and its measurements.

pub mod bench;
pub mod book;
