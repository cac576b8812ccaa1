//! What a move must achieve.

use std::fmt;

use coverdisk_engines::MoveOf;
use coverdisk_rules::Position;

use super::{
    Prover, after,
    captures::{lasting_capture, taken},
};

/// The longest search that a goal may ask for, in one side's moves.
const MOST_MOVES: u8 = 4;

/// What makes a move right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It wins with best play, however long that takes.
    Win,
    /// It doesn't lose with best play.
    Draw,
    /// It forces a win in this many moves, counting itself.
    WinIn(u8),
    /// The other side can't force a win in its next so many moves.
    HoldOut(u8),
    /// Any legal move will do.
    Any,
    /// It takes or turns at least this many pieces.
    Take(u8),
    /// It leaves the other side no piece to take in Hneftafl, and no corner in Turn Up.
    Safe,
    /// It leaves the other side at most this many moves, not counting a pass.
    Leave(u8),
}

impl Goal {
    /// Reads a goal as it is displayed.
    pub fn parse(text: &str) -> Option<Goal> {
        let moves = |number: &str| number.parse().ok().filter(|moves| (1..=MOST_MOVES).contains(moves));
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["win"] => Some(Goal::Win),
            ["draw"] => Some(Goal::Draw),
            ["win", "in", number] => moves(number).map(Goal::WinIn),
            ["hold", "out", number] => moves(number).map(Goal::HoldOut),
            ["any"] => Some(Goal::Any),
            ["take", number] => number.parse().ok().map(Goal::Take),
            ["safe"] => Some(Goal::Safe),
            ["leave", number] => number.parse().ok().map(Goal::Leave),
            _ => None,
        }
    }

    /// The number of moves that it states.
    pub fn moves(self) -> Option<u8> {
        match self {
            Goal::WinIn(moves) | Goal::HoldOut(moves) => Some(moves),
            _ => None,
        }
    }

    /// What is left to do after a right move and its answer, if anything.
    pub fn next(self) -> Option<Goal> {
        match self {
            Goal::Win | Goal::Draw => Some(self),
            Goal::WinIn(moves) => (moves > 1).then(|| Goal::WinIn(moves - 1)),
            Goal::HoldOut(moves) => (moves > 1).then(|| Goal::HoldOut(moves - 1)),
            Goal::Any | Goal::Take(_) | Goal::Safe | Goal::Leave(_) => None,
        }
    }

    /// Whether the legal move `mv` achieves it.
    pub fn is_met_by<E: Prover>(self, prover: &mut E, position: &E::Position, mv: MoveOf<E>) -> bool {
        let (side, next) = (position.to_move(), after(position, mv));
        match self {
            Goal::Win => prover.result(&next, side).is_some_and(|result| result > 0),
            Goal::Draw => prover.result(&next, side).is_some_and(|result| result >= 0),
            Goal::WinIn(moves) => E::moves_to_win(&next, side, moves - 1).is_some(),
            Goal::HoldOut(moves) => E::moves_to_win(&next, !side, moves).is_none(),
            Goal::Any => true,
            Goal::Take(least) => taken(position, mv) >= least.into(),
            Goal::Safe => lasting_capture(&next).is_none(),
            Goal::Leave(most) => choices(&next) <= most.into(),
        }
    }

    /// The moves that achieve it, each proved only when it is asked for.
    pub fn answers<E: Prover>(
        self,
        prover: &mut E,
        position: &E::Position,
    ) -> impl Iterator<Item = MoveOf<E>> {
        position.legal_moves().into_iter().filter(move |&mv| self.is_met_by(prover, position, mv))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Goal::Win => f.write_str("win"),
            Goal::Draw => f.write_str("draw"),
            Goal::WinIn(moves) => write!(f, "win in {moves}"),
            Goal::HoldOut(moves) => write!(f, "hold out {moves}"),
            Goal::Any => f.write_str("any"),
            Goal::Take(least) => write!(f, "take {least}"),
            Goal::Safe => f.write_str("safe"),
            Goal::Leave(most) => write!(f, "leave {most}"),
        }
    }
}

/// How many moves the side to move has, not counting a pass.
pub fn choices<P: Position>(position: &P) -> usize {
    position.legal_moves().len() - usize::from(position.forced_pass().is_some())
}
