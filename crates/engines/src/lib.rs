//! The computer players and solvers: one folder a game, beside what their searches share.
//!
//! Every player is an [`Engine`]: it takes a [`Request`], publishes [`Report`]s through a [`Control`]
//! while it works, and stops when that is cancelled.

mod control;
mod dispatch;
mod engine;
mod limits;
mod platform;
mod report;

pub mod four;
pub mod hex;
#[doc(hidden)]
pub mod network;
pub mod othello;
pub mod tafl;

pub use control::Control;
pub use dispatch::data_files;
pub use engine::{Budget, Engine, MoveOf, Options, Purpose, Request, Solution, SolveOptions, Solver};
pub use platform::files::{BadDataFile, DataFile};
#[doc(hidden)]
pub use platform::threads::with_helpers;
pub use report::{MoveValue, Proof, Report, TraceStep, Value};
