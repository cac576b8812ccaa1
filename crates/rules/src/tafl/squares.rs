//! Sets of squares, a bit each.

use core::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, Sub},
};

use super::{Direction, Square};

/// A set of squares. `|`, `&` and `-` are union, intersection and difference; it iterates from a1.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(super) u128);

const COLUMN_A: u128 = Squares::ALL.0 / 0x1FF;
const COLUMN_I: u128 = COLUMN_A << 8;

impl Squares {
    /// No squares.
    pub const NONE: Squares = Squares(0);
    /// The whole board.
    pub const ALL: Squares = Squares((1 << Square::COUNT) - 1);

    /// Just this square.
    #[inline]
    pub const fn of(square: Square) -> Squares {
        Squares(1 << square.0)
    }

    /// The squares drawn as `mark` in nine rows of nine characters.
    pub const fn drawn(rows: [&str; 9], mark: u8) -> Squares {
        let (mut bits, mut index) = (0, 0);
        while index < Square::COUNT {
            bits |= ((rows[index / 9].as_bytes()[index % 9] == mark) as u128) << index;
            index += 1;
        }
        Squares(bits)
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 != 0
    }

    /// Whether there are no squares in it.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a square.
    #[inline]
    pub const fn meets(self, other: Squares) -> bool {
        self.0 & other.0 != 0
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Each square moved one step, less those that fall off the board.
    #[inline]
    pub const fn step(self, direction: Direction) -> Squares {
        Squares(match direction {
            Direction::Up => self.0 >> 9,
            Direction::Left => (self.0 & !COLUMN_A) >> 1,
            Direction::Right => (self.0 & !COLUMN_I) << 1,
            Direction::Down => self.0 << 9 & Self::ALL.0,
        })
    }

    /// The squares next to any of these.
    #[inline]
    pub const fn neighbours(self) -> Squares {
        let across = self.step(Direction::Left).0 | self.step(Direction::Right).0;
        Squares(across | self.step(Direction::Up).0 | self.step(Direction::Down).0)
    }

    /// The squares reached from any of these by sliding one way over `open` squares (a Kogge-Stone fill).
    #[inline(always)]
    pub fn slide(self, direction: Direction, open: Squares) -> Squares {
        let shift = |bits: u128, steps: u32| match direction {
            Direction::Up => bits >> (9 * steps),
            Direction::Left => bits >> steps,
            Direction::Right => bits << steps,
            Direction::Down => bits << (9 * steps),
        };
        let mut open = open.0 & Self::ALL.step(direction).0;
        let mut reached = shift(self.0, 1) & open;
        for steps in [1, 2, 4] {
            reached |= shift(reached, steps) & open;
            open &= shift(open, steps);
        }
        Squares(reached)
    }

    /// The squares reached from any of these by sliding any way over `open` squares.
    #[inline]
    pub fn slides(self, open: Squares) -> Squares {
        let across = self.slide(Direction::Left, open) | self.slide(Direction::Right, open);
        across | self.slide(Direction::Up, open) | self.slide(Direction::Down, open)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    #[inline]
    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    #[inline]
    fn bitor_assign(&mut self, other: Squares) {
        self.0 |= other.0;
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    #[inline]
    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Squares;

    #[inline]
    fn sub(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        if self.is_empty() {
            return None;
        }
        let first = Square(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::NONE, |set, square| set | Squares::of(square))
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
