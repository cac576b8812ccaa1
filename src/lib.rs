//! The host of the Coverdisk machine, and its command line.

mod cli;
mod commands;
mod disk;
mod live;
mod settings;
mod sound;
mod terminal;

pub use cli::main;
pub use disk::disk;
