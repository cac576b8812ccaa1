//! Othello, the game of Turn Up.
//!
//! [`Othello`] is a position with its colours and its turn. [`bits`] holds the two rules underneath it, which
//! moves exist and what they turn, on bare sets of squares.

pub mod bits;
mod notation;
mod position;
mod squares;

pub use notation::Move;
pub use position::{Illegal, Othello};
pub use squares::{Square, Squares};

#[cfg(test)]
mod tests;
