//! What each thread remembers for itself, in tables that are small enough to stay near its processor.

use crate::othello::{
    board::{Board, Score},
    endgame::EndgameCache,
};

const MOST_EVALUATIONS: usize = 1 << 14;

/// One thread's tables.
pub(super) struct Caches {
    pub endgame: EndgameCache,
    /// Recent evaluations, each in the low 16 bits of its position's hash.
    evaluations: Box<[u64]>,
}

impl Caches {
    /// Caches in proportion to a shared table of this size.
    pub fn beside(table_bytes: usize) -> Caches {
        let evaluations = vec![0; (table_bytes / 64).clamp(1, MOST_EVALUATIONS).next_power_of_two()];
        Caches { endgame: EndgameCache::beside(table_bytes), evaluations: evaluations.into() }
    }

    /// The evaluation of `board`, by `evaluate` unless it is remembered.
    #[inline(always)]
    pub fn evaluation(&mut self, board: Board, evaluate: impl FnOnce() -> Score) -> Score {
        let hash = board.key().place;
        let slot = &mut self.evaluations[hash as usize & (self.evaluations.len() - 1)];
        if (*slot ^ hash) >> 16 != 0 {
            *slot = hash & !0xFFFF | u64::from(evaluate() as u16);
        }
        Score::from(*slot as i16)
    }
}
