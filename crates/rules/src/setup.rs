//! What is settled before the first move.

use alloc::{format, string::String};
use core::{fmt, str::FromStr};

use crate::{Game, Side, position::excerpt};

/// The choices that a game starts from. Each game reads the ones that concern it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Who moves first: in Othello and Hex, or in any game with a `board`.
    pub starter: Side,
    /// Cells along a side of the Hex board.
    pub size: u8,
    /// Whether Hex's second player may swap.
    pub swap: bool,
    /// Hneftafl's rule set.
    pub rules: RuleSet,
    /// A start other than the usual one, a character a cell from a1 along the rows: `X` for the first side,
    /// `O` for the second, `K` for the chief and `-` for nothing.
    pub board: Option<String>,
}

impl Default for Setup {
    fn default() -> Self {
        Setup { starter: Side::First, size: 11, swap: false, rules: RuleSet::Magazine, board: None }
    }
}

impl Setup {
    /// Applies one `name=value` of a game line.
    pub fn set(&mut self, game: Game, name: &str, value: &str) -> Result<(), BadSetup> {
        let refuse =
            |expected: &str| BadSetup(format!("{name} must be {expected}, not \"{}\"", excerpt(value)));
        match name.to_ascii_lowercase().as_str() {
            "game" if value.parse() == Ok(game) => {}
            "game" => return Err(refuse(game.name())),
            "starter" => self.starter = game.side_named(value).ok_or_else(|| refuse("a side's name"))?,
            "size" => self.size = value.parse().map_err(|_| refuse("a number from 3 to 19"))?,
            "swap" if value.eq_ignore_ascii_case("on") => self.swap = true,
            "swap" if value.eq_ignore_ascii_case("off") => self.swap = false,
            "swap" => return Err(refuse("on or off")),
            "rules" => self.rules = value.parse()?,
            "board" => self.board = Some(value.to_ascii_uppercase()),
            _ => return Err(BadSetup(format!("there is no setting called \"{}\"", excerpt(name)))),
        }
        Ok(())
    }

    /// The settings that concern `game`, as the start of a game line.
    pub fn words(&self, game: Game) -> String {
        let mut words = format!("game={game}");
        match game {
            Game::Hex => {
                words += &format!(" size={} swap={}", self.size, if self.swap { "on" } else { "off" })
            }
            Game::Tafl => words += &format!(" rules={}", self.rules),
            Game::Othello | Game::Four => {}
        }
        if self.starter == Side::Second {
            words += &format!(" starter={}", game.side_name(self.starter));
        }
        if let Some(board) = &self.board {
            words += &format!(" board={board}");
        }
        words
    }
}

/// Why no game can start from a setup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSetup(pub String);

/// The two forms of Hneftafl.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// As printed in Acorn User: an unarmed chief who must be closed in on four sides.
    #[default]
    Magazine,
    /// The tournament form of Tablut.
    Ashton,
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            RuleSet::Magazine => "magazine",
            RuleSet::Ashton => "ashton",
        })
    }
}

impl FromStr for RuleSet {
    type Err = BadSetup;

    fn from_str(name: &str) -> Result<Self, BadSetup> {
        match name.to_ascii_lowercase().as_str() {
            "magazine" => Ok(RuleSet::Magazine),
            "ashton" => Ok(RuleSet::Ashton),
            _ => Err(BadSetup(format!("the rules are magazine or ashton, not \"{}\"", excerpt(name)))),
        }
    }
}
