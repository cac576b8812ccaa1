//! What is offered at the end of a game.

use alloc::vec::Vec;

use coverdisk_rules::Position;

use crate::{Command, GameFlow, MenuItem};

impl<P: Position> GameFlow<P> {
    /// What to offer beside a finished game. Each is a button that can be left alone.
    pub fn after_game(&self) -> Vec<MenuItem> {
        let is_in_sight = self.review().is_none() && self.sheet().is_none() && !self.is_analysing();
        if self.outcome().is_none() || !is_in_sight || self.is_demo() {
            return Vec::new();
        }
        let offers = [Command::Review, Command::Retry, Command::Rematch].map(|command| self.item(command));
        let suggestion = self.suggests_even_match().then(|| self.item(Command::EvenMatch));
        offers.into_iter().chain(suggestion).filter(|item| item.is_enabled).collect()
    }
}
