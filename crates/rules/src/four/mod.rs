//! Connect Four, the game of FourInaRow: yellow and red drop bricks into seven columns of six.

mod diagram;
mod grid;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

pub use grid::{COLUMNS, Cell, Column, ROWS};

use crate::{BadSetup, Game, Outcome, Position, Setup, Side};

/// How far [`Cell::bit`] moves for a step up, down to the right, right, and up to the right.
const STEPS: [u32; 4] = [1, 7, 8, 9];

/// The grid and whose turn it is. The default is the empty grid with yellow to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Four {
    bricks: [u64; 2],
    to_move: Side,
    outcome: Option<Outcome>,
}

/// Why a brick can't be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The column holds six bricks.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// Somebody has four in a row, or the grid is full.
    #[error("the game is already over")]
    GameOver,
}

impl Four {
    /// Whose brick lies in `cell`.
    pub fn brick(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.bricks(side) & cell.bit() != 0)
    }

    /// The cells that hold `side`'s bricks, each as its [`Cell::bit`].
    pub fn bricks(&self, side: Side) -> u64 {
        self.bricks[side.index()]
    }

    /// How many bricks `column` holds.
    pub fn height(&self, column: Column) -> u8 {
        self.filled().to_le_bytes()[column.index()].count_ones() as u8
    }

    /// Where a brick dropped into `column` would come to rest, unless the column is full.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        Cell::new(column, self.height(column))
    }

    /// How many bricks the grid holds.
    pub fn brick_count(&self) -> u8 {
        self.filled().count_ones() as u8
    }

    /// The cells of every four in a row: none until the game is won, and then four or more.
    pub fn winning_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let won = fours(self.bricks[0]) | fours(self.bricks[1]);
        Cell::all().filter(move |cell| won & cell.bit() != 0)
    }

    fn filled(&self) -> u64 {
        self.bricks[0] | self.bricks[1]
    }

    /// Sees whether the side that moved last has ended the game.
    fn judge(&mut self) {
        if fours(self.bricks(!self.to_move)) != 0 {
            self.outcome = Some(Outcome::Win(!self.to_move));
        } else if self.brick_count() == COLUMNS * ROWS {
            self.outcome = Some(Outcome::Draw);
        }
    }
}

/// Those of `bricks` that are part of four in a row.
fn fours(bricks: u64) -> u64 {
    STEPS.into_iter().fold(0, |found, step| {
        let pairs = bricks & bricks >> step;
        let starts = pairs & pairs >> (2 * step);
        let halves = starts | starts << step;
        found | halves | halves << (2 * step)
    })
}

impl Position for Four {
    type Move = Column;
    type Illegal = Illegal;

    const GAME: Game = Game::Four;

    fn start(setup: &Setup) -> Result<Self, BadSetup> {
        setup.board.as_ref().map_or(Ok(Four::default()), |board| diagram::read(board, setup.starter))
    }

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn legal_moves(&self) -> Vec<Column> {
        let open = |column: &Column| self.outcome.is_none() && self.height(*column) < ROWS;
        Column::ALL.into_iter().filter(open).collect()
    }

    fn play(&mut self, column: Column) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        let cell = self.landing(column).ok_or(Illegal::ColumnFull(column))?;
        self.bricks[self.to_move.index()] |= cell.bit();
        self.to_move = !self.to_move;
        self.judge();
        Ok(())
    }
}
