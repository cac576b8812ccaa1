//! The host of the Coverdisk machine, and its command line.

mod cli;
mod commands;
mod disk;
#[cfg(feature = "window")]
mod gamepad;
#[cfg_attr(not(feature = "window"), allow(dead_code, reason = "only the window has keys for some of it"))]
mod live;
#[cfg(feature = "window")]
mod monitor;
mod opened;
mod settings;
mod signals;
mod sound;
mod stderr;
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use cli::main;
pub use disk::disk;
