//! The ratings of the levels, and of the players that Even match is made of.

use coverdisk_abi::search::even_rating;
use coverdisk_rules::Game;

use super::{Sight, Sighted};

/// Written by `cargo xtask ratings`. Each line is a game, `levels` or `rungs`, and a rating for each of those.
const RATINGS: &str = include_str!("ratings.txt");

/// One of the players that Even match is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rung {
    /// One that overlooks things.
    Sight(Sight),
    /// The engine at this level.
    Level(u8),
}

/// A game's rungs with their ratings, the weakest first.
pub struct Ladder(pub Vec<(Rung, i16)>);

impl Ladder {
    /// The ladder of the game that `P` is a position in.
    pub fn of<P: Sighted>() -> Ladder {
        Ladder(P::RUNGS.iter().copied().zip(row(P::GAME, "rungs")).collect())
    }

    /// One of the two rungs on either side of `rating`: the upper, for as many rolls from 0 to 1 as that is near.
    pub fn rung_at(&self, rating: i16, roll: f32) -> Rung {
        let above = self.0.partition_point(|&(_, rung)| rung <= rating);
        let (lower, low) = self.0[above.saturating_sub(1)];
        match self.0.get(above) {
            Some(&(upper, high)) if roll * f32::from(high - low) < f32::from(rating - low) => upper,
            _ => lower,
        }
    }
}

/// The rating of each of a game's levels, from 1.
pub fn level_ratings(game: Game) -> impl Iterator<Item = i16> {
    row(game, "levels")
}

/// The rating of a level, if the game has it. One of Even match's is held between the ends of the ladder.
pub fn rating_of(game: Game, level: u8) -> Option<i16> {
    match even_rating(level) {
        Some(rating) => Some(rating.clamp(row(game, "rungs").min()?, row(game, "rungs").max()?)),
        None => level_ratings(game).nth(usize::from(level).checked_sub(1)?),
    }
}

fn row(game: Game, kind: &str) -> impl Iterator<Item = i16> + use<> {
    let numbers = |line: &'static str| line.strip_prefix(game.name())?.trim_start().strip_prefix(kind);
    let row = RATINGS.lines().find_map(numbers).unwrap_or_default();
    row.split_whitespace().map(|number| number.parse().expect("the table holds only numbers"))
}
