//! The host of the Coverdisk machine, and its command line.

mod cli;
mod commands;
mod disk;
#[cfg(feature = "window")]
mod monitor;
mod native;
mod signals;
mod sound;
mod stderr;
mod terminal;
#[cfg(feature = "window")]
mod window;
#[cfg(windows)]
mod windows;

pub use cli::main;
pub use disk::disk;
