//! The groups of squares that the evaluation reads, after Buro's Logistello.
//!
//! What stands on a group is its *state*: a number in base three with a digit a square, 2 for the mover's disc,
//! 1 for none and 0 for the other side's. Handing the turn over then only takes it from the greatest state.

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

const WORDS: usize = PATTERNS.div_ceil(4);

impl Shape {
    /// How many states it has.
    pub const fn states(&self) -> usize {
        3usize.pow(self.squares.len() as u32)
    }
}

/// Where `square` goes under one of the board's eight symmetries.
pub(super) const fn reflect(square: u8, symmetry: u8) -> u8 {
    let mirrored = square ^ [0, 7, 56, 63][symmetry as usize % 4];
    if symmetry < 4 { mirrored } else { mirrored % 8 * 8 + mirrored / 8 }
}

/// The same for a corner, where a1 is 0, h1 is 1, a8 is 2 and h8 is 3.
#[inline(always)]
pub(super) const fn reflect_corner(corner: u8, symmetry: u8) -> u8 {
    let mirrored = corner ^ (symmetry % 4);
    if symmetry < 4 { mirrored } else { mirrored % 2 * 2 + mirrored / 2 }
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

/// The state of each pattern, in 16 bits. Four share a word and are added as one, since none can overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(in crate::othello) struct Patterns([u64; WORDS]);

/// What a digit of 1 on each square adds to each pattern.
static DIGITS: [Patterns; 64] = {
    let mut digits = [Patterns([0; WORDS]); 64];
    let mut lane = 0;
    while lane < PATTERNS {
        let (shape, symmetry) = COPIES[lane];
        let in_word = if cfg!(target_endian = "little") { lane % 4 } else { 3 - lane % 4 };
        let mut place = 0;
        while place < SHAPES[shape].squares.len() {
            let square = reflect(SHAPES[shape].squares[place], symmetry);
            digits[square as usize].0[lane / 4] += 3u64.pow(place as u32) << (16 * in_word);
            place += 1;
        }
        lane += 1;
    }
    digits
};

/// The patterns of a board with no discs.
const EMPTY: Patterns = {
    let mut empty = [0; WORDS];
    let mut at = 0;
    while at < 64 * WORDS {
        empty[at % WORDS] += DIGITS[at / WORDS].0[at % WORDS];
        at += 1;
    }
    Patterns(empty)
};

impl Patterns {
    /// Reads a whole board.
    #[inline(always)]
    pub fn of(board: Board) -> Patterns {
        EMPTY.plus(board.other, 1).after_pass().plus(board.own, 1)
    }

    /// The patterns of [`Board::after`], from the squares that change.
    #[inline(always)]
    pub fn after(&self, cell: Cell, turned: u64) -> Patterns {
        self.plus_square(cell, 1).plus(turned, 2).after_pass()
    }

    #[inline(always)]
    pub fn after_pass(mut self) -> Patterns {
        for word in 0..WORDS {
            self.0[word] = (2 * EMPTY.0[word]).wrapping_sub(self.0[word]);
        }
        self
    }

    /// The state of each pattern, and then some zeros.
    #[inline(always)]
    pub fn states(&self) -> &[u16; 4 * WORDS] {
        // Reading them from memory is far quicker than picking them out of registers.
        bytemuck::cast_ref(std::hint::black_box(&self.0))
    }

    #[inline(always)]
    fn plus(mut self, squares: u64, digit: u64) -> Patterns {
        for cell in Cells(squares) {
            self = self.plus_square(cell, digit);
        }
        self
    }

    #[inline(always)]
    fn plus_square(mut self, cell: Cell, digit: u64) -> Patterns {
        for word in 0..WORDS {
            self.0[word] = self.0[word].wrapping_add(DIGITS[cell.index()].0[word].wrapping_mul(digit));
        }
        self
    }
}
