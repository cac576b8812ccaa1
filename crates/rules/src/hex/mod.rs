//! Hex: blue ([`Side::First`](crate::Side)) joins the top row to the bottom, red the left column to the right.

mod notation;
mod position;
#[cfg(test)]
mod tests;

pub use notation::{Cell, MAX_SIZE, MIN_SIZE, Move};
pub use position::{Hex, Illegal};
