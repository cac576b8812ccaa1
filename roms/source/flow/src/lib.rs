//! What the four games share: turns, commands, undo, advice, review, pausing, scores and saving.
//!
//! A cartridge keeps one [`GameFlow`], tells it what the person did, and draws what it holds:
//!
//! ```ignore
//! let mut flow = GameFlow::<Hex>::open(Box::new(SdkHost), config);
//! loop {
//!     while let Some(event) = devices.event() { /* flow.play(..), flow.run(Command::Undo), .. */ }
//!     flow.tick(Pause::Nothing);
//!     while let Some(event) = flow.next_event() { /* animate, beep, redraw from flow.board() */ }
//!     devices.next_frame(if flow.is_busy(Pause::Nothing) { Activity::Busy } else { Activity::Waiting });
//! }
//! ```
//!
//! The flow reaches the machine only through a [`Host`], so its tests run on any computer. Whatever changes the
//! game drops the searches about it, so a stale move can't land.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod analysis;
mod asked;
mod cells;
mod choices;
mod clock;
mod command;
mod commands;
mod current;
mod flow;
mod game_over;
mod game_text;
mod host;
mod keys;
mod library;
mod menus;
mod page;
mod review;
mod saved;
mod scores;
mod thinking;
mod views;
mod why;

pub use analysis::Valued;
pub use asked::Asked;
pub use choices::{Choices, Config, DisplaySwitch, EVEN_MATCH, Keeping, Manner, Player, Switch};
pub use command::Command;
pub use flow::{
    FlowEvent, GameFlow, ListedMove, Pause, Refusal, Tone,
    coach::{Article, Explanation, Turn},
};
pub use host::{CoachQuestion, Host, Question, Search};
pub use library::{Browse, Library, LibraryButton, ListedGame, ascii};
pub use menus::MenuItem;
pub use page::{Button, Ink, Line, Mark, Page, PageCommand, Room, Sheet, wrap};
pub use review::{Review, Reviewed};
pub use scores::{Scores, Tally};
pub use thinking::{Thought, Trace};
pub use views::{BoardView, Ending, SideView};
pub use why::Why;
