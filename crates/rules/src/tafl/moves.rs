//! A move, its notation, and the rules that it can break.

use core::{fmt, str::FromStr};

use super::Square;
use crate::{NotAMove, Side};

/// A piece going from one square to another, written `e3-h3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it stops.
    pub to: Square,
}

impl crate::Move for Move {
    #[inline]
    fn code(self) -> u16 {
        (self.from.index() * Square::COUNT + self.to.index()) as u16
    }

    #[inline]
    fn from_code(code: u16) -> Option<Move> {
        let (from, to) = (usize::from(code) / Square::COUNT, usize::from(code) % Square::COUNT);
        Some(Move { from: Square::from_index(from)?, to: Square::from_index(to)? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    /// The hyphen may be left out, or be the dash that a word processor makes of it.
    fn from_str(text: &str) -> Result<Move, NotAMove> {
        let read = || {
            let (from, rest) = text.split_at_checked(2)?;
            let to = rest.strip_prefix(['-', '\u{2011}', '\u{2013}', '\u{2014}']).unwrap_or(rest);
            Some(Move { from: Square::from_name(from.as_bytes())?, to: Square::from_name(to.as_bytes())? })
        };
        read().ok_or_else(|| NotAMove::new(text, "two squares from a1 to i9, such as e3-h3"))
    }
}

/// Why a move can't be made. Each reads as a sentence of under 50 characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Nothing stands on this square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The piece doesn't belong to this side, whose turn it is.
    #[error("it is the {}' turn", match .0 { Side::First => "Swedes", Side::Second => "Muskovits" })]
    OtherSidesTurn(Side),
    /// The piece would stay where it is.
    #[error("a piece must move to another square")]
    NoDistance,
    /// The two squares share neither a row nor a column.
    #[error("pieces move only along a row or column")]
    NotStraight,
    /// A piece stands on this square, where the move ends.
    #[error("there is already a piece on {0}")]
    Occupied(Square),
    /// A piece stands on this square, on the way.
    #[error("the piece on {0} is in the way")]
    Blocked(Square),
    /// The move enters or crosses this camp square from outside its camp.
    #[error("no piece may enter or cross the camp at {0}")]
    Camp(Square),
    /// The move enters or crosses the throne, under the Ashton rules.
    #[error("no piece may enter or cross the throne")]
    Throne,
}
