//! Saying why a move is bad or good.

mod at_once;
mod explanation;
mod reason;

use coverdisk_engines::{Engine, four::FourEngine, hex::HexEngine, othello::OthelloEngine, tafl::TaflEngine};

pub(crate) use at_once::oversight;
pub use at_once::winning_moves;
pub use explanation::{Explanation, Highlight, LONGEST_LINE, LONGEST_TEXT, Role};
pub use reason::Reason;

/// An engine whose game the coach can explain. All four are, so `for_game!` gives one.
pub trait Coached: Engine {}

impl Coached for FourEngine {}
impl Coached for OthelloEngine {}
impl Coached for HexEngine {}
impl Coached for TaflEngine {}
