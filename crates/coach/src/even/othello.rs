//! Othello with limited sight. A move goes unseen more often the longer the line that it turns, and most often
//! when that line is a diagonal. An inattentive player counts discs, and an attentive one corners and moves.

use std::array;

use coverdisk_rules::{
    History, Position,
    othello::{Move, Othello, Square, Squares, bits},
};
use fastrand::Rng;

use super::{
    Rung, Sight, Sighted,
    sight::{View, Worth, sees},
};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
/// Each corner, and the three squares that touch it.
const CORNERS: [(u64, u64); 4] =
    [(1, 0x0302), (1 << 7, 0xC040), (1 << 56, 0x0203 << 48), (1 << 63, 0x40C0 << 48)];

/// How hard a move is to see, for each disc that it turns.
const STRAIGHT: f32 = 0.4;
const DIAGONAL: f32 = 1.0;

impl Sighted for Othello {
    const RUNGS: &'static [Rung] = &[
        sees(1, 0.1, 1500),
        sees(1, 0.4, 250),
        sees(1, 0.65, 150),
        sees(2, 0.75, 120),
        sees(2, 0.87, 80),
        sees(2, 0.95, 45),
        sees(3, 0.98, 25),
        Rung::Level(4),
        Rung::Level(5),
        Rung::Level(6),
        Rung::Level(7),
        Rung::Level(8),
        Rung::Level(9),
    ];

    fn judge(game: &History<Othello>, sight: Sight, random: &mut Rng) -> Vec<(Move, Worth)> {
        let (position, side) = (game.position(), game.position().to_move());
        // The hardest move that is seen on each square: `roll < chance(difficulty)`, solved for the difficulty.
        let hardest = array::from_fn(|_| (random.f32().ln() / sight.attention.ln()).abs());
        let view = NoticedMoves { hardest, insight: sight.attention.powi(2) };
        view.judge(&[side, !side].map(|side| position.discs(side).bits()), sight.depth)
    }
}

struct NoticedMoves {
    hardest: [f32; 64],
    /// From 0 for one who only counts discs to 1 for one who knows better.
    insight: f32,
}

fn difficulty(square: Square, turned: u64) -> f32 {
    let straight = turned & (COLUMN_A << square.column() | 0xFF << (8 * square.row()));
    match straight {
        0 => DIAGONAL * turned.count_ones() as f32,
        _ => STRAIGHT * straight.count_ones() as f32,
    }
}

/// What `own` has that lasts: corners and moves, less the squares beside empty corners.
fn standing(own: u64, other: u64) -> Worth {
    let at_corner = |(corner, beside): (u64, u64)| match (own & corner, other & corner) {
        (0, 0) => -35 * (own & beside).count_ones() as Worth,
        (0, _) => 0,
        _ => 130 + 20 * (own & beside).count_ones() as Worth,
    };
    CORNERS.into_iter().map(at_corner).sum::<Worth>() + 12 * bits::moves(own, other).count_ones() as Worth
}

impl View for NoticedMoves {
    /// The discs of the side to move, and the other side's.
    type Board = [u64; 2];
    type Move = Move;

    fn moves(&self, &[own, other]: &[u64; 2]) -> impl Iterator<Item = (Move, [u64; 2])> {
        let playable = bits::moves(own, other);
        let placed = Squares::from_bits(playable).filter_map(move |square| {
            let turned = bits::turned(own, other, square.bit());
            let next = (Move::Place(square), [other ^ turned, own | turned | square.bit()]);
            (difficulty(square, turned) <= self.hardest[square.index()]).then_some(next)
        });
        placed.chain((playable == 0).then_some((Move::Pass, [other, own])))
    }

    fn ending(&self, &[own, other]: &[u64; 2]) -> Option<Worth> {
        let is_over = bits::moves(own, other) == 0 && bits::moves(other, own) == 0;
        is_over.then(|| bits::final_lead(own, other).signum())
    }

    fn worth(&self, &[own, other]: &[u64; 2]) -> Worth {
        let lead = own.count_ones() as f32 - other.count_ones() as f32;
        // Everyone counts discs in the end.
        let lateness = ((own | other).count_ones() as f32 / 64.0).powi(8);
        let greed = lateness.max(1.0 - self.insight);
        (10.0 * greed * lead + self.insight * (standing(own, other) - standing(other, own)) as f32) as Worth
    }
}
