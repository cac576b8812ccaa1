//! One of the 81 squares, and the four ways out of it.

use core::{fmt, str::FromStr};

use super::{CAMPS, EDGE};
use crate::NotAMove;

/// A square. They are numbered from a1, the top left, along the rows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// Squares along a side of the board.
    pub const SIDE: u8 = 9;
    /// Squares on the board.
    pub const COUNT: usize = 81;
    /// The centre, where the chief starts. Only the Ashton rules treat it specially.
    pub const THRONE: Square = Square(40);

    /// The square in this column and row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < Self::SIDE && row < Self::SIDE { Some(Square(row * Self::SIDE + column)) } else { None }
    }

    /// The square with this number.
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < Self::COUNT { Some(Square(index as u8)) } else { None }
    }

    /// Every square, in order.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..Self::COUNT as u8).map(Square)
    }

    /// Its number, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 0 for column a.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % Self::SIDE
    }

    /// From 0 for row 1, the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / Self::SIDE
    }

    /// Whether it is one of the 16 squares where the Muskovits start.
    #[inline]
    pub const fn is_camp(self) -> bool {
        CAMPS.contains(self)
    }

    /// Whether it is the centre.
    #[inline]
    pub const fn is_throne(self) -> bool {
        self.0 == Self::THRONE.0
    }

    /// Whether it lies on the rim of the board.
    #[inline]
    pub const fn is_edge(self) -> bool {
        EDGE.contains(self)
    }

    /// The next square that way, unless the board ends.
    #[inline]
    pub const fn step(self, direction: Direction) -> Option<Square> {
        match direction {
            Direction::Up if self.0 >= Self::SIDE => Some(Square(self.0 - Self::SIDE)),
            Direction::Left if self.column() > 0 => Some(Square(self.0 - 1)),
            Direction::Right if self.column() < Self::SIDE - 1 => Some(Square(self.0 + 1)),
            Direction::Down if self.index() + 9 < Self::COUNT => Some(Square(self.0 + Self::SIDE)),
            _ => None,
        }
    }

    /// The way to another square in the same row or column.
    pub const fn direction_to(self, other: Square) -> Option<Direction> {
        match (self.row() == other.row(), self.column() == other.column(), other.0 > self.0) {
            (true, false, true) => Some(Direction::Right),
            (true, false, false) => Some(Direction::Left),
            (false, true, true) => Some(Direction::Down),
            (false, true, false) => Some(Direction::Up),
            _ => None,
        }
    }

    pub(super) fn from_name(name: &[u8]) -> Option<Square> {
        let &[letter, digit] = name else { return None };
        Square::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), char::from(b'1' + self.row()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = NotAMove;

    fn from_str(name: &str) -> Result<Self, NotAMove> {
        Square::from_name(name.as_bytes()).ok_or_else(|| NotAMove::new(name, "a square from a1 to i9"))
    }
}

/// A way along a row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards row 1.
    Up,
    /// Towards column a.
    Left,
    /// Towards column i.
    Right,
    /// Towards row 9.
    Down,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Direction {
        Self::ALL[3 - self as usize]
    }
}
