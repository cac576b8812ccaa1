//! A player that overlooks things and misjudges what it sees, but always makes the move that it thinks is best.

use coverdisk_engines::{Report, Value};
use coverdisk_rules::{History, Position};
use fastrand::Rng;

use super::Rung;

/// A position's worth to the side to move, where 100 is a clear advantage.
pub type Worth = i32;

/// No noise outweighs a win or a loss that has been seen.
pub const WIN: Worth = 1_000_000;

/// How well a player sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// The plies that it looks ahead. In Hex, the routes that it imagines for each side.
    pub depth: u8,
    /// Its chance of noticing something of ordinary difficulty, such as a row in FourInaRow.
    pub attention: f32,
    /// The most by which it misjudges a move, either way.
    pub noise: Worth,
}

/// A game that can be played with limited sight.
pub trait Sighted: Position {
    /// The players of Even match's ladder, the weakest first.
    const RUNGS: &'static [Rung];

    /// Whether a move's worth is that of the position which it leads to.
    const JUDGES_POSITIONS: bool = true;

    /// The moves that the player notices, which may be none, and what each seems to be worth.
    fn judge(game: &History<Self>, sight: Sight, random: &mut Rng) -> Vec<(Self::Move, Worth)>;
}

/// A rung with this depth, attention and noise.
pub const fn sees(depth: u8, attention: f32, noise: Worth) -> Rung {
    Rung::Sight(Sight { depth, attention, noise })
}

impl Sight {
    /// The chance of noticing something that is `difficulty` times as hard to see as the ordinary.
    pub fn chance(self, difficulty: f32) -> f32 {
        self.attention.powf(difficulty)
    }

    /// Chooses a move. What it believes may be wrong, so it claims no proof.
    pub fn play<P: Sighted>(self, game: &History<P>, random: &mut Rng) -> Report<P::Move> {
        let mut judged = P::judge(game, self, random);
        // Someone who sees no move looks again, and harder.
        let mut attention = self.attention;
        while judged.is_empty() && game.position().outcome().is_none() {
            attention = attention.sqrt();
            judged = P::judge(game, Sight { attention, ..self }, random);
        }
        // The difference of two rolls makes small errors commoner than large ones. The last roll breaks ties.
        let mut misjudged = |worth: Worth| {
            let error = if worth.abs() > WIN / 2 {
                0
            } else {
                random.i32(0..=self.noise) - random.i32(0..=self.noise)
            };
            (worth + error, random.u32(..))
        };
        let best = judged.into_iter().max_by_key(|&(_, worth)| misjudged(worth));
        let value = best
            .filter(|_| P::JUDGES_POSITIONS)
            .map_or(Value::EVEN, |(_, worth)| Value { score: 0, ..Value::estimate(worth, 150.0) });
        Report { line: Vec::from_iter(best.map(|(mv, _)| mv)), value, percent: 100, ..Report::default() }
    }
}

/// A game as one player sees it on one turn. What it has overlooked is missing all through its search.
pub trait View {
    type Board;
    type Move;

    /// The moves that are noticed, each with the board that it leads to.
    fn moves(&self, board: &Self::Board) -> impl Iterator<Item = (Self::Move, Self::Board)>;

    /// If the game is seen to be over: 1, 0 or -1, as the side to move has won, drawn or lost.
    fn ending(&self, board: &Self::Board) -> Option<Worth>;

    /// What a board looks to be worth.
    fn worth(&self, board: &Self::Board) -> Worth;

    /// Each move that is noticed, with its worth after `depth` plies.
    fn judge(&self, board: &Self::Board, depth: u8) -> Vec<(Self::Move, Worth)> {
        self.moves(board).map(|(mv, next)| (mv, -self.search(&next, depth - 1, -2 * WIN, 2 * WIN))).collect()
    }

    /// Negamax with alpha-beta pruning.
    fn search(&self, board: &Self::Board, depth: u8, mut alpha: Worth, beta: Worth) -> Worth {
        if let Some(sign) = self.ending(board) {
            return sign * (WIN + Worth::from(depth));
        }
        let mut best = None;
        if depth > 0 {
            for (_, next) in self.moves(board) {
                let worth = -self.search(&next, depth - 1, -beta, -alpha);
                (best, alpha) = (best.max(Some(worth)), alpha.max(worth));
                if alpha >= beta {
                    break;
                }
            }
        }
        best.unwrap_or_else(|| self.worth(board))
    }
}
