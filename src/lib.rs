//! The host of the Coverdisk machine, and its command line.

mod cli;
mod commands;
mod disk;

pub use cli::main;
pub use disk::disk;
