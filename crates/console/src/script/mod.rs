//! Scripts: playing the machine by written commands, one a line.

mod command;
mod compat;
mod runner;
mod soundtrack;
mod target;

pub use command::{Command, MAX_LINE_BYTES, Statement};
pub use runner::{Camera, Runner, ScriptError};
pub use target::Target;
