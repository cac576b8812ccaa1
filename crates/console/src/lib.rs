//! The machine with everything plugged in but a screen: the disk of cartridges, the engines, and storage.
//!
//! Every front end and every [script](script) drives one [`Console`]. It is handed a [`Platform`], and
//! touches no file, thread or clock but through that. [`Console::new`] uses this computer's own.

#![forbid(unsafe_code)]

mod animation;
mod backup;
mod coaching;
mod console;
mod disk;
mod host;
mod input;
mod library;
mod modem;
mod native;
mod options;
mod platform;
mod recorder;
mod rewind;
mod saves;
pub mod script;
mod search;
mod snapshot;
pub mod storage;

pub use animation::Animation;
pub use backup::{Backup, BadBackup};
pub use console::Console;
pub use disk::{Cartridge, Disk};
pub use input::Input;
pub use library::{Catalogue, ClipboardCommand, ListedGame, OpenedGames};
#[doc(hidden)]
pub use modem::Modem;
pub use options::{Options, Thinking};
pub use platform::{Clock, Platform};
pub use rewind::Rewind;
pub use saves::Displacement;
pub use search::{BlockingSearch, InlineSearcher, Searcher};
pub use snapshot::{BadSnapshot, SaveState, Snapshot};
