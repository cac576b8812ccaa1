//! Screens, windows, menus and gadgets in the manner of Workbench 2.0.
//!
//! A program never draws. Whenever something changes it describes a window afresh as a list of [`Part`]s,
//! and the [`Workbench`] repaints the ones that differ. The same list is labelled and is searched for what
//! a click hit, so picture, labels and mouse can't disagree. The toolkit's own title bars, menus and
//! requesters are lists of parts too.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod draw;
pub mod pen;
pub mod sound;
pub mod viewer;

mod furniture;
mod images;
mod look;
mod menu_entry;
mod menus;
mod pane;
mod part;
mod requester;
mod workbench;

pub use desktop::{Item, Menu};
pub use furniture::NewWindow;
pub use part::{Part, Picture};
pub use requester::Requester;
pub use workbench::{Message, Program, Workbench};

use coverdisk_sdk::{Rect, Repeat, video::Mode};

/// How a held key repeats.
pub const REPEAT: Repeat = Repeat { delay: 30, period: 3 };

const SCREEN: Rect = Mode::Amiga.screen();
/// The height of the screen bar and of a title bar.
const BAR_HEIGHT: i32 = 11;
/// Where windows may be.
const WINDOW_AREA: Rect = Rect::new(0, BAR_HEIGHT, SCREEN.width, SCREEN.height - BAR_HEIGHT);
