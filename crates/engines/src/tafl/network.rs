//! The evaluation: a small network, with a head for each side to move.

use coverdisk_rules::{RuleSet, Side, tafl::Board};

use super::{
    inputs::{Features, INPUTS},
    mobility::Mobility,
    score::{LOGIT, MOST_EVALUATION, Score, WIN, is_proved},
};
use crate::{
    Proof, Value,
    network::{Reader, SparseNetwork, with_dot},
    platform::{
        cpu::Processor,
        files::{LazyFile, lazy_file},
    },
};

/// Units in the first layer.
pub const HIDDEN: usize = 128;

/// A weights file is these bytes, the last being its version, and then the fields in order.
const SIGNATURE: &[u8; 8] = b"TAFLNET\x02";

/// Weights for one rule set.
#[derive(Clone)]
pub struct Network {
    /// What a soldier is worth on average, which turns scores into the unit that people are shown.
    pub soldier: i16,
    /// The lead that makes a strong player e times as likely to win as to lose.
    pub scale: i16,
    /// Its output favours the Swedes, and is counted in [`LOGIT`]s.
    pub layers: SparseNetwork<HIDDEN>,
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
    pub fn from_bytes(file: &[u8]) -> Option<Network> {
        Reader::whole(file, SIGNATURE, |reader| {
            let [soldier @ 1..=i16::MAX, scale @ 1..=i16::MAX] = reader.words(2)?[..] else { return None };
            Some(Network { soldier, scale, layers: SparseNetwork::read(reader, INPUTS, Side::BOTH.len())? })
        })
    }

    /// The weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = [&SIGNATURE[..], &self.soldier.to_le_bytes(), &self.scale.to_le_bytes()].concat();
        self.layers.write(&mut file);
        file
    }

    /// The value of a position to the side to move.
    pub(super) fn evaluate(&self, processor: Processor, board: &Board, mobility: &Mobility) -> Score {
        let logits = with_dot!(processor, dot => {
            self.layers.output(dot, Features::of(board, mobility, 0).as_slice(), board.to_move().index())
        });
        let for_swedes = ((logits * LOGIT as f32) as Score).clamp(-MOST_EVALUATION, MOST_EVALUATION);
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
        Value::estimate(
            (score * 100 / soldier).clamp(-9999, 9999),
            f32::from(self.scale) * 100.0 / soldier as f32,
        )
    }
}
