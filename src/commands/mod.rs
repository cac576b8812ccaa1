//! One file a command. Each has its `Args` and a `run` that takes them.
//!
//! Commands write with `writeln!(io::stdout(), ..)?`, since `println!` panics at a closed pipe.

pub mod backup;
pub mod contest;
pub mod convert;
pub mod describe;
pub mod engine;
pub mod flags;
pub mod games;
pub mod input;
pub mod monitor;
pub mod new;
pub mod perft;
pub mod play;
mod progress;
pub mod puzzles;
pub mod replay;
pub mod review;
pub mod run;
pub mod seal;
pub mod serve;
pub mod solve;
pub mod start;

/// The errors that don't end in a message and exit status 1, as all others do.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The arguments don't fit together: exit status 2.
    #[error("{0}")]
    Usage(String),
    /// Bad input was reported as it was met: exit status 1, and nothing more to say.
    #[error("some of the input was bad")]
    Reported,
}
