//! From hardware 2: filing games, going through the person's library, and the clipboard.
//!
//! Any cartridge may file a game. Only those on the disk may use the library, and it refuses one from a file.

use bytemuck::{Pod, Zeroable};

use crate::syscall::Text;

/// Set in the result of `UseLibrary` when it did nothing. The reply is then the reason, as a sentence.
pub const REFUSED: u32 = 1 << 31;
/// The most entries on a [`Page`].
pub const MAX_ENTRIES: u16 = 64;
/// The most bytes in the name that a person gives a game.
pub const MAX_NAME: usize = 40;

/// A game to be filed, with what its line doesn't say. Pairs are in the order of the game's sides.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Filing {
    /// The game line.
    pub game: Text,
    /// The time that each side spent.
    pub seconds: [u32; 2],
    /// The level at which the computer played each side, or 0 for a person.
    pub levels: [u32; 2],
}

crate::numbered! {
    /// What a [`Request`] asks for. Unless it says otherwise, the reply is a sentence for the person, or empty.
    #[non_exhaustive]
    Action {
        /// Starts reading the library afresh.
        Refresh = 1,
        /// Reads a little more of it. The reply is a [`Page`], and then its [`Entry`]s.
        List = 2,
        /// Opens a game to be studied, which comes through `TakeRecord`.
        Open = 3,
        /// Opens a game to be reviewed, likewise.
        Review = 4,
        /// Gives a game the name in the request's text.
        Rename = 5,
        /// Writes a game as a file that other programs read.
        Export = 6,
        /// Takes a game out of the library.
        Delete = 7,
        /// Puts back the game that was deleted last.
        Undelete = 8,
        /// Puts the present game on the clipboard.
        Copy = 9,
        /// Opens the game on the clipboard, if there is one. The cartridge never sees other text.
        Paste = 10,
    }
}

crate::numbered! {
    /// Where a list's games come from.
    #[non_exhaustive]
    Source {
        /// The person's own games of this cartridge's kind, newest first.
        Library = 0,
        /// The file of many games that the person opened last. It can't be changed.
        OpenedFile = 1,
    }
}

/// Stands for one game for as long as it is there, so that a list from a snapshot never leads to another.
pub type GameId = [u32; 2];

/// What `UseLibrary` is given.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Request {
    /// An [`Action`].
    pub action: u8,
    /// A [`Source`].
    pub source: u8,
    /// How many entries to list.
    pub count: u16,
    /// The place of the first of them, from 0.
    pub first: u32,
    /// The game to act on.
    pub game: GameId,
    /// A new name.
    pub text: Text,
}

/// What there is in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Page {
    /// The games that have been found.
    pub games: u32,
    /// The files still to be read. Asking again reads more.
    pub files_left: u32,
    /// The files or games that can't be read.
    pub unreadable: u32,
    /// The games that can be undeleted.
    pub deleted: u32,
    /// The name of the [opened file](Source::OpenedFile), if there is one.
    pub opened_file: [u8; 32],
}

/// One game in a list. Its text is UTF-8 padded with zeros, and empty where the record doesn't say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// Which game it is.
    pub id: GameId,
    /// How many moves were made.
    pub moves: u32,
    /// The level at which the computer played each side, or 0. The starter is first, here and below.
    pub levels: [u32; 2],
    /// The time that each side spent.
    pub seconds: [u32; 2],
    /// When it was filed, in UTC: `2026-12-29 05:06`.
    pub date: [u8; 16],
    /// The winning side's name, `draw` or `unfinished`.
    pub result: [u8; 12],
    /// The sides' names.
    pub sides: [[u8; 12]; 2],
    /// The players' names.
    pub players: [[u8; 32]; 2],
    /// What the person has called it.
    pub name: [u8; MAX_NAME],
}
