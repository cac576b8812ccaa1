//! What a move must achieve in a puzzle or a lesson, and the proof that it does or doesn't.

mod captures;
mod exhaustive;
mod goal;
mod lines;
mod prover;

pub use captures::taken;
pub use goal::{Goal, choices};
pub use lines::{forced_win, refutation, toughest_reply};
pub use prover::Prover;

pub use crate::why::after;
