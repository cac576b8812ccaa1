//! The groups of squares that the evaluation reads, after Buro's Logistello.
//!
//! What stands on a group is one number in balanced ternary: a digit a square, 1 for the mover's disc, -1 for
//! the other side's and 0 for none. Handing the turn over then only negates it.

use crate::othello::board::{Board, Cell, Cells};

/// A group of squares by the a1 corner or the top edge.
pub(super) struct Shape {
    /// Square numbers, the least significant digit first.
    pub squares: &'static [u8],
    /// The symmetries of the board that give each distinct copy of it.
    pub copies: &'static [u8],
}

const CORNER: &[u8] = &[0, 1, 2, 3];
const SIDE: &[u8] = &[0, 2, 4, 6];

pub(super) const SHAPES: [Shape; 11] = [
    // An edge with the two squares diagonally inside its corners.
    Shape { squares: &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14], copies: SIDE },
    // From a corner: five by two, three by three, and a triangle.
    Shape { squares: &[0, 1, 8, 9, 2, 10, 3, 11, 4, 12], copies: &[0, 1, 2, 3, 4, 5, 6, 7] },
    Shape { squares: &[0, 1, 8, 9, 2, 16, 10, 17, 18], copies: CORNER },
    Shape { squares: &[0, 1, 8, 9, 2, 16, 10, 17, 3, 24], copies: CORNER },
    // The second, third and fourth rows.
    Shape { squares: &[8, 9, 10, 11, 12, 13, 14, 15], copies: SIDE },
    Shape { squares: &[16, 17, 18, 19, 20, 21, 22, 23], copies: SIDE },
    Shape { squares: &[24, 25, 26, 27, 28, 29, 30, 31], copies: SIDE },
    // The diagonals of eight to five squares.
    Shape { squares: &[0, 9, 18, 27, 36, 45, 54, 63], copies: &[0, 1] },
    Shape { squares: &[1, 10, 19, 28, 37, 46, 55], copies: CORNER },
    Shape { squares: &[2, 11, 20, 29, 38, 47], copies: CORNER },
    Shape { squares: &[3, 12, 21, 30, 39], copies: CORNER },
];

/// The copies of all the shapes.
pub(super) const PATTERNS: usize = 46;

/// [`PATTERNS`], rounded up to whole vectors.
const LANES: usize = 48;

impl Shape {
    /// The greatest number that the shape can show. The least is its negative.
    pub const fn reach(&self) -> usize {
        3usize.pow(self.squares.len() as u32) / 2
    }
}

/// Where `square` goes under one of the board's eight symmetries.
pub(super) const fn reflect(square: u8, symmetry: u8) -> u8 {
    let mirrored = square ^ [0, 7, 56, 63][symmetry as usize % 4];
    if symmetry < 4 { mirrored } else { mirrored % 8 * 8 + mirrored / 8 }
}

/// For each pattern, which shape it is a copy of and under which symmetry.
pub(super) const COPIES: [(usize, u8); PATTERNS] = {
    let mut copies = [(0, 0); PATTERNS];
    let (mut lane, mut shape, mut copy) = (0, 0, 0);
    while shape < SHAPES.len() {
        copies[lane] = (shape, SHAPES[shape].copies[copy]);
        (lane, copy) = (lane + 1, copy + 1);
        if copy == SHAPES[shape].copies.len() {
            (shape, copy) = (shape + 1, 0);
        }
    }
    copies
};

/// The number that each pattern shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(in crate::othello) struct Patterns(pub(super) [i16; LANES]);

/// What the mover's disc on each square adds to each pattern.
static DIGITS: [Patterns; 64] = {
    let mut digits = [Patterns([0; LANES]); 64];
    let mut lane = 0;
    while lane < PATTERNS {
        let (shape, symmetry) = COPIES[lane];
        let mut place = 0;
        while place < SHAPES[shape].squares.len() {
            let square = reflect(SHAPES[shape].squares[place], symmetry);
            digits[square as usize].0[lane] = 3i16.pow(place as u32);
            place += 1;
        }
        lane += 1;
    }
    digits
};

impl Patterns {
    /// Reads a whole board.
    #[inline(always)]
    pub fn of(board: Board) -> Patterns {
        Patterns([0; LANES]).plus(board.own, 1).plus(board.other, -1)
    }

    /// The patterns of [`Board::after`], from the squares that change.
    #[inline(always)]
    pub fn after(&self, cell: Cell, turned: u64) -> Patterns {
        self.plus_square(cell, 1).plus(turned, 2).after_pass()
    }

    #[inline(always)]
    pub fn after_pass(mut self) -> Patterns {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_neg();
        }
        self
    }

    #[inline(always)]
    fn plus(mut self, squares: u64, digit: i16) -> Patterns {
        for cell in Cells(squares) {
            self = self.plus_square(cell, digit);
        }
        self
    }

    #[inline(always)]
    fn plus_square(mut self, cell: Cell, digit: i16) -> Patterns {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(DIGITS[cell.index()].0[lane].wrapping_mul(digit));
        }
        self
    }
}
