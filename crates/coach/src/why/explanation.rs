//! What the coach says about one move, and what it points at.

use super::Reason;

/// No sentence is longer than this, so that a screen can set room aside for it.
pub const LONGEST_TEXT: usize = 200;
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
