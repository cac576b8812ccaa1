//! The first four formats, under names that can't take more. [`Notation`] has them all.

use std::{error::Error, fmt, str::FromStr};

use coverdisk_rules::Game;

use crate::{Notation, Record, write_as};

/// A way to write games down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A game a line, for any game.
    Plain,
    /// The Smart Game Format, for Hex.
    Sgf,
    /// The Generic Game Format, for Othello.
    Ggf,
    /// OpenTafl's notation, for Hneftafl.
    OpenTafl,
}

impl Format {
    const ALL: [Format; 4] = [Format::Plain, Format::Sgf, Format::Ggf, Format::OpenTafl];

    /// The format that other programs for `game` read.
    pub fn usual_for(game: Game) -> Format {
        match game {
            Game::Othello => Format::Ggf,
            Game::Hex => Format::Sgf,
            Game::Tafl => Format::OpenTafl,
            Game::Four => Format::Plain,
        }
    }

    /// How such a file's name ends, without the dot.
    pub fn extension(self) -> &'static str {
        Notation::from(self).extension()
    }
}

impl From<Format> for Notation {
    fn from(format: Format) -> Notation {
        match format {
            Format::Plain => Notation::Plain,
            Format::Sgf => Notation::Sgf,
            Format::Ggf => Notation::Ggf,
            Format::OpenTafl => Notation::OpenTafl,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Notation::from(*self).fmt(f)
    }
}

/// Reads a format's name or its extension.
impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Format, &'static str> {
        let is_named = |&format: &Format| text.parse() == Ok(Notation::from(format));
        Format::ALL.into_iter().find(is_named).ok_or("the formats are plain, sgf, ggf and opentafl")
    }
}

/// A game that a format has no notation for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongFormat {
    /// The format asked for.
    pub format: Format,
    /// The game that it can't hold.
    pub game: Game,
}

impl fmt::Display for WrongFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} format can't hold a game of {}", self.format, self.game)
    }
}

impl Error for WrongFormat {}

/// The text of a file that holds `records`. [`Format::Plain`] takes every game, and carries a version.
pub fn write(records: &[Record], format: Format) -> Result<String, WrongFormat> {
    write_as(records, format.into()).map_err(|error| WrongFormat { format, game: error.game })
}
