//! Level 1: takes a win, stops a loss next move, and otherwise grabs pieces and plays near the chief.
//!
//! Recorded games depend on these moves, so nothing here may change, and it leans on nothing that is tuned.

use coverdisk_rules::{
    Move as _, Outcome, Position, Side,
    tafl::{Board, EDGE, Move, Squares, Tafl},
};

use super::forced::wins_at_once;
use crate::{Proof, Report, Value};

const DECISIVE: i32 = 10_000;
const SOLDIER: i32 = 100;
const MOST_NOISE: u32 = 48;

/// Chooses a move in a game that is not over.
pub(super) fn play(position: &Tafl, seed: u64) -> Report<Move> {
    let board = position.board();
    let moves = position.legal_moves();
    let rated = moves.iter().map(|&mv| (mv, rate(position, mv)));
    let Some((best, score)) = rated.max_by_key(|&(mv, score)| score + noise(board, mv, seed, MOST_NOISE))
    else {
        return Report::default();
    };
    let value = match score {
        DECISIVE => Value::proved(score, Proof::Win { plies: Some(1) }),
        _ if score == -DECISIVE => Value::proved(score, Proof::Loss { plies: Some(2) }),
        _ => Value::estimate(score, 3.0 * SOLDIER as f32),
    };
    Report { line: vec![best], value, depth: 1, nodes: moves.len() as u64, percent: 100, ..Report::default() }
}

fn rate(position: &Tafl, mv: Move) -> i32 {
    let mut next = position.clone();
    next.play(mv).expect("a listed move is legal");
    match next.outcome() {
        Some(Outcome::Win(_)) => DECISIVE,
        Some(Outcome::Draw) => 0,
        None if wins_at_once(next.board()) => -DECISIVE,
        None if position.to_move() == Side::First => swedish_score(next.board()),
        None => -swedish_score(next.board()),
    }
}

fn swedish_score(board: &Board) -> i32 {
    let Some(chief) = board.chief() else { return -DECISIVE };
    let count = |squares: Squares| squares.len() as i32;
    let (reach, muskovits) = (board.reach(chief), board.soldiers(Side::Second));
    let material = 2 * count(board.soldiers(Side::First)) - count(muskovits);
    let crowding = count(Squares::of(chief).neighbours() & muskovits);
    SOLDIER * material + 6 * count(reach) + 40 * count(reach & EDGE) - 30 * crowding
}

/// A number below `bound` that depends only on the position, the move and the seed.
pub(super) fn noise(board: &Board, mv: Move, seed: u64, bound: u32) -> i32 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    let bits = mix(mix(mix(seed) ^ board.key()) ^ u64::from(mv.code()));
    (((mix(bits) >> 32) * u64::from(bound)) >> 32) as i32
}
