//! Exact scores: 0 for a draw, else 22 less the winner's bricks, negative when the mover loses.

use super::bits::CELLS;
use crate::{Proof, Value};

/// The score of making four with the brick that brings the grid to `bricks`.
#[inline(always)]
pub fn win_with(bricks: u8) -> i8 {
    (CELLS as i8 + 2 - bricks as i8) / 2
}

/// What an exact `score` proves for the side to move on a grid of `bricks`.
pub fn proved(score: i8, bricks: u8) -> Value {
    // The winner makes one of the two moves that earn this score.
    let at_most = CELLS + 2 - 2 * score.unsigned_abs() - bricks;
    let proof = match score {
        0 => Proof::Draw,
        1.. => Proof::Win { plies: Some((at_most - 1) | 1) },
        _ => Proof::Loss { plies: Some(at_most & !1) },
    };
    Value::proved(score.into(), proof)
}

/// Orders values from the worst to the best.
pub fn rank(value: Value) -> (u16, i16) {
    (value.chance, value.score)
}

/// The value of a move to its maker, from the `value` of the position that it leaves to the other side.
pub fn before_move(value: Value) -> Value {
    let longer = |plies: Option<u8>| plies.map(|plies| plies + 1);
    let proof = value.proof.map(|proof| match proof {
        Proof::Win { plies } => Proof::Loss { plies: longer(plies) },
        Proof::Draw => Proof::Draw,
        Proof::Loss { plies } => Proof::Win { plies: longer(plies) },
    });
    Value { score: -value.score, chance: 1000 - value.chance, proof }
}
