//! The machine with everything plugged in but a screen: the disk of cartridges, the engines, and storage.
//!
//! The window, the terminal, the monitor and [scripts](script) all drive one [`Console`].

mod animation;
mod console;
mod disk;
mod host;
mod input;
mod options;
mod rewind;
pub mod script;
mod snapshot;
pub mod storage;
mod thinker;

pub use animation::Animation;
pub use console::Console;
pub use disk::{Cartridge, Disk};
pub use input::Input;
pub use options::{Options, Thinking};
pub use rewind::Rewind;
pub use snapshot::{BadSnapshot, Snapshot};
