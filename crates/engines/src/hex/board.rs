//! The board as the searches keep it: a grid whose border is filled with each side's own stones.

use std::ops::{Index, IndexMut};

use coverdisk_rules::{
    Position, Side,
    hex::{Cell, Hex, MAX_SIZE},
};

/// Rings of border round the board: as far as a bridge reaches.
const BORDER: i16 = 2;
/// The left and right borders are both red, so one row's end serves as the next one's start.
const STRIDE: i16 = MAX_SIZE as i16 + BORDER;
/// Places in the grid: a power of two, so that masking stands in for bounds checks.
pub const SPOTS: usize = 512;

/// A step across the grid.
pub type Step = i16;

/// The step that goes `right` columns and `down` rows.
pub const fn step(right: i16, down: i16) -> Step {
    right + down * STRIDE
}

/// The steps to a cell's six neighbours, clockwise.
pub const RING: [Step; 6] = [step(1, 0), step(0, 1), step(-1, 1), step(-1, 0), step(0, -1), step(1, -1)];

/// A place in the grid: a cell, or part of the border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u16);

impl Spot {
    /// The place in this column and row of the board.
    pub const fn at(column: i16, row: i16) -> Spot {
        Spot(step(column + BORDER, row + BORDER) as u16)
    }

    /// The place that is `step` away.
    #[inline(always)]
    pub const fn offset(self, step: Step) -> Spot {
        Spot(self.0.wrapping_add_signed(step))
    }

    /// Its number, below [`SPOTS`].
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % SPOTS
    }

    /// The column and row of a cell.
    pub const fn coordinates(self) -> (i16, i16) {
        let inside = self.0 as i16 - BORDER;
        (inside % STRIDE, inside / STRIDE - BORDER)
    }

    /// A cell's name in the rules.
    pub fn cell(self) -> Cell {
        let (column, row) = self.coordinates();
        Cell::new(column as u8, row as u8).expect("the spot is on the board")
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Spot {
        Spot::at(cell.column().into(), cell.row().into())
    }
}

/// A value for every spot.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T>([T; SPOTS]);

impl<T: Copy> Grid<T> {
    /// The same value everywhere.
    pub const fn filled(value: T) -> Self {
        Grid([value; SPOTS])
    }
}

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.index()]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.index()]
    }
}

/// Stones, and whose turn it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The stones, border included.
    pub stones: Grid<Option<Side>>,
    /// Cells along a side.
    pub size: i16,
    /// Whose turn it is.
    pub mover: Side,
}

impl Board {
    /// An empty board with blue to move.
    pub fn empty(size: u8) -> Board {
        let size = i16::from(size);
        let mut board = Board { stones: Grid::filled(Some(Side::First)), size, mover: Side::First };
        for row in 0..size {
            for column in -BORDER..size + BORDER {
                board.stones[Spot::at(column, row)] = (!(0..size).contains(&column)).then_some(Side::Second);
            }
        }
        board
    }

    /// Every cell, from a1 along the rows.
    pub fn cells(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Spot::at(column, row)))
    }

    /// The cells without a stone.
    pub fn empties(&self) -> impl Iterator<Item = Spot> {
        self.cells().filter(|&spot| self.stones[spot].is_none())
    }

    /// Places the mover's stone and passes the turn.
    pub fn play(&mut self, spot: Spot) {
        self.stones[spot] = Some(self.mover);
        self.mover = !self.mover;
    }
}

impl From<&Hex> for Board {
    fn from(hex: &Hex) -> Board {
        let mut board = Board { mover: hex.to_move(), ..Board::empty(hex.size()) };
        for cell in Cell::all(hex.size()) {
            board.stones[cell.into()] = hex.stone(cell);
        }
        board
    }
}
