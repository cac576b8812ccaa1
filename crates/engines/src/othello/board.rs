//! A position as the search sees it: the mover's discs and the other side's, with no colours.

use coverdisk_rules::{
    Position,
    othello::{Move, Othello, Square, bits},
};

use crate::platform::cpu::folded_product;

/// A value to the side to move, in parts of a disc: see [`DISC`].
pub(super) type Score = i32;

/// One disc of the final difference.
pub(super) const DISC: Score = 32;

/// Winning by all 64 discs.
pub(super) const WIPEOUT: Score = 64 * DISC;

/// More than any score.
pub(super) const INFINITY: Score = WIPEOUT + 1;

/// The four corners.
pub(super) const CORNERS: u64 = 0x8100_0000_0000_0081;

/// The outermost ring of squares, corners included.
pub(super) const RIM: u64 = 0xFF81_8181_8181_81FF;

/// The discs of the side to move, and of the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Board {
    pub own: u64,
    pub other: u64,
}

/// A square's number, from 0 for a1 to 63 for h8. Unlike [`Square`] it is known to fit a table of 64, so
/// using it needs no check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell(u8);

impl Cell {
    /// The first square of a set that is not empty.
    #[inline(always)]
    pub fn first_of(set: u64) -> Cell {
        Cell(set.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub fn from_index(index: usize) -> Cell {
        Cell(index as u8)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % 64
    }

    #[inline(always)]
    pub fn bit(self) -> u64 {
        1 << self.index()
    }

    pub fn to_move(self) -> Move {
        Square::from_index(self.index()).map_or(Move::Pass, Move::Place)
    }
}

/// The squares of a bitboard, from a1 along the rows.
pub(super) struct Cells(pub u64);

impl Iterator for Cells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.0 == 0 {
            return None;
        }
        let cell = Cell::first_of(self.0);
        self.0 &= self.0 - 1;
        Some(cell)
    }
}

impl From<&Othello> for Board {
    fn from(position: &Othello) -> Board {
        let mover = position.to_move();
        Board { own: position.discs(mover).bits(), other: position.discs(!mover).bits() }
    }
}

impl Board {
    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty().count_ones()
    }

    /// The board after a move on `cell` that turns `turned`, as the next player sees it.
    #[inline(always)]
    pub fn after(self, cell: Cell, turned: u64) -> Board {
        Board { own: self.other ^ turned, other: self.own ^ turned ^ cell.bit() }
    }

    #[inline(always)]
    pub fn after_pass(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    /// The mover's lead in discs, if the game is over.
    #[inline(always)]
    pub fn final_lead(self) -> i32 {
        bits::final_lead(self.own, self.other)
    }

    /// Two independent hashes: one finds a place in a table, and the other tells who is there.
    #[inline(always)]
    pub fn key(self) -> Key {
        let own = folded_product(self.own ^ 0x2D35_8DCC_AA6C_78A5, 0x9E37_79B9_7F4A_7C15);
        let other = folded_product(self.other ^ 0x8BB8_4B93_962E_ACC9, 0xD1B5_4A32_D192_ED03);
        Key { place: own ^ other, check: folded_product(own, 0xA076_1D64_78BD_642F).wrapping_add(other) }
    }
}

/// What [`Board::key`] gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    pub place: u64,
    pub check: u64,
}

/// The squares that touch any of `set`.
#[inline(always)]
pub(super) const fn neighbours(set: u64) -> u64 {
    let beside = (set << 1 & 0xFEFE_FEFE_FEFE_FEFE) | (set >> 1 & 0x7F7F_7F7F_7F7F_7F7F);
    beside | (set | beside) << 8 | (set | beside) >> 8
}

/// The steps, in columns and rows, along the four axes towards higher square numbers: 1, 8, 7 and 9 bits.
const AXES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 1), (1, 1)];

/// The squares seen from one square along each axis.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Rays {
    /// Towards higher square numbers.
    pub up: [u64; 4],
    /// Towards lower ones.
    pub down: [u64; 4],
}

/// The rays from every square.
pub(super) static RAYS: [Rays; 64] = {
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut at = 0;
    while at < 64 * 4 {
        let (square, axis) = (at / 4, at % 4);
        let (across, down) = AXES[axis];
        rays[square].up[axis] = ray(square as i32, across, down);
        rays[square].down[axis] = ray(square as i32, -across, -down);
        at += 1;
    }
    rays
};

const fn ray(square: i32, across: i32, down: i32) -> u64 {
    let (column, row) = (square % 8 + across, square / 8 + down);
    if column < 0 || column > 7 || row < 0 || row > 7 {
        return 0;
    }
    1 << (row * 8 + column) | ray(row * 8 + column, across, down)
}
