//! Tablut, the game of Hneftafl, under both [rule sets](crate::RuleSet).
//!
//! A [`Board`] is a light copyable value that knows how pieces move and take. A [`Tafl`] is a board with
//! enough of its past to judge repetition, and checks every move that it is given.

mod board;
mod diagram;
mod layout;
mod moves;
mod position;
mod square;
mod squares;
#[cfg(test)]
mod tests;

pub use board::{Board, Piece};
pub use layout::{CAMPS, EDGE};
pub use moves::{Illegal, Move};
pub use position::{Ending, Tafl};
pub use square::{Direction, Square};
pub use squares::Squares;
