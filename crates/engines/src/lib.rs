//! The computer players and solvers: one folder a game, beside what their searches share.
//!
//! Every player is an [`Engine`]: it takes a [`Request`], publishes [`Report`]s through a [`Control`]
//! while it works, and stops when that is cancelled.

mod control;
#[cfg(target_arch = "x86_64")]
mod cpu;
mod dispatch;
mod engine;
mod limits;
mod memory;
mod report;
mod threads;

pub mod four;
pub mod hex;
pub mod othello;
pub mod tafl;

pub use control::Control;
pub use engine::{Budget, Engine, MoveOf, Options, Purpose, Request, Solution, SolveOptions, Solver};
pub use report::{MoveValue, Proof, Report, TraceStep, Value};
