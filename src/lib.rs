//! The host of the Coverdisk machine, and its command line.

mod cli;
mod commands;

pub use cli::main;
