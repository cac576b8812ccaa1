//! Why a file can't be read or written.

use std::{error::Error, fmt};

use coverdisk_rules::Game;

/// What is wrong with a file or with one game in it, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line, counting from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// What is wrong. For an illegal move: its number, the move and the rule that it breaks.
    pub cause: String,
}

impl ReadError {
    pub(crate) fn at(line: usize, cause: impl ToString) -> ReadError {
        ReadError { line: Some(line), cause: cause.to_string() }
    }

    pub(crate) fn whole_file(cause: impl ToString) -> ReadError {
        ReadError { line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl Error for ReadError {}

/// A game that a format can't hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError {
    pub(crate) game: Game,
    pub(crate) cause: String,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl Error for WriteError {}

/// The start of something that a file says, safe to show in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(24).collect::<String>())
}
