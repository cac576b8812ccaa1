//! Starting a game with random moves that leave it even.

use alloc::vec::Vec;

use coverdisk_abi::search::Purpose;
use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::{Question, Valued};

/// An even number, so that the side that would have started is to move.
const MOVES: u8 = 6;
/// A move will do if its chance is at most this much further from even than the nearest's, in thousandths.
const TOLERANCE: u16 = 50;

impl<P: Position> GameFlow<P> {
    pub(crate) fn start_even_opening(&mut self) {
        self.next_game();
        self.opening_moves = MOVES;
    }

    /// Has the engine value the moves, and makes one once it has.
    pub(super) fn advance_even_opening(&mut self) {
        let line = self.saved.game.text.line();
        let question = Question { line, level: self.engine_level(), switches: 0, seed: self.seed };
        self.searches.advice.advance(&*self.host, question, Purpose::Analyse);
        let Some(values) = self.searches.advice.values() else { return };

        let unevenness = |valued: &Valued<_>| valued.value.chance.abs_diff(500);
        let least = values.iter().map(unevenness).min().unwrap_or(0);
        let goes_on = |mv| {
            let mut position = self.position().clone();
            position.play(mv).is_ok() && position.outcome().is_none()
        };
        let even: Vec<_> = values.iter().filter(|valued| unevenness(valued) <= least + TOLERANCE).collect();
        let chosen = even.get((self.seed >> 16) as usize % even.len().max(1)).map(|valued| valued.mv);
        // On a tiny board the opening may have to stop short.
        let is_made =
            chosen.filter(|&mv| goes_on(mv)).is_some_and(|mv| self.saved.game.text.play(mv).is_ok());
        self.opening_moves = if is_made { self.opening_moves - 1 } else { 0 };
        self.next_seed();
        self.changed(FlowEvent::Replaced);
        if self.opening_moves == 0 {
            self.say("That is an even opening.");
        }
    }
}
