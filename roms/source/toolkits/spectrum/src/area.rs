//! Blocks of character cells.

use coverdisk_sdk::{Rect, video::spectrum};

/// A block of character cells. As in `PRINT AT`, the row comes first and counts from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The top row, from 0 to 23.
    pub row: i32,
    /// The leftmost column, from 0 to 31.
    pub column: i32,
    /// How tall it is.
    pub rows: i32,
    /// How wide it is.
    pub columns: i32,
}

impl Area {
    /// Every cell.
    pub const SCREEN: Area = Area::new(0, 0, 24, 32);
    /// The two rows that `INPUT` uses.
    pub const INPUT: Area = Area::new(22, 0, 2, 32);

    /// The block whose top left cell is at `row`, `column`.
    pub const fn new(row: i32, column: i32, rows: i32, columns: i32) -> Area {
        Area { row, column, rows, columns }
    }

    /// Where it is in the whole picture, as the mouse and the labels see it.
    pub const fn pixels(self) -> Rect {
        spectrum::cells(self.column, self.row, self.columns, self.rows)
    }

    /// Whether the cell at `row`, `column` is one of its own.
    pub const fn contains(self, row: i32, column: i32) -> bool {
        row >= self.row
            && row - self.row < self.rows
            && column >= self.column
            && column - self.column < self.columns
    }

    /// The row and column of each of its cells that is on the screen.
    pub(crate) fn cells(self) -> impl Iterator<Item = (usize, usize)> {
        let span = |start: i32, length: i32, limit: i32| {
            start.clamp(0, limit) as usize..start.saturating_add(length).clamp(0, limit) as usize
        };
        let columns = span(self.column, self.columns, Area::SCREEN.columns);
        span(self.row, self.rows, Area::SCREEN.rows)
            .flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }
}
