//! The board, the moves that it allows and who has won.

use alloc::{collections::VecDeque, format, vec, vec::Vec};
use core::fmt;

use super::{Cell, MAX_SIZE, MIN_SIZE, Move};
use crate::{BadSetup, Game, Outcome, Position, Setup, Side};

/// A set of cells: a word for each row, with column `a` in its lowest bit.
type Rows = [u32; MAX_SIZE as usize];

const NO_CELLS: Rows = [0; MAX_SIZE as usize];

/// A position at Hex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hex {
    stones: [Rows; 2],
    /// The stones that are joined to their side's first edge: the top for blue, the left for red.
    rooted: [Rows; 2],
    size: u8,
    to_move: Side,
    swap: Swap,
    winner: Option<Side>,
    resigned: bool,
}

/// How far the swap rule has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Swap {
    Off,
    AfterFirstStone,
    Open(Cell),
    Over,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// Somebody has won already.
    #[error("the game is over")]
    GameOver,
    /// The board is too small to have the cell.
    #[error("the cell is off the board, which is {size} by {size}")]
    OffBoard {
        /// Cells along a side of the board.
        size: u8,
    },
    /// The cell has a stone on it.
    #[error("the cell is already taken")]
    Taken,
    /// A swap in a game without that rule.
    #[error("the swap rule is off")]
    SwapOff,
    /// A swap at any turn but the second.
    #[error("only the second move may be a swap")]
    SwapNotSecond,
}

impl Hex {
    /// Cells along a side of the board.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whose stone is on `cell`.
    pub fn stone(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| has(&self.stones[side.index()], cell))
    }

    /// Whether the side to move may swap.
    pub fn can_swap(&self) -> bool {
        matches!(self.swap, Swap::Open(_)) && self.winner.is_none()
    }

    /// Whether the stone about to be placed may be swapped.
    pub fn swap_follows(&self) -> bool {
        self.swap == Swap::AfterFirstStone && self.winner.is_none()
    }

    /// Whether the game ended because the loser resigned.
    pub fn resigned(&self) -> bool {
        self.resigned
    }

    /// A shortest chain of the winner's stones, from the top or left edge to the opposite one.
    /// It is empty while no chain has won.
    pub fn winning_chain(&self) -> Vec<Cell> {
        let Some(side) = self.winner else { return Vec::new() };
        let index =
            |cell: Cell| usize::from(cell.row()) * usize::from(self.size) + usize::from(cell.column());
        let mut unseen = self.rooted[side.index()];
        let mut towards_far_edge = vec![None; usize::from(self.size).pow(2)];
        let on_far_edge = |&cell: &Cell| progress(side, cell) == self.size - 1 && has(&unseen, cell);
        let mut queue: VecDeque<Cell> = Cell::all(self.size).filter(on_far_edge).collect();
        queue.iter().for_each(|&cell| toggle(&mut unseen, cell));
        while let Some(cell) = queue.pop_front() {
            if progress(side, cell) == 0 {
                return core::iter::successors(Some(cell), |&cell| towards_far_edge[index(cell)]).collect();
            }
            for next in cell.neighbours(self.size) {
                if has(&unseen, next) {
                    toggle(&mut unseen, next);
                    towards_far_edge[index(next)] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        Vec::new()
    }

    fn set_up(&mut self, board: &str) -> Result<(), BadSetup> {
        let (size, given) = (self.size, board.chars().count());
        let cells = usize::from(size).pow(2);
        if given != cells {
            return Err(BadSetup(format!("a board of size {size} has {cells} cells, not {given}")));
        }
        for (cell, mark) in Cell::all(size).zip(board.chars()) {
            match mark.to_ascii_uppercase() {
                'X' => self.put(Side::First, cell),
                'O' => self.put(Side::Second, cell),
                '-' => {}
                _ => {
                    return Err(BadSetup(format!("the board's cell {cell} must be X, O or -, not {mark:?}")));
                }
            }
        }
        // The swap belongs to the first stone of a game, and that has been placed.
        if self.swap == Swap::AfterFirstStone && self.stones != [NO_CELLS; 2] {
            self.swap = Swap::Over;
        }
        Ok(())
    }

    /// Adds a stone, roots whatever it joins to the first edge, and notices a win.
    fn put(&mut self, side: Side, cell: Cell) {
        let (size, stones, rooted) =
            (self.size, &mut self.stones[side.index()], &mut self.rooted[side.index()]);
        toggle(stones, cell);
        if progress(side, cell) != 0 && !cell.neighbours(size).any(|next| has(rooted, next)) {
            return;
        }
        toggle(rooted, cell);
        let (mut newest, mut waiting) = (Some(cell), Vec::new());
        while let Some(cell) = newest {
            if progress(side, cell) == size - 1 {
                self.winner = Some(side);
            }
            for next in cell.neighbours(size) {
                if has(stones, next) && !has(rooted, next) {
                    toggle(rooted, next);
                    waiting.push(next);
                }
            }
            newest = waiting.pop();
        }
    }
}

/// How many rows or columns lie between `cell` and the first edge of `side`.
fn progress(side: Side, cell: Cell) -> u8 {
    match side {
        Side::First => cell.row(),
        Side::Second => cell.column(),
    }
}

fn has(rows: &Rows, cell: Cell) -> bool {
    rows[usize::from(cell.row())] >> cell.column() & 1 != 0
}

fn toggle(rows: &mut Rows, cell: Cell) {
    rows[usize::from(cell.row())] ^= 1 << cell.column();
}

impl Position for Hex {
    type Move = Move;
    type Illegal = Illegal;

    const GAME: Game = Game::Hex;

    fn start(setup: &Setup) -> Result<Hex, BadSetup> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&setup.size) {
            return Err(BadSetup(format!(
                "the size must be from {MIN_SIZE} to {MAX_SIZE}, not {}",
                setup.size
            )));
        }
        let mut hex = Hex {
            stones: [NO_CELLS; 2],
            rooted: [NO_CELLS; 2],
            size: setup.size,
            to_move: setup.starter,
            swap: if setup.swap { Swap::AfterFirstStone } else { Swap::Off },
            winner: None,
            resigned: false,
        };
        if let Some(board) = &setup.board {
            hex.set_up(board)?;
        }
        Ok(hex)
    }

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        self.winner.map(Outcome::Win)
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.winner.is_some() {
            return Vec::new();
        }
        let empty = Cell::all(self.size).filter(|&cell| self.stone(cell).is_none());
        empty.map(Move::Place).chain(self.can_swap().then_some(Move::Swap)).collect()
    }

    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        if self.winner.is_some() {
            return Err(Illegal::GameOver);
        }
        match (mv, self.swap) {
            (Move::Place(cell), _) if !cell.fits(self.size) => {
                return Err(Illegal::OffBoard { size: self.size });
            }
            (Move::Place(cell), _) if self.stone(cell).is_some() => return Err(Illegal::Taken),
            (Move::Place(cell), _) => self.put(self.to_move, cell),
            (Move::Swap, Swap::Open(first)) => {
                (self.stones, self.rooted) = ([NO_CELLS; 2], [NO_CELLS; 2]);
                self.put(self.to_move, first.mirrored());
            }
            (Move::Swap, Swap::Off) => return Err(Illegal::SwapOff),
            (Move::Swap, _) => return Err(Illegal::SwapNotSecond),
            (Move::Resign, _) => (self.winner, self.resigned) = (Some(!self.to_move), true),
        }
        self.swap = match (self.swap, mv) {
            (Swap::Off, _) => Swap::Off,
            (Swap::AfterFirstStone, Move::Place(cell)) => Swap::Open(cell),
            _ => Swap::Over,
        };
        self.to_move = !self.to_move;
        Ok(())
    }

    fn as_setup(&self) -> Option<Setup> {
        let mark = |cell| self.stone(cell).map_or('-', |side| ['X', 'O'][side.index()]);
        let board = Some(Cell::all(self.size).map(mark).collect());
        Some(Setup { starter: self.to_move, size: self.size, board, ..Setup::default() })
    }

    fn infer_setup(setup: &mut Setup, moves: &[Move]) {
        setup.swap |= moves.get(1) == Some(&Move::Swap);
    }
}

/// The slanted board, with `X` for blue and `O` for red as in [`Setup::board`].
impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("  ")?;
        (0..self.size).try_for_each(|column| write!(f, " {}", char::from(b'a' + column)))?;
        for cell in Cell::all(self.size) {
            if cell.column() == 0 {
                write!(f, "\n{:>width$}", cell.row() + 1, width = usize::from(cell.row()) + 2)?;
            }
            f.write_str(self.stone(cell).map_or(" .", |side| [" X", " O"][side.index()]))?;
        }
        Ok(())
    }
}
