//! The columns and cells of the grid.

use core::{fmt, str::FromStr};

use crate::{Move, NotAMove};

/// Columns across the grid.
pub const COLUMNS: u8 = 7;
/// Bricks that a column holds.
pub const ROWS: u8 = 6;

/// A column, which is also the move that drops a brick into it. It is written 1 to 7 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Every column, from the left.
    pub const ALL: [Column; COLUMNS as usize] =
        [Column(0), Column(1), Column(2), Column(3), Column(4), Column(5), Column(6)];

    /// The column with this index, counting from 0 at the left.
    pub const fn new(index: u8) -> Option<Column> {
        if index < COLUMNS { Some(Column(index)) } else { None }
    }

    /// The column written as this digit.
    pub fn from_digit(digit: char) -> Option<Column> {
        Column::new(u8::try_from(digit).ok()?.checked_sub(b'1')?)
    }

    /// Its place, from 0 at the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column as far from the right as this one is from the left.
    pub const fn mirrored(self) -> Column {
        Column(COLUMNS - 1 - self.0)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl FromStr for Column {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        let column = text.parse().ok().and_then(Column::from_digit);
        column.ok_or_else(|| NotAMove::new(text, "a column from 1 to 7"))
    }
}

impl Move for Column {
    const SEPARATOR: &'static str = "";

    fn code(self) -> u16 {
        self.0.into()
    }

    fn from_code(code: u16) -> Option<Self> {
        Column::new(u8::try_from(code).ok()?)
    }

    fn split_first(word: &str) -> (&str, &str) {
        // A stray word stays whole, so that the message can quote it.
        if word.starts_with(|c: char| c.is_ascii_digit()) { word.split_at(1) } else { (word, "") }
    }
}

/// A place for one brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell of `column` in `row`, counting from 0 at the bottom.
    pub const fn new(column: Column, row: u8) -> Option<Cell> {
        if row < ROWS { Some(Cell(column.0 * 8 + row)) } else { None }
    }

    /// Every cell, a column at a time from the left, each from the bottom.
    pub fn all() -> impl Iterator<Item = Cell> {
        Column::ALL.into_iter().flat_map(|column| (0..ROWS).filter_map(move |row| Cell::new(column, row)))
    }

    /// The column that it is in.
    pub const fn column(self) -> Column {
        Column(self.0 / 8)
    }

    /// Its row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.0 % 8
    }

    /// Its bit in a set of cells: a byte a column from the left, and in each the bottom row lowest.
    /// The two spare bits of each byte keep a line from running on into the next column.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }
}
