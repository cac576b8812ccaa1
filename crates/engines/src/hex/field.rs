//! Level 1: the analogue machine that Shannon and Moore built in 1953.
//!
//! One side's stones and edges are held at a positive voltage and the other's at a negative one, and the
//! machine plays at a saddle of the field between them: a pass where a ridge of one side crosses a valley of
//! the other. Recorded games depend on its moves, so it uses whole numbers and must not change.

use coverdisk_rules::{
    Position, Side,
    hex::{Hex, Move},
};

use super::board::{Board, Grid, RING, Spot};
use crate::{MoveValue, Report, Value};

const VOLT: i32 = 1 << 20;
/// The strongest saddle's score.
const FULL_SCALE: i64 = 1000;

/// The field, and the machine's move: the cell where it is strongest, unless another ends the game.
pub fn report(hex: &Hex, seed: u64) -> Report<Move> {
    let board = Board::from(hex);
    let entry = |(spot, score): (Spot, i16)| MoveValue {
        mv: spot.into(),
        value: Value { score, ..Value::EVEN },
        reply: None,
    };
    let moves: Vec<_> = scores(&board).into_iter().map(entry).collect();
    let wins = |mv| {
        let mut next = hex.clone();
        next.play(mv).is_ok() && next.outcome().is_some()
    };
    let first = (seed % moves.len() as u64) as usize;
    let in_turn = moves[first..].iter().chain(&moves[..first]);
    let best = in_turn.max_by_key(|entry| (wins(entry.mv), entry.value.score)).map(|entry| entry.mv);
    let mv = if hex.can_swap() && stones_are_central(&board) { Some(Move::Swap) } else { best };
    Report {
        line: mv.into_iter().collect(),
        depth: 1,
        nodes: moves.len() as u64,
        percent: 100,
        moves,
        ..Report::default()
    }
}

/// Whether the stones are clear of the two outer rings, or of the rim of a small board.
pub fn stones_are_central(board: &Board) -> bool {
    let margin = if board.size < 7 { 1 } else { 2 };
    let inner = |line: i16| (margin..board.size - margin).contains(&line);
    let mut stones = board.cells().filter(|&spot| board.stones[spot].is_some()).map(Spot::coordinates);
    stones.all(|(column, row)| inner(column) && inner(row))
}

/// Each empty cell with its score, from 0 for the steepest slope to 1000 for the deepest saddle.
fn scores(board: &Board) -> Vec<(Spot, i16)> {
    let voltage = settle(board);
    let depth_at = |spot: Spot| (spot, saddle_depth(RING.map(|step| voltage[spot.offset(step)])));
    let depths: Vec<(Spot, i32)> = board.empties().map(depth_at).collect();
    // Saddles far from any stone are very shallow: a square root spreads them out.
    let spread = |depth: i32| i64::from(depth.signum()) * (i64::from(depth.abs()) << 20).isqrt();
    let lowest = depths.iter().map(|&(_, depth)| spread(depth)).min().unwrap_or(0);
    let highest = depths.iter().map(|&(_, depth)| spread(depth)).max().unwrap_or(0);
    let scale = |depth| FULL_SCALE * (spread(depth) - lowest + 1) / (highest - lowest + 1);
    depths.into_iter().map(|(spot, depth)| (spot, scale(depth) as i16)).collect()
}

/// Relaxes every empty cell towards the mean of its neighbours until the field is steady.
fn settle(board: &Board) -> Grid<i32> {
    let mut voltage = Grid::filled(0);
    for row in -1..=board.size {
        for column in -1..=board.size {
            let spot = Spot::at(column, row);
            let corner = [column, row].iter().all(|line| !(0..board.size).contains(line));
            voltage[spot] = match board.stones[spot] {
                Some(Side::First) if !corner => VOLT,
                Some(Side::Second) if !corner => -VOLT,
                _ => 0,
            };
        }
    }
    let empties: Vec<Spot> = board.empties().collect();
    for _ in 0..8 * board.size {
        for &spot in &empties {
            let mean = RING.iter().map(|&step| voltage[spot.offset(step)]).sum::<i32>() / 6;
            // Overshooting by half settles the field several times sooner.
            voltage[spot] += (mean - voltage[spot]) * 3 / 2;
        }
    }
    voltage
}

/// How far the ring rises, falls, rises and falls again: above zero only at a saddle.
fn saddle_depth(ring: [i32; 6]) -> i32 {
    let highest_pass = |first: usize, gap: usize| {
        let at = |turn: usize| ring[(first + turn) % 6];
        let valley = |turns: std::ops::Range<usize>| turns.map(at).min().unwrap_or(VOLT);
        at(0).min(at(gap)) - valley(1..gap).max(valley(gap + 1..6))
    };
    (0..6).flat_map(|first| [2, 3].map(|gap| highest_pass(first, gap))).max().unwrap_or(0)
}
