//! What was learnt from self-play: which moves to search first, who looks like winning, and how to play a game
//! out.
//!
//! A position's [`patterns`] set the [`wiring`] of a [`circuit`] for each side. The patterns and the currents together are
//! the [`input`] that the [`network`] reads.

pub mod circuit;
pub mod input;
pub mod network;
pub mod patterns;
pub mod playout;
pub mod wiring;

use self::{
    input::Input,
    network::{Network, Prediction},
    patterns::Patterns,
    playout::PlayoutPolicy,
    wiring::Wiring,
};
use crate::platform::files::{LazyFile, lazy_file};

/// The weights that the engine plays with.
pub static BUILT_IN: LazyFile<Weights> = lazy_file!("hex/policy/weights.bin", Weights::from_bytes);

/// The start of a weights file, whose last byte is the version of the format.
const MAGIC: &[u8] = b"CDHEX\x02";
/// A weight is stored as a little-endian 16-bit count of these.
const UNIT: f32 = 1.0 / 2048.0;

/// Everything that training fits.
#[derive(Clone)]
pub struct Weights {
    pub(crate) playout_policy: PlayoutPolicy,
    pub(crate) wiring: Wiring,
    pub(crate) network: Network,
}

impl Weights {
    /// The weights that the engine plays with.
    pub fn built_in() -> &'static Weights {
        &BUILT_IN
    }

    /// Which moves look best in a position, and who looks like winning.
    pub(in crate::hex) fn predict(&self, patterns: &Patterns) -> Prediction {
        self.network.predict(&Input::new(patterns, &self.wiring))
    }

    /// Reads a weights file, unless it is damaged or of another version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let body = bytes
            .strip_prefix(MAGIC)
            .filter(|body| body.len() == 2 * (PlayoutPolicy::SIZE + Wiring::SIZE + Network::SIZE))?;
        let values: Vec<f32> =
            body.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * UNIT).collect();
        let (playout_policy, rest) = values.split_at(PlayoutPolicy::SIZE);
        let (wiring, network) = rest.split_at(Wiring::SIZE);
        Some(Weights {
            playout_policy: PlayoutPolicy::new(playout_policy.to_vec()),
            wiring: Wiring { logs: wiring.to_vec() },
            network: Network { weights: network.to_vec() },
        })
    }

    /// The weights as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let values = self.playout_policy.logs().iter().chain(&self.wiring.logs).chain(&self.network.weights);
        let body = values.flat_map(|value| ((value / UNIT).round() as i16).to_le_bytes());
        MAGIC.iter().copied().chain(body).collect()
    }
}

/// e to the power `x`, within 0.02%. Unlike the system's, it gives the same bits on every machine.
pub fn exp(x: f32) -> f32 {
    const BIAS: i32 = 127;
    let biased = (x * std::f32::consts::LOG2_E).clamp(-60.0, 60.0) + BIAS as f32;
    let whole = biased as i32;
    let fraction = biased - whole as f32;
    f32::from_bits((whole as u32) << 23)
        * (1.0 + fraction * (0.695_43 + fraction * (0.226_94 + fraction * 0.077_38)))
}

/// The natural logarithm of `x`, within 0.0002 and the same on every machine. Of 0 it is about -88.
#[inline(always)]
pub fn ln(x: f32) -> f32 {
    let exponent = (x.to_bits() >> 23) as i32 - 127;
    let mantissa = f32::from_bits(x.to_bits() & 0x7F_FFFF | 1f32.to_bits());
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent as f32 * std::f32::consts::LN_2 + ratio * (2.0 + square * (2.0 / 3.0 + square * 0.43))
}

/// The log odds of a `chance`, which is first kept within 0.1% and 99.9%.
pub fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(0.001, 0.999);
    ln(chance / (1.0 - chance))
}

/// The chance with these log odds.
pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + exp(-log_odds))
}

/// Turns scores into shares of 1, in proportion to their exponentials.
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = exp(*score - best));
    let scale = 1.0 / scores.iter().sum::<f32>();
    scores.iter_mut().for_each(|score| *score *= scale);
}
