//! The searches' findings as the [`Value`]s that callers see.

use crate::{Proof, Value};

/// A loss, at a time unknown.
pub const LOST: Value = Value { score: -500, chance: 0, proof: Some(Proof::Loss { plies: None }) };

/// The value of winning this `share` of games.
pub fn estimate(share: f32) -> Value {
    let chance = ((share * 1000.0).round() as u16).clamp(1, 999);
    Value { score: chance as i16 - 500, chance, proof: None }
}

/// The value of a certainty.
pub fn proved(proof: Proof) -> Value {
    Value::proved(if matches!(proof, Proof::Win { .. }) { 500 } else { -500 }, proof)
}

/// The value of the same position to the other side, a ply earlier.
pub fn reversed(value: Value) -> Value {
    let longer = |plies: Option<u8>| plies.map(|plies| plies + 1);
    match value.proof {
        Some(Proof::Win { plies }) => proved(Proof::Loss { plies: longer(plies) }),
        Some(Proof::Loss { plies }) => proved(Proof::Win { plies: longer(plies) }),
        _ => Value { score: -value.score, chance: 1000 - value.chance, proof: None },
    }
}
