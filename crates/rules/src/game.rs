//! The games, their sides and how they end.

use alloc::string::String;
use core::{fmt, ops::Not, str::FromStr};

/// One of the four games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Game {
    /// Turn Up.
    Othello,
    /// Hex.
    Hex,
    /// Hneftafl.
    Tafl,
    /// FourInaRow.
    Four,
}

impl Game {
    /// Every game, in the order of the disk menu.
    pub const ALL: [Game; 4] = [Game::Othello, Game::Hex, Game::Tafl, Game::Four];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        self.names()[0]
    }

    const fn names(self) -> &'static [&'static str] {
        match self {
            Game::Othello => &["turnup", "othello", "reversi"],
            Game::Hex => &["hex"],
            Game::Tafl => &["hneftafl", "tablut", "tafl"],
            Game::Four => &["fourinarow", "connect4"],
        }
    }

    /// What this game calls a side, in lower case.
    pub const fn side_name(self, side: Side) -> &'static str {
        let names = match self {
            Game::Othello => ["black", "white"],
            Game::Hex => ["blue", "red"],
            Game::Tafl => ["swedes", "muskovits"],
            Game::Four => ["yellow", "red"],
        };
        names[side.index()]
    }

    /// The side with this name, in any letter case.
    pub fn side_named(self, name: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.side_name(side).eq_ignore_ascii_case(name))
    }

    /// The strongest level. Every game's levels start at 1.
    pub const fn top_level(self) -> u8 {
        match self {
            Game::Othello => 9,
            Game::Hex | Game::Tafl => 5,
            Game::Four => 11,
        }
    }

    /// The level that a new player meets.
    pub const fn default_level(self) -> u8 {
        match self {
            Game::Othello => 1,
            Game::Hex | Game::Tafl => 2,
            Game::Four => 5,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no game's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called \"{0}\": the games are turnup, hex, hneftafl and fourinarow")]
pub struct UnknownGame(pub String);

impl FromStr for Game {
    type Err = UnknownGame;

    fn from_str(name: &str) -> Result<Self, UnknownGame> {
        let answers = |game: &Game| game.names().iter().any(|known| known.eq_ignore_ascii_case(name));
        Game::ALL.into_iter().find(answers).ok_or_else(|| UnknownGame(name.into()))
    }
}

/// A colour. `First` usually starts, though Othello and Hex let either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Black, blue, the Swedes or yellow.
    #[default]
    First,
    /// White, red or the Muskovits.
    Second,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The side's place in an array of two.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
}
