//! Cells and moves, and how they are written.

use core::{fmt, str::FromStr};

use crate::NotAMove;

/// The fewest cells along a side of the board.
pub const MIN_SIZE: u8 = 3;
/// The most cells along a side of the board.
pub const MAX_SIZE: u8 = 19;

const SWAP_CODE: u16 = MAX_SIZE as u16 * MAX_SIZE as u16;
const RESIGN_CODE: u16 = SWAP_CODE + 1;

/// A cell of the largest board, from `a1` at the top left to `s19`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this column and row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Cell> {
        if column < MAX_SIZE && row < MAX_SIZE { Some(Cell { row, column }) } else { None }
    }

    /// Every cell of a board of `size`, from `a1` along the rows.
    pub fn all(size: u8) -> impl Iterator<Item = Cell> {
        let size = size.min(MAX_SIZE);
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell { row, column }))
    }

    /// Its column, where `a` is 0.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Its row, where the top one is 0.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Whether a board of `size` has this cell.
    pub const fn fits(self, size: u8) -> bool {
        self.column < size && self.row < size
    }

    /// Its image in the long diagonal, where a swap puts it: `c2` becomes `b3`.
    pub const fn mirrored(self) -> Cell {
        Cell { row: self.column, column: self.row }
    }

    /// The cells that touch it on a board of `size`, clockwise from the one to its right.
    pub fn neighbours(self, size: u8) -> impl Iterator<Item = Cell> {
        const STEPS: [(i8, i8); 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];
        let step = move |(right, down)| Cell {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        };
        STEPS.into_iter().map(step).filter(move |cell| cell.fits(size.min(MAX_SIZE)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

impl FromStr for Cell {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Cell, NotAMove> {
        let cell = || {
            let (letter, digits) = text.as_bytes().split_first()?;
            let row = match *digits {
                [units @ b'1'..=b'9'] => units - b'1',
                [b'1', units @ b'0'..=b'9'] => 9 + (units - b'0'),
                _ => return None,
            };
            Cell::new(letter.to_ascii_lowercase().checked_sub(b'a')?, row)
        };
        cell().ok_or_else(|| NotAMove::new(text, "a cell from a1 to s19"))
    }
}

/// A turn at Hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a stone on an empty cell.
    Place(Cell),
    /// Takes over the first stone, mirrored in the long diagonal.
    Swap,
    /// Gives up.
    Resign,
}

impl crate::Move for Move {
    fn code(self) -> u16 {
        match self {
            Move::Place(cell) => u16::from(cell.row) * u16::from(MAX_SIZE) + u16::from(cell.column),
            Move::Swap => SWAP_CODE,
            Move::Resign => RESIGN_CODE,
        }
    }

    fn from_code(code: u16) -> Option<Move> {
        let width = u16::from(MAX_SIZE);
        match code {
            ..SWAP_CODE => Cell::new((code % width) as u8, (code / width) as u8).map(Move::Place),
            SWAP_CODE => Some(Move::Swap),
            RESIGN_CODE => Some(Move::Resign),
            _ => None,
        }
    }

    fn split_first(word: &str) -> (&str, &str) {
        let digits = word.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let starts_with_cell = digits > 0 && word.as_bytes()[0].is_ascii_alphabetic();
        let letter_follows = word.as_bytes().get(1 + digits).is_some_and(u8::is_ascii_alphabetic);
        if starts_with_cell && letter_follows { word.split_at(1 + digits) } else { (word, "") }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(cell) => cell.fmt(f),
            Move::Swap => f.write_str("swap"),
            Move::Resign => f.write_str("resign"),
        }
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Move, NotAMove> {
        let is = |word: &str| text.eq_ignore_ascii_case(word);
        if is("swap") || is("swap-pieces") {
            Ok(Move::Swap)
        } else if is("resign") {
            Ok(Move::Resign)
        } else {
            let unknown = |_| NotAMove::new(text, "a cell from a1 to s19, swap or resign");
            text.parse().map(Move::Place).map_err(unknown)
        }
    }
}
