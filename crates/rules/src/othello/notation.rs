//! Moves, as written and as numbered.

use core::{fmt, str::FromStr};

use super::Square;
use crate::NotAMove;

const PASS: &str = "pass";
const PASS_CODE: u16 = 64;

/// A turn at Othello, written `f5` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a disc on this square.
    Place(Square),
    /// Misses a go, which only a side with no other move may do.
    Pass,
}

impl Move {
    /// The square played, unless this is a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.write_str(PASS),
        }
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let read = match *text.as_bytes() {
            [letter, digit] => {
                Square::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
                    .map(Move::Place)
            }
            _ => text.eq_ignore_ascii_case(PASS).then_some(Move::Pass),
        };
        read.ok_or_else(|| NotAMove::new(text, "a square from a1 to h8, or pass"))
    }
}

impl crate::Move for Move {
    fn code(self) -> u16 {
        self.square().map_or(PASS_CODE, |square| square.index() as u16)
    }

    fn from_code(code: u16) -> Option<Self> {
        if code == PASS_CODE { Some(Move::Pass) } else { Square::from_index(code.into()).map(Move::Place) }
    }

    fn split_first(word: &str) -> (&str, &str) {
        // A letter takes all the digits after it, so that `a10` is refused whole and not read as `a1`.
        let length = match word.as_bytes() {
            _ if word.get(..PASS.len()).is_some_and(|start| start.eq_ignore_ascii_case(PASS)) => PASS.len(),
            [letter, rest @ ..] if letter.is_ascii() && rest.first().is_some_and(u8::is_ascii_digit) => {
                1 + rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
            }
            _ => word.len(),
        };
        word.split_at(length)
    }
}
