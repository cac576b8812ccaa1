//! The engine against plain twins of its parts, and as its callers see it.

mod parts;
mod playing;
mod solving;

use coverdisk_rules::{
    History, Position, Setup, Side,
    othello::{Move, Othello},
};
use proptest::{prelude::ProptestConfig, test_runner::RngSeed};

use super::OthelloEngine;
use crate::{Control, Engine, Report, Request};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1984), ..ProptestConfig::default() }
}

fn game(line: &str) -> History<Othello> {
    History::parse(line, Setup::default()).unwrap()
}

/// A game of random moves that is not over, and has this many empty squares left.
fn random_game(seed: u64, empties: usize) -> History<Othello> {
    let mut random = fastrand::Rng::with_seed(seed);
    loop {
        let mut played = game("");
        while let Some(mv) = random.choice(played.position().legal_moves()) {
            if played.position().empty().len() == empties {
                return played;
            }
            played.play(mv).unwrap();
        }
    }
}

fn ask(game: &History<Othello>, request: Request) -> Report<Move> {
    OthelloEngine::default().search(game, &request, &Control::default())
}

fn after(mut position: Othello, mv: Move) -> Othello {
    position.play(mv).unwrap();
    position
}

/// The exact value by alpha-beta on the rules alone: the plain twin of the whole solver.
fn exact_value(position: Othello) -> i32 {
    fn within(position: Othello, mut alpha: i32, beta: i32) -> i32 {
        let moves = position.legal_moves();
        if moves.is_empty() {
            return position.final_lead(position.to_move()).clamp(alpha, beta);
        }
        for mv in moves {
            if alpha < beta {
                alpha = alpha.max(-within(after(position, mv), -beta, -alpha));
            }
        }
        alpha
    }
    within(position, -64, 64)
}

/// A position from its 64 squares and `X` or `O` for the side to move.
fn position(board: &str, side: &str) -> Othello {
    let starter = if side == "X" { Side::First } else { Side::Second };
    Othello::start(&Setup { board: Some(board.into()), starter, ..Setup::default() }).unwrap()
}
