//! Othello in Portable Game Notation, as PlayOK, FlyOrDie, Edax and the WTHOR conversions write it.
//!
//! Black is named first in a result, so `1-0` is a win for black.

mod fen;
mod reader;
mod tokens;
mod writer;

pub use reader::read;
pub use tokens::{has_only_moves, starts_here};
pub use writer::write;
