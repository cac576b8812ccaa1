//! The outside world, as syscalls reach it.

use coverdisk_abi::{
    header::Header,
    search::{MoveValue, Progress, Purpose, TraceStep},
};
use serde::{Deserialize, Serialize};

/// What the host does for a cartridge. Nothing here may wait.
pub trait Services {
    /// The value of a start-up option.
    fn option(&self, _name: &str) -> Option<String> {
        None
    }

    /// The header of a cartridge on the disk.
    fn cartridge(&self, _index: usize) -> Option<Header> {
        None
    }

    /// Files a finished game.
    fn file_record(&mut self, _line: &str) {}

    /// What the engines have found so far, or why the question makes no sense. A handle that is new to the
    /// host starts a search, so a machine restored in mid-think simply carries on.
    fn search(&mut self, _handle: u32, _question: &Question) -> Result<Answer, String> {
        Err("this host has no engines".into())
    }

    /// Forgets a search, cancelling it if it is running.
    fn end_search(&mut self, _handle: u32) {}
}

/// A host that offers nothing.
pub struct NoServices;

impl Services for NoServices {}

/// What a cartridge has asked an engine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// The game so far, as a game line.
    pub game: String,
    /// What the answer is for.
    pub purpose: Purpose,
    /// How well to play.
    pub level: u8,
    /// Bits from [`switch`](coverdisk_abi::search::switch).
    pub switches: u16,
    /// For choices made at random.
    pub seed: u32,
}

/// What an engine has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The best line, and how far the search has got.
    #[serde(with = "crate::plain")]
    pub progress: Progress,
    /// The value of each move, for the purposes that list them.
    #[serde(with = "crate::plain::list")]
    pub moves: Vec<MoveValue>,
    /// The lines searched, when they were asked for.
    #[serde(with = "crate::plain::list")]
    pub trace: Vec<TraceStep>,
}

/// Where a cartridge has asked to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    /// The disk menu.
    Menu,
    /// Another cartridge on the disk.
    Cartridge {
        /// Its place there.
        index: usize,
        /// Whether it should play itself.
        demo: bool,
    },
}
