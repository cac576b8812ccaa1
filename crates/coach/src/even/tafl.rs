//! Hneftafl with limited sight. A move goes unseen more often the further it slides, so a long open road is
//! overlooked before a short one.

use std::array;

use coverdisk_rules::{
    History, Outcome, Position, Side,
    tafl::{Board, EDGE, Move, Square, Squares, Tafl},
};
use fastrand::Rng;

use super::{
    Rung, Sight, Sighted,
    sight::{View, Worth, sees},
};

/// How hard a move is to see, for each square that it slides.
const SOLDIER_STEP: f32 = 0.25;
/// Likewise for the chief, who draws the eye.
const CHIEF_STEP: f32 = 0.15;
/// Added to that for someone with next to no attention, who forgets what the chief is for.
const FORGOTTEN_CHIEF_STEP: f32 = 0.5;

impl Sighted for Tafl {
    const RUNGS: &'static [Rung] = &[
        sees(1, 0.0005, 20_000),
        sees(1, 0.01, 2000),
        sees(1, 0.08, 600),
        sees(2, 0.25, 350),
        sees(2, 0.55, 200),
        sees(2, 0.8, 100),
        sees(2, 0.96, 40),
        Rung::Level(2),
        Rung::Level(3),
        Rung::Level(4),
        Rung::Level(5),
    ];

    fn judge(game: &History<Tafl>, sight: Sight, random: &mut Rng) -> Vec<(Move, Worth)> {
        // The hardest move that is seen to each square: `roll < chance(difficulty)`, solved for the difficulty.
        let hardest = array::from_fn(|_| (random.f32().ln() / sight.attention.ln()).abs());
        let chief_step = CHIEF_STEP + FORGOTTEN_CHIEF_STEP * (1.0 - sight.attention).powi(40);
        let mut judged = NoticedMoves { hardest, chief_step }.judge(game.position().board(), sight.depth);
        for (mv, worth) in &mut judged {
            let mut next = game.position().clone();
            if next.play(*mv).is_ok() && next.outcome() == Some(Outcome::Draw) {
                *worth = 0;
            }
        }
        judged
    }
}

struct NoticedMoves {
    hardest: [f32; Square::COUNT],
    chief_step: f32,
}

impl NoticedMoves {
    fn sees(&self, board: &Board, Move { from, to }: Move) -> bool {
        let length = from.column().abs_diff(to.column()) + from.row().abs_diff(to.row());
        let step = if board.chief() == Some(from) { self.chief_step } else { SOLDIER_STEP };
        step * f32::from(length) <= self.hardest[to.index()]
    }
}

impl View for NoticedMoves {
    type Board = Board;
    type Move = Move;

    fn moves(&self, board: &Board) -> impl Iterator<Item = (Move, Board)> {
        board.moves().filter(|&mv| self.sees(board, mv)).map(|mv| (mv, board.after(mv)))
    }

    /// Whoever makes the last move wins.
    fn ending(&self, board: &Board) -> Option<Worth> {
        board.ending().map(|_| -1)
    }

    fn worth(&self, board: &Board) -> Worth {
        let Some(from) = board.chief() else { return 0 };
        let count = |squares: Squares| squares.len() as Worth;
        let (room, muskovits) = (board.reach(from), board.soldiers(Side::Second));
        let roads = (room & EDGE).filter(|&to| self.sees(board, Move { from, to })).count() as Worth;
        let road = if board.to_move() == Side::First { 1000 } else { 60 * roads };
        let near = Squares::of(from).neighbours();
        let pressure = 25 * count(near & muskovits) + 8 * count(near.neighbours() & muskovits);
        let material = 110 * count(board.soldiers(Side::First)) - 55 * count(muskovits);
        let swedish = material + 5 * count(room) + road * roads - pressure;
        if board.to_move() == Side::First { swedish } else { -swedish }
    }
}
