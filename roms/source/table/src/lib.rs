//! What the four games share: turn taking, asking the engine, undo and redo, advice, review, scores and saving.
//!
//! A cartridge keeps one [`Table`], tells it what the person did, and draws what it holds:
//!
//! ```ignore
//! let mut table = Table::<Hex>::open(Choices::against_computer(Game::Hex, Side::First), Keeping::Always);
//! loop {
//!     while let Some(event) = devices.event() { /* table.play(..), table.undo(), .. */ }
//!     table.tick();
//!     while let Some(news) = table.news() { /* animate, beep, redraw */ }
//!     devices.next_frame(table.activity());
//! }
//! ```
//!
//! The computer acts only in [`Table::tick`], so a cartridge holds it back by not ticking. Whatever changes the
//! game drops the searches about it, so a stale move can't land.

#![no_std]

extern crate alloc;

mod analysis;
mod choices;
mod current;
mod game_text;
mod review;
mod saved;
mod scores;
mod table;
mod thinking;

pub use analysis::Valued;
pub use choices::{Choices, Keeping, Player};
pub use coverdisk_rules as rules;
pub use review::{Review, Reviewed};
pub use scores::{Scores, Tally};
pub use table::{News, Refusal, Table};
pub use thinking::{Thought, Trace};
