//! What the formats of one game have in common.

pub mod hex;
pub mod othello;
pub mod tafl;
