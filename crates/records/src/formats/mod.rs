//! A module for each format. [`brackets`] is the syntax that SGF and GGF share.

pub mod brackets;
pub mod ggf;
pub mod link;
pub mod opentafl;
pub mod pgn;
pub mod plain;
pub mod quest;
pub mod sgf;
pub mod shared_text;
pub mod tablut_log;
pub mod tafl_csv;
pub mod wthor;
