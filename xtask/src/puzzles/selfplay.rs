//! Games between our fallible levels, whose mistakes leave chances that best play never would.

use std::ops::RangeInclusive;

use coverdisk_engines::{Control, Engine, MoveOf, Request};
use coverdisk_rules::{Game, History, Position, Setup};
use fastrand::Rng;

/// A game of Hneftafl is given up after this many moves, to keep the puzzles' lines short.
const MOST_MOVES: usize = 70;

/// So many moves are made at random, so that no two games are alike. FourInaRow's levels vary least.
fn random_moves(game: Game) -> usize {
    if game == Game::Four { 6 } else { 2 }
}

fn levels(game: Game) -> RangeInclusive<u8> {
    match game {
        Game::Othello => 4..=5,
        Game::Hex => 2..=3,
        Game::Tafl => 1..=3,
        Game::Four => 2..=5,
    }
}

pub fn play<E: Engine>(rng: &mut Rng) -> History<E::Position> {
    // Hex is proved quickly only on small boards.
    let setup = Setup { size: rng.u8(5..=7), ..Setup::default() };
    let mut game = History::<E::Position>::new(setup).expect("the setup is sound");
    let levels = [(); 2].map(|()| rng.u8(levels(E::Position::GAME)));
    while game.position().outcome().is_none() && game.moves().len() < MOST_MOVES {
        let mv = if game.moves().len() < random_moves(E::Position::GAME) {
            rng.choice(game.position().legal_moves()).expect("the game is not over")
        } else {
            choice::<E>(&game, levels[game.position().to_move().index()], rng.u64(..))
        };
        game.play(mv).expect("the move is legal");
    }
    game
}

/// What a level plays in a game that is not over.
pub fn choice<E: Engine>(game: &History<E::Position>, level: u8, seed: u64) -> MoveOf<E> {
    let request = Request { seed, ..Request::play(level) };
    E::default().search(game, &request, &Control::default()).best().expect("the game is not over")
}
