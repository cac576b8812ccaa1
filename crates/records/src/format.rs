//! The kinds of file, and how to tell them apart.

use std::{fmt, str::FromStr};

use coverdisk_rules::Game;

use crate::{opentafl, tree};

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
        ["txt", "sgf", "ggf", "otg"][self as usize]
    }

    fn name(self) -> &'static str {
        ["plain", "sgf", "ggf", "opentafl"][self as usize]
    }

    pub(crate) fn holds(self, game: Game) -> bool {
        self == Format::Plain || self == Format::usual_for(game)
    }

    /// The format of a text. GGF has the same brackets as SGF, and is told from it game by game.
    pub(crate) fn of(text: &str) -> Format {
        let sign = |line: &str| match line.trim_start() {
            line if opentafl::starts_here(line) => Some(Format::OpenTafl),
            line => tree::starts_here(line).then_some(Format::Sgf),
        };
        text.lines().find_map(sign).unwrap_or(Format::Plain)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a format's name or its extension.
impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Format, &'static str> {
        let answers =
            |format: &Format| [format.name(), format.extension()].contains(&&*text.to_ascii_lowercase());
        Format::ALL.into_iter().find(answers).ok_or("the formats are plain, sgf, ggf and opentafl")
    }
}
