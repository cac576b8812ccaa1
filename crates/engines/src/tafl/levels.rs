//! The ladder: how far each level sees, and how much it misjudges.

use std::time::Duration;

use super::score::Score;
use crate::limits::Allowance;

/// How one search is to be made.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// The last iteration.
    pub depth: i32,
    /// Every forced win of up to this many plies is found by exhaustive search.
    pub sure_plies: u8,
    /// Each move is overrated by a random amount up to this, so that mistakes are plausible ones.
    pub noise: Score,
    /// Whether every move needs an exact value, or only the best.
    pub values_every_move: bool,
    pub allowance: Allowance,
}

impl Level {
    pub const TOP: Level = Level {
        depth: 60,
        sure_plies: 5,
        noise: 0,
        values_every_move: false,
        allowance: Allowance { time: Duration::from_millis(2800), nodes: 400_000 },
    };

    pub const ANALYSIS: Level = Level {
        values_every_move: true,
        allowance: Allowance { time: Duration::from_millis(330), nodes: 400_000 },
        ..Level::TOP
    };

    /// The search of a level, or `None` for level 1, which has none.
    pub fn searching(number: u8) -> Option<Level> {
        let limited = |depth, sure_plies, noise, nodes| {
            let allowance = Allowance { time: Duration::from_secs(1), nodes };
            Some(Level { depth, sure_plies, noise, allowance, ..Level::TOP })
        };
        match number {
            0 | 1 => None,
            2 => limited(1, 1, 500, 8_000),
            3 => limited(3, 3, 220, 30_000),
            4 => limited(5, 5, 80, 150_000),
            _ => Some(Level::TOP),
        }
    }

    /// Whether it uses all the time and threads that it is given.
    pub fn is_open_ended(&self) -> bool {
        self.depth == Level::TOP.depth
    }
}
