//! The rules and notation of the four games, written once for the cartridges and the engines.
//!
//! Each game is a type that implements [`Position`]. A [`History`] is a game played from a [`Setup`],
//! and reads and writes it as one line of text.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod dispatch;
mod game;
mod history;
mod position;
mod setup;
mod verdict;

pub mod four;
pub mod hex;
pub mod othello;
pub mod tafl;

pub use game::{Game, Outcome, Side, UnknownGame};
pub use history::{BadLine, History, MAX_MOVES};
pub use position::{Move, NotAMove, Position, perft};
pub use setup::{BadSetup, RuleSet, Setup};
pub use verdict::{Verdict, chance_lost};
