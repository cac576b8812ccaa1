//! The outside world, as syscalls reach it.

use std::time::Duration;

use coverdisk_abi::{
    header::Header,
    search::{MoveValue, NO_TIME_LIMIT, Progress, Purpose, TraceStep, USUAL_TIME},
};
use serde::{Deserialize, Serialize};

use crate::{CoachReply, FiledGame, LibraryReply, LibraryRequest};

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

    /// Files a game with its players and their times.
    fn file_game(&mut self, game: &FiledGame) {
        self.file_record(&game.line);
    }

    /// Does something with the person's library or clipboard.
    fn use_library(&mut self, _request: &LibraryRequest) -> LibraryReply {
        Err("This host has no library.".into())
    }

    /// What the engines have found so far, or why the question makes no sense. A handle that is new to the
    /// host starts a search, so a machine restored in mid-think simply carries on.
    fn poll_search(&mut self, handle: u32, query: &Query) -> Result<Answer, String> {
        self.search(handle, &query.question)
    }

    /// As [`Services::poll_search`], for a host that gives every search its level's own time.
    fn search(&mut self, _handle: u32, _question: &Question) -> Result<Answer, String> {
        Err("this host has no engines".into())
    }

    /// Forgets a search, cancelling it if it is running.
    fn end_search(&mut self, _handle: u32) {}

    /// The next piece of the coach's answer, of at most `capacity` bytes. A question that is new to the host starts
    /// the coach on it.
    fn ask_coach(&mut self, _ticket: u32, _question: &str, _capacity: usize) -> CoachReply {
        CoachReply::refusal("This host has no coach.")
    }

    /// Forgets a question, cancelling any work on it.
    fn end_coach(&mut self, _ticket: u32) {}

    /// Queues a command for the modem.
    fn command_modem(&mut self, _command: &str) {}

    /// The modem's stamp and report, unless the cartridge's `stamp` is the latest.
    fn read_modem(&mut self, _stamp: u32) -> Option<Vec<u8>> {
        None
    }
}

/// A host that offers nothing.
pub struct NoServices;

impl Services for NoServices {}

/// All that a cartridge has asked of an engine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Query {
    /// What to think about.
    pub question: Question,
    /// For how long.
    pub time: TimeLimit,
}

impl From<Question> for Query {
    fn from(question: Question) -> Query {
        Query { question, time: TimeLimit::Usual }
    }
}

/// How long a search may take. A host that must be reproducible counts nodes instead, whatever this says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TimeLimit {
    /// The level's own time.
    Usual,
    /// This long.
    Within(Duration),
    /// Until the cartridge ends it, or there is nothing left to find.
    Open,
}

impl TimeLimit {
    /// From a syscall's argument.
    pub(crate) fn from_milliseconds(milliseconds: u32) -> TimeLimit {
        match milliseconds {
            USUAL_TIME => TimeLimit::Usual,
            NO_TIME_LIMIT => TimeLimit::Open,
            _ => TimeLimit::Within(Duration::from_millis(milliseconds.into())),
        }
    }

    /// As a syscall's argument.
    pub(crate) fn milliseconds(self) -> u32 {
        match self {
            TimeLimit::Usual => USUAL_TIME,
            TimeLimit::Within(time) => time.as_millis() as u32,
            TimeLimit::Open => NO_TIME_LIMIT,
        }
    }
}

/// The game, and what is wanted of an engine in it.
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
