//! How hard a puzzle is: the share of tries in which a panel of fallible players fails it.

use std::iter::successors;

use coverdisk_coach::proof::{Goal, Prover, after};
use coverdisk_engines::MoveOf;
use coverdisk_rules::{Game, History, Outcome, Position};
use fastrand::Rng;

use self::Player::{Level, Sampler};
use super::selfplay::choice;

const EASIEST: f64 = 600.0;
const HARDEST: f64 = 2200.0;
/// Each player's tries, with a seed for each.
const TRIES: u64 = 4;

#[derive(Clone, Copy)]
enum Player {
    /// One of the game's own levels.
    Level(u8),
    /// Finishes the game at random so many times after each move, and plays the move that won most often.
    Sampler(usize),
}

fn panel(game: Game) -> &'static [Player] {
    match game {
        Game::Othello => &[Level(1), Level(2), Level(3), Level(4), Level(5), Level(6)],
        // On small boards Hex's levels either prove a win or miss it, which makes too few grades.
        Game::Hex => &[Level(1), Level(2), Level(3), Sampler(2), Sampler(8), Sampler(24)],
        Game::Tafl => &[Level(1), Level(2), Level(3)],
        Game::Four => &[Level(1), Level(2), Level(3), Level(4), Level(6), Level(8)],
    }
}

/// One more try is a guess at the first move, so a wider choice counts as a little harder.
pub fn rating<E: Prover>(
    prover: &mut E,
    game: &History<E::Position>,
    goal: Goal,
    solution: &[MoveOf<E>],
) -> u16 {
    let players = panel(E::Position::GAME);
    let tries = players.iter().flat_map(|&player| (0..TRIES).map(move |seed| (player, seed)));
    let solved =
        tries.filter(|&(player, seed)| player.solves(prover, game.clone(), goal, solution, seed)).count();
    let guessed = 1.0 / game.position().legal_moves().len() as f64;
    let success = (solved as f64 + guessed) / (players.len() as u64 * TRIES + 1) as f64;
    (HARDEST - success * (HARDEST - EASIEST)).round() as u16
}

impl Player {
    /// Whether it finds the solution, or after the first move another that does as well.
    fn solves<E: Prover>(
        self,
        prover: &mut E,
        mut game: History<E::Position>,
        goal: Goal,
        solution: &[MoveOf<E>],
        seed: u64,
    ) -> bool {
        let goals = successors(Some(goal), |goal| goal.next());
        for (number, (turn, goal)) in solution.chunks(2).zip(goals).enumerate() {
            let mv = match self {
                Level(level) => choice::<E>(&game, level, seed),
                Sampler(playouts) => best_by_playouts(game.position(), playouts, &mut Rng::with_seed(seed)),
            };
            if mv != turn[0] {
                return number > 0 && goal.is_met_by(prover, game.position(), mv);
            }
            turn.iter().for_each(|&mv| game.play(mv).expect("the solution is legal"));
        }
        true
    }
}

fn best_by_playouts<P: Position>(position: &P, playouts: usize, rng: &mut Rng) -> P::Move {
    let (mut moves, won) = (position.legal_moves(), Some(Outcome::Win(position.to_move())));
    rng.shuffle(&mut moves);
    let wins = |&mv: &P::Move| (0..playouts).filter(|_| playout(after(position, mv), rng) == won).count();
    moves.into_iter().max_by_key(wins).expect("the game is not over")
}

fn playout<P: Position>(mut position: P, rng: &mut Rng) -> Option<Outcome> {
    while let Some(mv) = rng.choice(position.legal_moves()) {
        position.play(mv).ok()?;
    }
    position.outcome()
}
