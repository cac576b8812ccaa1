//! What the library's syscalls carry to the host, once their arguments are checked.

use coverdisk_abi::library::{Action, GameId, Source};

/// A game that a cartridge wants filed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FiledGame {
    /// The game line.
    pub line: String,
    /// The time that each side spent.
    pub seconds: [u32; 2],
    /// The level at which the computer played each side, or 0 for a person.
    pub levels: [u32; 2],
}

/// A [`Request`](coverdisk_abi::library::Request), which describes the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are the request's")]
pub struct LibraryRequest {
    pub action: Action,
    pub source: Source,
    pub first: usize,
    pub count: usize,
    pub game: GameId,
    pub text: String,
}

/// The bytes that the cartridge gets, or why it is refused.
pub type LibraryReply = Result<Vec<u8>, String>;
