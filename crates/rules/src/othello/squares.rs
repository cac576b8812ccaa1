//! One square, and a set of them.

use core::fmt;

/// One of the 64 squares. a1 is at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a column (0 is a) and a row (0 is the top one), if that is on the board.
    pub const fn new(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// The square with this [`Square::index`].
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < 64 { Some(Square(index as u8)) } else { None }
    }

    /// Every square, from a1 along the rows.
    pub fn all() -> Squares {
        Squares(!0)
    }

    /// From 0 for a1 and 1 for b1 to 63 for h8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 0 for column a.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// From 0 for the top row.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The square as a bitboard.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), char::from(b'1' + self.row()))
    }
}

/// A set of squares, which iterates from a1 along the rows. `len` counts them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(u64);

impl Squares {
    /// The squares of a bitboard.
    pub const fn from_bits(bits: u64) -> Squares {
        Squares(bits)
    }

    /// The set as a bitboard.
    pub const fn bits(&self) -> u64 {
        self.0
    }

    /// Whether `square` is in the set.
    pub const fn contains(&self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether the set has no squares.
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = Square::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}
