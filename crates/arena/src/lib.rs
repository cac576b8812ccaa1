//! The engines at work away from the machine.
//!
//! [`gtp`] lets another program drive an engine, [`contest`] plays two players against each other,
//! [`review`] marks the moves of a game, and [`problem`] reads and answers positions to be solved.

#![forbid(unsafe_code)]

pub mod contest;
pub mod gtp;
pub mod problem;
pub mod review;
