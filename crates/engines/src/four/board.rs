//! A position, reduced to what can still matter.

use coverdisk_rules::{
    Position,
    four::{Column, Four},
};

use super::bits::{BOTTOM, GRID, in_fours, mirrored, playable, threats};

/// A position as the side to move sees it. A brick that is in no possible four has no colour here, so
/// positions that differ only in such bricks are the same board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// The cells, filled or empty, of every four that the mover could still make.
    pub own: u64,
    /// The same for the other side.
    pub other: u64,
    /// The cells that hold a brick.
    pub filled: u64,
    /// The empty cells that would give the mover four.
    pub own_threats: u64,
    /// The same for the other side.
    pub other_threats: u64,
}

impl Board {
    /// The board of a position whose game is not over.
    pub fn new(position: &Four) -> Board {
        let [own, other] = [position.to_move(), !position.to_move()].map(|side| position.bricks(side));
        Board::of_bricks(own, other, own | other)
    }

    fn of_bricks(own: u64, other: u64, filled: u64) -> Board {
        Board {
            own: in_fours(own | GRID & !filled),
            other: in_fours(other | GRID & !filled),
            filled,
            own_threats: threats(own, filled),
            other_threats: threats(other, filled),
        }
    }

    /// How many bricks have been played.
    #[inline(always)]
    pub fn bricks(&self) -> u8 {
        self.filled.count_ones() as u8
    }

    /// The board after a move that doesn't make four.
    #[inline(always)]
    pub fn after(&self, cell: u64) -> Board {
        let filled = self.filled | cell;
        Board {
            own: in_fours(self.other & !cell),
            other: self.own,
            filled,
            own_threats: self.other_threats & !cell,
            other_threats: threats(self.own & filled, filled),
        }
    }

    /// [`Board::after`], but for finding which bricks have just stopped mattering.
    #[inline(always)]
    pub fn quickly_after(&self, cell: u64) -> Board {
        Board { own: self.other & !cell, other: self.own | cell, ..self.after(cell) }
    }

    /// The moves that make four.
    pub fn winning_moves(&self) -> u64 {
        playable(self.filled) & self.own_threats
    }

    /// The moves after which the other side can't make four at once.
    #[inline(always)]
    pub fn safe_moves(&self) -> u64 {
        let open = playable(self.filled);
        let blocks = open & self.other_threats;
        let single = if blocks & blocks.wrapping_sub(1) == 0 { blocks } else { 0 };
        (if blocks == 0 { open } else { single }) & !(self.other_threats >> 1)
    }

    /// What the table and the book know the board by.
    #[inline(always)]
    pub fn identity(&self) -> Identity {
        let Identity(first, second) = self.words();
        if self.is_flipped() { Identity(mirrored(first), mirrored(second)) } else { Identity(first, second) }
    }

    /// Takes a column from this board to the way round that its identity has it, or back.
    pub fn orient(&self, column: Column) -> Column {
        if self.is_flipped() { column.mirrored() } else { column }
    }

    #[inline(always)]
    fn words(&self) -> Identity {
        Identity((self.own & self.filled) + self.filled, self.other & self.filled)
    }

    #[inline(always)]
    fn is_flipped(&self) -> bool {
        // AVX2 compares only signed numbers.
        (mirrored(self.words().0) as i64) < self.words().0 as i64
    }
}

/// A board or its mirror image, in two words. The first is the mover's bricks plus the filled cells, a sum that
/// tells both, and the second is the other side's bricks. Only bricks that still matter have a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Identity(pub u64, pub u64);

impl Identity {
    /// The identity with this `first` word and these `dead` bricks, if there is one.
    pub fn with_dead(first: u64, dead: u64) -> Option<Identity> {
        if first & !(GRID | BOTTOM << 6) != 0 || (first + BOTTOM) & BOTTOM << 7 != 0 {
            return None;
        }
        let (own, filled) = Identity(first, 0).own_and_filled();
        (dead & (own | !filled) == 0).then_some(Identity(first, filled ^ own ^ dead))
    }

    /// The bricks that are in no possible four.
    pub fn dead(self) -> u64 {
        let (own, filled) = self.own_and_filled();
        filled ^ own ^ self.1
    }

    /// The board that it stands for.
    pub fn board(self) -> Board {
        let (own, filled) = self.own_and_filled();
        Board::of_bricks(own, self.1, filled)
    }

    fn own_and_filled(self) -> (u64, u64) {
        // Adding the bottom row leaves the mover's bricks under one bit that marks each column's top.
        let mut filled = (self.0 + BOTTOM) >> 1 & GRID;
        for step in [1, 2, 2] {
            filled |= filled >> step & GRID;
        }
        (self.0 - filled, filled)
    }
}
