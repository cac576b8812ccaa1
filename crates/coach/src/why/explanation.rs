//! What the coach says about one move, and what it points at.

use coverdisk_rules::{four, hex, othello, tafl};

use super::Reason;

/// No sentence is longer than this, so that a screen can set room aside for it.
pub const LONGEST_TEXT: usize = 150;
/// No line has more moves than this.
pub const LONGEST_LINE: usize = 24;

/// Why a move is bad or good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation<M> {
    /// The idea, when one is sure.
    pub reason: Option<Reason>,
    /// A sentence or two in ASCII, which call the sides by name. Without a reason it only introduces the line.
    pub text: String,
    /// What to show on the board as it stood before the move. No cell comes twice.
    pub highlights: Vec<Highlight>,
    /// The moves that show it, passes included, from the position before the move. It starts with the move played
    /// when that allowed something, and with the better move when that was missed.
    pub line: Vec<M>,
}

impl<M> Explanation<M> {
    pub(crate) fn new(reason: impl Into<Option<Reason>>, text: impl Into<String>, line: Vec<M>) -> Self {
        Explanation { reason: reason.into(), text: text.into(), highlights: Vec::new(), line }
    }

    /// The same, pointing also at those of `cells` that have no role yet.
    pub(crate) fn showing(mut self, role: Role, cells: impl IntoIterator<Item = impl Place>) -> Self {
        for (column, row) in cells.into_iter().map(Place::place) {
            if !self.highlights.iter().any(|known| (known.column, known.row) == (column, row)) {
                self.highlights.push(Highlight { column, row, role });
            }
        }
        self
    }

    /// The same, with `cells` in this role whatever they had.
    pub(crate) fn stressing(mut self, role: Role, cells: Vec<(u8, u8)>) -> Self {
        self.highlights.retain(|known| !cells.contains(&(known.column, known.row)));
        self.showing(role, cells)
    }
}

/// A cell of any game's board.
pub(crate) trait Place {
    /// Its column and row.
    fn place(self) -> (u8, u8);
}

impl Place for (u8, u8) {
    fn place(self) -> (u8, u8) {
        self
    }
}

macro_rules! places {
    ($($cell:ty),*) => {$(
        impl Place for $cell {
            fn place(self) -> (u8, u8) {
                (self.column(), self.row())
            }
        }
    )*};
}
places!(othello::Square, hex::Cell, tafl::Square);

impl Place for four::Cell {
    fn place(self) -> (u8, u8) {
        (self.column().index() as u8, self.row())
    }
}

/// A cell to point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    /// From 0 at the left.
    pub column: u8,
    /// From 0 at the top, but in FourInaRow at the bottom: as each game's rules count.
    pub row: u8,
    /// Its part in the explanation.
    pub role: Role,
}

/// Why a cell is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Where the mistake was played.
    Played,
    /// Where the better move, or the hint, goes.
    Better,
    /// What is at stake: a cell that wins, a corner, a piece to be taken.
    Target,
    /// A piece that makes the pattern: three of a row, the ends of a bridge, the chief.
    Piece,
    /// Empty cells that belong together: a road, a region, a template.
    Area,
}
