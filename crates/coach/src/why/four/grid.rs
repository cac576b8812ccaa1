//! Threats on FourInaRow's grid: empty cells where a brick would make four.

use std::sync::LazyLock;

use coverdisk_rules::{
    Side,
    four::{Cell, Column, Four},
};

/// Every four in a row, as the bits of its cells.
static FOURS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let four = |start: Cell, (right, up): (u8, i8)| -> Option<u64> {
        let cell = |step: u8| {
            let column = Column::new(start.column().index() as u8 + right * step)?;
            Cell::new(column, start.row().checked_add_signed(up * step as i8)?)
        };
        (0..4).map(|step| cell(step).map(Cell::bit)).sum()
    };
    let from = |start| [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().filter_map(move |way| four(start, way));
    Cell::all().flat_map(from).collect()
});

/// The bricks, with no regard to whose turn it is.
#[derive(Clone, Copy)]
pub struct Grid([u64; 2]);

impl From<&Four> for Grid {
    fn from(position: &Four) -> Grid {
        Grid(Side::BOTH.map(|side| position.bricks(side)))
    }
}

impl Grid {
    fn filled(self) -> u64 {
        self.0[0] | self.0[1]
    }

    /// The same with a brick of `side` in `cell`.
    pub fn with(mut self, side: Side, cell: Cell) -> Grid {
        self.0[side.index()] |= cell.bit();
        self
    }

    /// Whether the next brick in its column lands in `cell`.
    pub fn is_playable(self, cell: Cell) -> bool {
        self.filled() & cell.bit() == 0 && (cell.row() == 0 || self.filled() & cell.bit() >> 1 != 0)
    }

    /// The cells where a brick can land now.
    pub fn playable(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.is_playable(cell))
    }

    /// The fours through `cell` that `side` could still make.
    pub fn open_fours(self, side: Side, cell: Cell) -> impl Iterator<Item = u64> {
        FOURS
            .iter()
            .copied()
            .filter(move |four| four & cell.bit() != 0 && four & self.0[(!side).index()] == 0)
    }

    /// The bricks with which `side` would make four in the empty `cell`: none, unless that is a threat.
    pub fn makers(self, side: Side, cell: Cell) -> u64 {
        let fours = self.open_fours(side, cell).filter(|four| four & !self.filled() == cell.bit());
        fours.fold(0, |bricks, four| bricks | four & !cell.bit())
    }

    /// Whether `side` would make four in `cell`.
    pub fn is_threat(self, side: Side, cell: Cell) -> bool {
        self.makers(side, cell) != 0
    }

    /// Two threats of `side` that the other, moving next, can't both stop nor forestall by a four of its own.
    pub fn double_threat(self, side: Side) -> Option<[Cell; 2]> {
        if self.playable().any(|cell| self.is_threat(!side, cell)) {
            return None;
        }
        let mut threats = self.playable().filter(|&cell| self.is_threat(side, cell));
        let first = threats.next()?;
        let second = threats.next().or(above(first).filter(|&cell| self.is_threat(side, cell)))?;
        Some([first, second])
    }

    /// The threats of `side` that should fall to it as the columns fill: those on its own kind of row, `parity`, that
    /// can't be blocked yet and have no threat of the other side's under them.
    pub fn waiting_threats(self, side: Side, parity: u8) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| {
            let mut under = (0..cell.row()).filter_map(|row| Cell::new(cell.column(), row));
            cell.row() % 2 == parity
                && self.is_threat(side, cell)
                && !self.is_playable(cell)
                && !under.any(|low| self.is_threat(!side, low))
        })
    }
}

/// The cell on top of `cell`.
pub fn above(cell: Cell) -> Option<Cell> {
    Cell::new(cell.column(), cell.row() + 1)
}

/// The cells whose bits are set.
pub fn cells(bits: u64) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |cell| bits & cell.bit() != 0)
}
