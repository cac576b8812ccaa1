//! The board as the searches keep it: a grid whose border is filled with each side's own stones.

use std::ops::{BitAnd, BitOr, Index, IndexMut};

use coverdisk_rules::{
    Position, Side,
    hex::{Cell, Hex, MAX_SIZE, Move},
};

use super::bits::Bits;

/// Rings of border round the board: as far as a bridge reaches.
const BORDER: i16 = 2;
/// The left and right borders are both red, so one row's end serves as the next one's start.
const STRIDE: i16 = MAX_SIZE as i16 + BORDER;
/// Places in the grid: a power of two, so that masking stands in for bounds checks.
pub const SPOTS: usize = 512;

/// The [`Board::code`] of an empty cell.
pub const EMPTY: usize = 2;

/// A step across the grid.
pub type Step = i16;

/// The step that goes `right` columns and `down` rows.
pub const fn step(right: i16, down: i16) -> Step {
    right + down * STRIDE
}

/// The steps to a cell's six neighbours, clockwise.
pub const RING: [Step; 6] = [step(1, 0), step(0, 1), step(-1, 1), step(-1, 0), step(0, -1), step(1, -1)];

/// The steps across a bridge: each passes between the same turn of [`RING`] and the next.
pub const BRIDGES: [Step; 6] = [step(1, 1), step(-1, 2), step(-2, 1), step(-1, -1), step(1, -2), step(2, -1)];

/// Steps as red sees them: mirrored in the long diagonal, so that both sides can share one set of patterns.
pub const fn mirrored(steps: [Step; 6]) -> [Step; 6] {
    let (mut seen, mut turn) = (steps, 0);
    while turn < 6 {
        let down = (steps[turn] + STRIDE / 2).div_euclid(STRIDE);
        seen[turn] = step(down, steps[turn] - down * STRIDE);
        turn += 1;
    }
    seen
}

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

    /// A cell's column and row as `side` sees them, whose own edges are always the top and bottom.
    pub const fn seen_by(self, side: Side) -> (i16, i16) {
        let (column, row) = self.coordinates();
        match side {
            Side::First => (column, row),
            Side::Second => (row, column),
        }
    }

    /// Where a cell is in a mirror along the long diagonal.
    pub const fn mirrored(self) -> Spot {
        let (column, row) = self.coordinates();
        Spot::at(row, column)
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

impl From<Spot> for Move {
    fn from(spot: Spot) -> Move {
        Move::Place(spot.cell())
    }
}

/// A set of spots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region(Bits<{ SPOTS / 64 }>);

impl Region {
    /// Whether `spot` is in the set.
    pub fn has(&self, spot: Spot) -> bool {
        self.0.has(spot.index())
    }

    /// The set with `spot` added.
    pub fn with(self, spot: Spot) -> Region {
        Region(self.0.with(spot.index()))
    }

    /// Whether the set has no spots.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many spots it has.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether `other` has all of these spots.
    pub fn is_within(&self, other: Region) -> bool {
        self.0.is_within(other.0)
    }

    /// The spots, from a1 along the rows.
    pub fn iter(&self) -> impl Iterator<Item = Spot> + use<> {
        self.0.iter().map(|index| Spot(index as u16))
    }
}

impl BitOr for Region {
    type Output = Region;

    fn bitor(self, other: Region) -> Region {
        Region(self.0 | other.0)
    }
}

impl BitAnd for Region {
    type Output = Region;

    fn bitand(self, other: Region) -> Region {
        Region(self.0 & other.0)
    }
}

impl FromIterator<Spot> for Region {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Region {
        Region(spots.into_iter().map(Spot::index).collect())
    }
}

/// A value for every spot.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// What is on `spot` as a number, for arithmetic without branches: a side's index, or [`EMPTY`].
    #[inline(always)]
    pub fn code(&self, spot: Spot) -> usize {
        self.stones[spot].map_or(EMPTY, Side::index)
    }

    /// Every cell, from a1 along the rows.
    pub fn cells(&self) -> impl Iterator<Item = Spot> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Spot::at(column, row)))
    }

    /// The cells along one edge of `side`: 0 is the top or left, and 1 the bottom or right.
    pub fn edge(&self, side: Side, edge: i16) -> impl Iterator<Item = Spot> + use<> {
        let line = edge * (self.size - 1);
        (0..self.size)
            .map(move |along| if side == Side::First { Spot::at(along, line) } else { Spot::at(line, along) })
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

    /// The board after the mover has played `spot`.
    pub fn after(&self, spot: Spot) -> Board {
        let mut next = self.clone();
        next.play(spot);
        next
    }

    /// Where half a turn of the board takes `spot`. The turn changes nothing in the game.
    pub fn opposite(&self, spot: Spot) -> Spot {
        let (column, row) = spot.coordinates();
        Spot::at(self.size - 1 - column, self.size - 1 - row)
    }

    /// The board after half a turn.
    pub fn turned(&self) -> Board {
        let mut turned = self.clone();
        self.cells().for_each(|spot| turned.stones[spot] = self.stones[self.opposite(spot)]);
        turned
    }

    /// The same game with the colours exchanged, which mirrors the board.
    pub fn exchanged(&self) -> Board {
        let mut exchanged = Board { mover: !self.mover, ..self.clone() };
        self.cells().for_each(|spot| exchanged.stones[spot.mirrored()] = self.stones[spot].map(|side| !side));
        exchanged
    }

    /// Whether the stones are as many as if red had placed the first.
    pub fn red_began(&self) -> bool {
        let stones = self.cells().count() - self.empties().count();
        stones.is_multiple_of(2) == (self.mover == Side::Second)
    }

    /// Who has won a full board. The frontier between the colours that starts at a1 ends at the bottom if
    /// blue has, and at the top right if red has: Gale's proof that Hex has no draws.
    pub fn winner_when_full(&self) -> Side {
        let (bottom, top_right) = (Spot::at(-1, self.size), Spot::at(self.size - 1, 0));
        let (mut blue, mut turn_to_red) = (Spot::at(0, -1), 2);
        loop {
            let turn = [5, 0, 1, 2, 3, 4][turn_to_red];
            let ahead = blue.offset(RING[turn]);
            if self.code(ahead) == Side::First.index() {
                (blue, turn_to_red) = (ahead, [1, 2, 3, 4, 5, 0][turn_to_red]);
                if blue >= bottom {
                    return Side::First;
                }
            } else if ahead == top_right || ahead == top_right.offset(1) {
                return Side::Second;
            } else {
                turn_to_red = turn;
            }
        }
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
