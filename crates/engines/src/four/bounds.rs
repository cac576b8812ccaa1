//! What is known of a score.

use super::{
    bits::{CELLS, playable},
    board::Board,
    score::{proved, win_with},
};
use crate::{Proof, Value};

/// The range that a score is known to lie in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The score is at least this.
    pub floor: i8,
    /// The score is at most this.
    pub ceiling: i8,
}

impl Bounds {
    /// Wider than any score.
    pub const UNKNOWN: Bounds = Bounds { floor: -31, ceiling: 31 };

    /// A score that is known.
    #[inline(always)]
    pub fn exactly(score: i8) -> Bounds {
        Bounds { floor: score, ceiling: score }
    }

    /// What counting bricks says of a board where the mover has no four to make, and these safe `moves`.
    #[inline(always)]
    pub fn by_counting(board: &Board, moves: u64) -> Bounds {
        let bricks = board.bricks();
        if moves == 0 && bricks < CELLS {
            return Bounds::exactly(-win_with(bricks + 2));
        }
        let soonest = |reach: u64, plies: u8| if reach == 0 { 0 } else { win_with(bricks + plies).max(0) };
        Bounds { floor: -soonest(board.other, 4), ceiling: soonest(board.own, 3) }
    }

    /// The score, once it is known.
    pub fn exact(self) -> Option<i8> {
        (self.floor >= self.ceiling).then_some(self.floor)
    }

    /// What they prove on a grid of `bricks`, if they show who wins. Short of an exact score, the value holds the
    /// bound nearest a draw.
    pub fn value(self, bricks: u8) -> Option<Value> {
        match self.exact() {
            Some(score) => Some(proved(score, bricks)),
            None if self.floor > 0 => Some(Value::proved(self.floor.into(), Proof::Win { plies: None })),
            None if self.ceiling < 0 => Some(Value::proved(self.ceiling.into(), Proof::Loss { plies: None })),
            None => None,
        }
    }

    /// The bound that says whether the score reaches `target`, if either does.
    #[inline(always)]
    pub fn settle(self, target: i8) -> Option<i8> {
        if self.floor >= target { Some(self.floor) } else { (self.ceiling < target).then_some(self.ceiling) }
    }

    /// What a test against `target` shows by returning `score`.
    #[inline(always)]
    pub fn from_test(target: i8, score: i8) -> Bounds {
        if score >= target {
            Bounds { floor: score, ..Bounds::UNKNOWN }
        } else {
            Bounds { ceiling: score, ..Bounds::UNKNOWN }
        }
    }

    /// What both say together.
    #[inline(always)]
    pub fn and(self, other: Bounds) -> Bounds {
        Bounds { floor: self.floor.max(other.floor), ceiling: self.ceiling.min(other.ceiling) }
    }

    /// The same, as the other side sees it.
    pub fn turned(self) -> Bounds {
        Bounds { floor: -self.ceiling, ceiling: -self.floor }
    }

    /// Twelve bits, which are zero for [`Bounds::UNKNOWN`].
    #[inline(always)]
    pub fn pack(self) -> u64 {
        ((31 + self.floor) as u64) << 6 | (31 - self.ceiling) as u64
    }

    /// The bounds in the lowest twelve bits.
    #[inline(always)]
    pub fn unpack(bits: u64) -> Bounds {
        Bounds { floor: (bits >> 6 & 63) as i8 - 31, ceiling: 31 - (bits & 63) as i8 }
    }
}

/// How much of a score is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Who wins, if anyone.
    Winner,
    /// Also how soon.
    Score,
}

impl Goal {
    pub(super) fn is_met(self, bounds: Bounds) -> bool {
        match self {
            Goal::Winner => bounds.floor.signum() == bounds.ceiling.signum(),
            Goal::Score => bounds.exact().is_some(),
        }
    }
}

/// What has been proved about a board so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The range of its score.
    pub bounds: Bounds,
    /// The cell of a move that earns at least the floor.
    pub best: u64,
}

impl Finding {
    /// What can be seen without searching a board that has an empty cell.
    pub fn without_search(board: &Board) -> Finding {
        let (wins, safe, open) = (board.winning_moves(), board.safe_moves(), playable(board.filled));
        let now = Bounds::exactly(win_with(board.bricks() + 1));
        let choices = [wins, safe, open & board.other_threats].into_iter().find(|&cells| cells != 0);
        let cells = choices.unwrap_or(open);
        let bounds = if wins != 0 { now } else { Bounds::by_counting(board, safe) };
        Finding { bounds, best: cells & cells.wrapping_neg() }
    }

    /// What both say together.
    pub fn and(self, other: Finding) -> Finding {
        let best = if other.bounds.floor > self.bounds.floor { other.best } else { self.best };
        Finding { bounds: self.bounds.and(other.bounds), best }
    }
}
