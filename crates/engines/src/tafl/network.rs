//! The evaluation: one hidden layer in 16-bit integers, so that every processor gets the same answer.

use coverdisk_rules::{RuleSet, Side, tafl::Board};

use super::{
    inputs::{Features, INPUTS},
    mobility::Mobility,
    score::{LOGIT, MOST_EVALUATION, Score, WIN, is_proved},
};
use crate::{
    Proof, Value,
    platform::{
        cpu::Processor,
        files::{LazyFile, lazy_file},
    },
};

/// Hidden units. Unit 0 also goes straight to the output, unclipped.
pub const HIDDEN: usize = 32;

/// A weights file is these bytes, the last being its version, then the fields in order as little-endian words.
const SIGNATURE: &[u8; 8] = b"TAFLNET\x01";

/// Weights for one rule set, with [`LOGIT`] standing for 1. The output favours the Swedes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// What a soldier is worth on average, which turns scores into the unit that people are shown.
    pub soldier: i16,
    /// From the hidden units to the output, for each side to move.
    pub output: [[i16; HIDDEN]; 2],
    /// From each feature to the hidden units.
    pub rows: Box<[[i16; HIDDEN]; INPUTS]>,
}

impl Network {
    pub(super) fn built_in(rules: RuleSet) -> &'static LazyFile<Network> {
        static MAGAZINE: LazyFile<Network> = lazy_file!("tafl/weights/magazine.bin", Network::from_bytes);
        static ASHTON: LazyFile<Network> = lazy_file!("tafl/weights/ashton.bin", Network::from_bytes);
        match rules {
            RuleSet::Magazine => &MAGAZINE,
            RuleSet::Ashton => &ASHTON,
        }
    }

    /// Reads a weights file, unless it has another version or is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        let (words, []) = bytes.strip_prefix(SIGNATURE)?.as_chunks() else { return None };
        let words: Vec<i16> = words.iter().copied().map(i16::from_le_bytes).collect();
        let (&soldier, rest) = words.split_first().filter(|(soldier, _)| **soldier > 0)?;
        let (rows, []) = rest.as_chunks() else { return None };
        let (&output, rows) = rows.split_first_chunk()?;
        Some(Network { soldier, output, rows: rows.to_vec().try_into().ok()? })
    }

    /// The weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let words = [&self.soldier].into_iter().chain(self.output.iter().chain(self.rows.iter()).flatten());
        SIGNATURE.iter().copied().chain(words.flat_map(|word| word.to_le_bytes())).collect()
    }

    /// The value of a position to the side to move.
    pub(super) fn evaluate(&self, board: &Board, mobility: &Mobility) -> Score {
        Processor::fastest().enter(
            #[inline(always)]
            move || self.evaluate_portably(board, mobility),
        )
    }

    #[inline(always)]
    pub(super) fn evaluate_portably(&self, board: &Board, mobility: &Mobility) -> Score {
        let features = Features::of(board, mobility, 0);
        let mut hidden = [0_i16; HIDDEN];
        for &feature in features.as_slice() {
            let row = &self.rows[usize::from(feature)];
            for unit in 0..HIDDEN {
                hidden[unit] = hidden[unit].saturating_add(row[unit]);
            }
        }
        let weighted = hidden.iter().zip(&self.output[board.to_move().index()]);
        let sum: Score = weighted
            .map(|(&unit, &weight)| Score::from(unit.clamp(0, LOGIT as i16)) * Score::from(weight))
            .sum();
        let for_swedes = (sum / LOGIT + Score::from(hidden[0])).clamp(-MOST_EVALUATION, MOST_EVALUATION);
        if board.to_move() == Side::First { for_swedes } else { -for_swedes }
    }

    /// A score at the root, as it is reported.
    pub(super) fn value(&self, score: Score) -> Value {
        if is_proved(score) {
            let plies = u8::try_from(WIN - score.abs()).ok();
            return Value::proved(
                score,
                if score > 0 { Proof::Win { plies } } else { Proof::Loss { plies } },
            );
        }
        let soldier = Score::from(self.soldier);
        Value::estimate((score * 100 / soldier).clamp(-9999, 9999), (LOGIT * 100) as f32 / soldier as f32)
    }
}
