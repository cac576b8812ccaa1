//! Even match: an opponent that plays at any rating, and errs as people do.
//!
//! Each game has a [ladder](Ladder) of players whose ratings are measured by `cargo xtask ratings`. The lower
//! ones have limited [`Sight`], and the upper ones are the engine's levels. At a rating between two of them, it
//! plays some moves as one and some as the other.

mod four;
mod hex;
mod ladder;
mod othello;
mod sight;
mod tafl;

use coverdisk_abi::search::even_rating;
use coverdisk_engines::{Control, DataFile, Engine, MoveOf, Purpose, Report, Request};
use coverdisk_rules::{History, Move, Position};
use fastrand::Rng;

pub use ladder::{Ladder, Rung, level_ratings, rating_of};
pub use sight::{Sight, Sighted};

/// An engine that also plays at [Even match's levels](coverdisk_abi::search::even_level).
#[derive(Default)]
pub struct WithEvenMatch<E>(E);

impl<E: Engine<Position: Sighted>> WithEvenMatch<E> {
    /// Chooses a move as one rung of the ladder does.
    pub fn play_as(
        &mut self,
        rung: Rung,
        game: &History<E::Position>,
        request: &Request,
        control: &Control<MoveOf<E>>,
    ) -> Report<MoveOf<E>> {
        match rung {
            Rung::Sight(sight) => sight.play(game, &mut random_for(game, !request.seed)),
            Rung::Level(level) => self.0.search(game, &Request { level, ..*request }, control),
        }
    }
}

impl<E: Engine<Position: Sighted>> Engine for WithEvenMatch<E> {
    type Position = E::Position;

    fn search(
        &mut self,
        game: &History<E::Position>,
        request: &Request,
        control: &Control<MoveOf<E>>,
    ) -> Report<MoveOf<E>> {
        self.play_as(rung_for(game, request), game, request, control)
    }

    fn data_files(game: &History<E::Position>, request: &Request) -> Vec<DataFile> {
        match rung_for(game, request) {
            Rung::Sight(_) => Vec::new(),
            Rung::Level(level) => E::data_files(game, &Request { level, ..*request }),
        }
    }
}

fn rung_for<P: Sighted>(game: &History<P>, request: &Request) -> Rung {
    match even_rating(request.level) {
        None => Rung::Level(request.level),
        Some(rating) if request.purpose == Purpose::Play => {
            Ladder::of::<P>().rung_at(rating, random_for(game, request.seed).f32())
        }
        Some(_) => Rung::Level(P::GAME.default_level()),
    }
}

/// The same game and seed always get the same move, so that undoing and repeating a move changes nothing.
fn random_for<P: Position>(game: &History<P>, seed: u64) -> Rng {
    let mix = |bits: u64, mv: &P::Move| Rng::with_seed(bits ^ u64::from(mv.code())).u64(..);
    Rng::with_seed(game.moves().iter().fold(Rng::with_seed(seed).u64(..), mix))
}

#[cfg(test)]
mod tests;
