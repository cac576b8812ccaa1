//! The Hex player and solver.

mod board;
mod field;
mod tree;

use std::time::Duration;

use coverdisk_rules::{
    History, Position,
    hex::{Hex, Move},
};

use self::{board::Board, tree::Node};
use crate::{
    Control, Engine, MoveValue, Purpose, Report, Request, Solution, SolveOptions, Solver, Value,
    limits::{Allowance, Limits},
};

/// Plays and solves Hex on any size of board.
#[derive(Default)]
pub struct HexEngine {}

impl Engine for HexEngine {
    type Position = Hex;

    fn search(&mut self, game: &History<Hex>, request: &Request, control: &Control<Move>) -> Report<Move> {
        let hex = game.position();
        match request.purpose {
            _ if hex.outcome().is_some() => Report::default(),
            Purpose::Field => field_report(hex, request.seed),
            Purpose::Play if request.level <= 1 => {
                Report { moves: Vec::new(), ..field_report(hex, request.seed) }
            }
            _ => tree_report(hex, request, control),
        }
    }
}

/// The field, and the cell where it is strongest. A move that ends the game comes before that.
fn field_report(hex: &Hex, seed: u64) -> Report<Move> {
    let entry = |(spot, score): (board::Spot, i16)| MoveValue {
        mv: Move::Place(spot.cell()),
        value: Value { score, ..Value::EVEN },
        reply: None,
    };
    let moves: Vec<_> = field::scores(&Board::from(hex)).into_iter().map(entry).collect();
    let wins = |mv| {
        let mut next = hex.clone();
        next.play(mv).is_ok() && next.outcome().is_some()
    };
    let first = (seed % moves.len() as u64) as usize;
    let in_turn = moves[first..].iter().chain(&moves[..first]);
    let best = in_turn.max_by_key(|entry| (wins(entry.mv), entry.value.score)).map(|entry| entry.mv);
    let mv = if hex.can_swap() && first_stone_is_central(hex) { Some(Move::Swap) } else { best };
    Report {
        line: mv.into_iter().collect(),
        depth: 1,
        nodes: moves.len() as u64,
        percent: 100,
        moves,
        ..Report::default()
    }
}

/// Whether the only stone is clear of the two outer rings, or of the rim of a small board.
fn first_stone_is_central(hex: &Hex) -> bool {
    let board = Board::from(hex);
    let margin = if board.size < 7 { 1 } else { 2 };
    let inner = |line: i16| (margin..board.size - margin).contains(&line);
    let mut stones =
        board.cells().filter(|&spot| board.stones[spot].is_some()).map(|spot| spot.coordinates());
    stones.all(|(column, row)| inner(column) && inner(row))
}

fn tree_report(hex: &Hex, request: &Request, control: &Control<Move>) -> Report<Move> {
    let analysing = request.purpose == Purpose::Analyse;
    let level = if analysing { 4 } else { request.level.clamp(2, 5) };
    let (millis, nodes) = [(10, 600), (60, 3000), (330, 12_000), (2500, 40_000)][usize::from(level) - 2];
    let limits = Limits::new(request, Allowance { time: Duration::from_millis(millis), nodes }, control);
    let (board, mut root, mut nodes) = (Board::from(hex), Node::default(), 0);
    let mut rng = fastrand::Rng::with_seed(request.seed);
    while nodes == 0 || !limits.reached(nodes) {
        root.visit(&mut board.clone(), None, &mut rng);
        nodes += 1;
    }
    let mut moves = root.ranking();
    if hex.can_swap() {
        let chance = 1000 - moves[0].value.chance;
        let value = Value { score: chance as i16 - 500, chance, proof: None };
        let place = if first_stone_is_central(hex) { 0 } else { moves.len() };
        moves.insert(place, MoveValue { mv: Move::Swap, value, reply: None });
    }
    let (line, value) = (vec![moves[0].mv], moves[0].value);
    moves.retain(|_| analysing);
    Report { line, value, depth: 1, nodes, percent: 100, moves, ..Report::default() }
}

impl Solver for HexEngine {
    fn solve(&mut self, hex: &Hex, _: &SolveOptions, control: &Control<Move>) -> Option<Solution<Move>> {
        let (moves, mut nodes) = (hex.legal_moves(), 1);
        for &best in &moves {
            let mut next = hex.clone();
            next.play(best).ok()?;
            if next.outcome().is_some() {
                return Some(Solution { value: 1, best, nodes });
            }
        }
        for &best in &moves {
            let mut next = hex.clone();
            next.play(best).ok().filter(|()| !control.is_cancelled())?;
            let answer = self.solve(&next, &SolveOptions { threads: 1, book: false }, control)?;
            nodes += answer.nodes;
            if answer.value < 0 {
                return Some(Solution { value: 1, best, nodes });
            }
        }
        Some(Solution { value: -1, best: *moves.first()?, nodes })
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_rules::{Outcome, Setup, Side};

    use super::*;

    #[test]
    fn the_field_beats_random_play() {
        let mut wins = 0;
        for seed in 0..40 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut game = History::<Hex>::new(Setup::default()).unwrap();
            while let Some(random) = rng.choice(game.position().legal_moves()) {
                let field =
                    || HexEngine::default().search(&game, &Request::play(1), &Control::default()).line[0];
                game.play(if game.position().to_move() == Side::First { random } else { field() }).unwrap();
            }
            wins += u32::from(game.position().outcome() == Some(Outcome::Win(Side::Second)));
        }
        assert!(wins >= 38, "{wins}");
    }
}
