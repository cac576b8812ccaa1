//! The formats that can be written, and what each leaves out.

use std::{fmt, str::FromStr};

use coverdisk_rules::Game;

use crate::{
    Record, WriteError,
    formats::{ggf, link, opentafl, pgn, plain, sgf},
};

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// A game a line, for any game.
    Plain,
    /// The Smart Game Format, for Hex.
    Sgf,
    /// The Generic Game Format, for Othello.
    Ggf,
    /// OpenTafl's notation, for Hneftafl.
    OpenTafl,
    /// Portable Game Notation, for Othello.
    Pgn,
    /// A link to HexWorld's board, for Hex.
    HexWorld,
}

struct Writer {
    name: &'static str,
    extension: &'static str,
    /// The only game that it holds, if it doesn't hold them all.
    game: Option<Game>,
    write: fn(&Record) -> String,
    caveats: fn(&Record) -> Vec<&'static str>,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] =
        &[Self::Plain, Self::Sgf, Self::Ggf, Self::OpenTafl, Self::Pgn, Self::HexWorld];

    fn writer(self) -> Writer {
        let writer = |name, extension, game, write, caveats| Writer { name, extension, game, write, caveats };
        let exact: fn(&Record) -> Vec<&'static str> = |_| Vec::new();
        match self {
            Self::Plain => writer("plain", "txt", None, plain::write as fn(&Record) -> String, exact),
            Self::Sgf => writer("sgf", "sgf", Some(Game::Hex), sgf::write, exact),
            Self::Ggf => writer("ggf", "ggf", Some(Game::Othello), ggf::write, ggf::caveats),
            Self::OpenTafl => writer("opentafl", "otg", Some(Game::Tafl), opentafl::write, opentafl::caveats),
            Self::Pgn => writer("pgn", "pgn", Some(Game::Othello), pgn::write, exact),
            Self::HexWorld => writer("hexworld", "txt", Some(Game::Hex), link::write, link::caveats),
        }
    }

    /// How such a file's name ends, without the dot.
    pub fn extension(self) -> &'static str {
        self.writer().extension
    }

    /// Whether it can hold games of this kind.
    pub fn holds(self, game: Game) -> bool {
        self.writer().game.is_none_or(|only| only == game)
    }

    /// Each way in which `record` is inexact when it is written so, for the person who exports it.
    pub fn caveats(self, record: &Record) -> Vec<&'static str> {
        if self.holds(record.game()) { (self.writer().caveats)(record) } else { Vec::new() }
    }
}

/// The text of a file that holds `records`. [`Notation::Plain`] takes every game, and carries a version.
pub fn write_as(records: &[Record], notation: Notation) -> Result<String, WriteError> {
    let mut text = if notation == Notation::Plain { plain::heading(records) } else { String::new() };
    for record in records {
        let game = record.game();
        let refuse =
            |what: &str| WriteError { game, cause: format!("the {notation} format can't hold {what}") };
        if !notation.holds(game) {
            return Err(refuse(&format!("a game of {game}")));
        }
        if notation == Notation::HexWorld && !link::can_write(record) {
            return Err(refuse("a game that starts from a won position"));
        }
        text += &(notation.writer().write)(record);
    }
    Ok(text)
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.writer().name)
    }
}

/// Reads a notation's name or its extension.
impl FromStr for Notation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Notation, &'static str> {
        let text = text.to_ascii_lowercase();
        let is_named = |notation: &Notation| [notation.writer().name, notation.extension()].contains(&&*text);
        let found = Notation::ALL.iter().copied().find(is_named);
        found.ok_or("the formats are plain, sgf, ggf, opentafl, pgn and hexworld")
    }
}
