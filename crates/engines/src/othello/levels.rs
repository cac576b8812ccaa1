//! The ladder from level 2 to full strength.
//!
//! A low level errs as a person does. It sees only a move or two ahead, shares the 1984 player's preference for
//! discs and sides, and can't tell moves of nearly the same value apart. It never plays at random.

use super::{
    board::{Board, Cell, DISC, Score},
    original,
    search::Goal,
};

/// With more empty squares than this the game is in its opening, where every level varies its play.
const OPENING_EMPTIES: u32 = 54;

/// How far a move may be misjudged in the opening, at the least.
const OPENING_NOISE: Score = 2 * DISC;

/// How deep the top level looks while it is varying its opening.
const OPENING_DEPTH: u32 = 12;

/// How one level plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    /// Moves that it looks ahead.
    depth: u32,
    /// With this many empty squares or fewer, it plays perfectly.
    solves: u32,
    /// How much it overrates each point of [`original::greedy_score`].
    greed: Score,
    /// The most by which it misjudges a move, either way.
    noise: Score,
}

const LADDER: [Level; 8] = [
    Level { depth: 1, solves: 2, greed: 9 * DISC / 2, noise: 16 * DISC },
    Level { depth: 2, solves: 4, greed: 2 * DISC, noise: 12 * DISC },
    Level { depth: 2, solves: 6, greed: 3 * DISC / 4, noise: 7 * DISC },
    Level { depth: 3, solves: 8, greed: DISC / 4, noise: 5 * DISC },
    Level { depth: 4, solves: 10, greed: 0, noise: 3 * DISC },
    Level { depth: 6, solves: 14, greed: 0, noise: DISC },
    Level { depth: 10, solves: 18, greed: 0, noise: 0 },
    Level { depth: 64, solves: 64, greed: 0, noise: 0 },
];

impl Level {
    /// How the level with this number, from 2 up, plays on `board`.
    pub fn at(number: u8, board: Board) -> Level {
        let level = LADDER[usize::from(number.saturating_sub(2)).min(LADDER.len() - 1)];
        match board.empties() {
            empties if empties > OPENING_EMPTIES => Level {
                depth: level.depth.min(OPENING_DEPTH),
                solves: 0,
                noise: level.noise.max(OPENING_NOISE),
                ..level
            },
            empties if empties <= level.solves => Level { greed: 0, noise: 0, ..level },
            _ => level,
        }
    }

    pub fn goal(self, board: Board) -> Goal {
        if board.empties() <= self.solves { Goal::Solve } else { Goal::Depth(self.depth) }
    }

    /// Whether it plays anything but the best move that it sees.
    pub fn makes_mistakes(self) -> bool {
        self.greed != 0 || self.noise != 0
    }

    /// What this level adds to the value of a move.
    pub fn bias(self, board: Board, cell: Cell, seed: u64) -> Score {
        // The difference of two rolls makes small errors commoner than large ones.
        let random_bits = original::random_bits(board, cell, seed);
        let roll = |bits: u64| (bits as u32 % (self.noise as u32 + 1)) as Score;
        self.greed * original::greedy_score(board, cell) as Score + roll(random_bits)
            - roll(random_bits >> 32)
    }
}
