//! The machine with everything plugged in but a screen: the disk of cartridges, the engines, and storage.
//!
//! The window, the terminal, the monitor and [scripts](script) all drive one [`Console`].

mod console;
mod disk;
mod host;
mod input;
mod options;
pub mod script;
pub mod storage;
mod thinker;

pub use console::Console;
pub use disk::{Cartridge, Disk};
pub use input::Input;
pub use options::{Options, Thinking};
