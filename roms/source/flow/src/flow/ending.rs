//! What is offered at the end of a game.

use alloc::vec::Vec;

use coverdisk_rules::{Position, Setup};

use super::GameFlow;
use crate::{Command, MenuItem};

impl<P: Position> GameFlow<P> {
    /// What to offer beside a finished game. Each is a button that can be left alone.
    pub fn after_game(&self) -> Vec<MenuItem> {
        let is_in_sight = self.review.is_none() && self.sheet().is_none() && !self.is_analysing();
        if self.outcome().is_none() || !is_in_sight || self.is_demo() {
            return Vec::new();
        }
        let offers = [Command::Review, Command::Retry, Command::Rematch].map(|command| self.item(command));
        let suggestion = self.suggests_even_match().then(|| self.item(Command::EvenMatch));
        offers.into_iter().chain(suggestion).filter(|item| item.is_enabled).collect()
    }

    /// A new game between the same players by the same rules, even where a new game would go back to the stored ones.
    pub(crate) fn rematch(&mut self) {
        self.usual_players = None;
        let last = self.game().setup().clone();
        self.next_game_with(!last.starter, |choices| {
            choices.setup = Setup { board: None, starter: choices.setup.starter, ..last }
        });
    }
}
