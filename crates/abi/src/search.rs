//! The records that pass between a cartridge and the engines. A move is its game's code for it.

use bytemuck::{Pod, Zeroable};

use crate::syscall::Text;

/// The most searches open at once. They run one after another.
pub const MAX_SEARCHES: usize = 4;
/// The code that is no move.
pub const NO_MOVE: u16 = 0xFFFF;
/// The most moves in a [`Line`].
pub const LINE_MOVES: usize = 15;
/// In place of a time limit in milliseconds: the level's own time.
pub const USUAL_TIME: u32 = 0;
/// In place of a time limit in milliseconds: go on until ended, or until there is nothing left to find.
pub const NO_TIME_LIMIT: u32 = u32::MAX;

/// The levels from this one up are Even match's, each so many rating points above the last.
const FIRST_EVEN_LEVEL: u8 = 128;
const EVEN_LEVEL_POINTS: i16 = 32;

/// The level at which Even match plays nearest to a rating.
pub fn even_level(rating: i16) -> u8 {
    let steps = rating.saturating_add(EVEN_LEVEL_POINTS / 2) / EVEN_LEVEL_POINTS;
    FIRST_EVEN_LEVEL + steps.clamp(0, (u8::MAX - FIRST_EVEN_LEVEL).into()) as u8
}

/// The rating that a level stands for, if it is one of Even match's.
pub fn even_rating(level: u8) -> Option<i16> {
    level.checked_sub(FIRST_EVEN_LEVEL).map(|steps| i16::from(steps) * EVEN_LEVEL_POINTS)
}

crate::numbered! {
    /// What a search is for.
    Purpose {
        /// A move to play.
        Play = 0,
        /// The value of every legal move, best first, whatever the level.
        Analyse = 1,
        /// For every legal move, the reply that `Play` would give.
        Ponder = 2,
        /// The strength of the level 1 Hex player's field at each empty cell, from 0 to 1000.
        Field = 3,
    }
}

/// The bits of [`Request::switches`], which FourInaRow's original player heeds.
pub mod switch {
    /// Score the whole board at each leaf.
    pub const WHOLE_BOARD: u16 = 1;
    /// Search deeper as moves get cheaper.
    pub const DEEPEN_ENDGAME: u16 = 1 << 1;
    /// Count threats that need the same square once.
    pub const MERGE_THREATS: u16 = 1 << 2;
    /// Keep a trace of the search.
    pub const TRACE: u16 = 1 << 3;
}

/// A question for an engine.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Request {
    /// The game so far, as a game line that starts `game=`.
    pub game: Text,
    /// Decides, with the position, every choice made at random.
    pub seed: u32,
    /// Bits from [`switch`].
    pub switches: u16,
    /// A [`Purpose`].
    pub purpose: u8,
    /// From 1 to the game's top level, or one of [Even match's](even_level).
    pub level: u8,
}

crate::numbered! {
    /// What is known for certain of a position.
    Proof {
        /// Nothing.
        Unknown = 0,
        /// The side to move wins.
        Win = 1,
        /// It is a draw.
        Draw = 2,
        /// The side to move loses.
        Loss = 3,
    }
}

/// What a position or move is worth to the side whose turn it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Value {
    /// In the game's own unit.
    pub score: i16,
    /// The expected result: 0 is lost, 500 even and 1000 won.
    pub chance: u16,
    /// A [`Proof`].
    pub proof: u8,
    /// Moves by both sides until a proved end, or 0 when that is not known.
    pub plies: u8,
}

impl Value {
    /// What is known for certain.
    pub fn proof(self) -> Proof {
        Proof::from_number(self.proof.into()).unwrap_or(Proof::Unknown)
    }
}

/// Moves one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Line {
    /// How many of `codes` count.
    pub length: u16,
    /// The moves.
    pub codes: [u16; LINE_MOVES],
}

impl Line {
    /// The moves that count.
    pub fn codes(&self) -> &[u16] {
        &self.codes[..LINE_MOVES.min(self.length.into())]
    }
}

impl FromIterator<u16> for Line {
    fn from_iter<I: IntoIterator<Item = u16>>(codes: I) -> Self {
        let mut line = Line::default();
        for (slot, code) in line.codes.iter_mut().zip(codes) {
            *slot = code;
            line.length += 1;
        }
        line
    }
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Progress {
    /// Positions visited, held at the most that fits.
    pub nodes: u32,
    /// 1 once the search is over.
    pub finished: u8,
    /// Plies searched.
    pub depth: u8,
    /// How much is done, from 0 to 100.
    pub percent: u8,
    /// Always 0.
    pub reserved: [u8; 3],
    /// The worth of the best line.
    pub value: Value,
    /// The best line, which starts with the move to play.
    pub line: Line,
}

/// One legal move and what comes of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct MoveValue {
    /// The move.
    pub code: u16,
    /// The other side's best answer, or [`NO_MOVE`].
    pub reply: u16,
    /// Its worth to the side that makes it.
    pub value: Value,
}

/// One line that a search looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct TraceStep {
    /// Its worth to the side that the search is for.
    pub score: i16,
    /// The moves from the position searched.
    pub line: Line,
}
