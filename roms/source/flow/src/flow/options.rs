//! The options and the scores.

use coverdisk_rules::{Position, Setup};

use super::{FlowEvent, GameFlow, Searches};
use crate::{Choices, Manner, Player, Scores, Switch, analysis::Analysis};

/// The most resets that can be undone one at a time. Older ones are added together.
const MAX_RESETS: usize = 4;

impl<P: Position> GameFlow<P> {
    /// The options as a dialogue should offer them: with the present game's size and rules.
    pub fn options(&self) -> Choices {
        let &Setup { size, swap, rules, .. } = self.game().setup();
        Choices { setup: Setup { size, swap, rules, ..Setup::default() }, ..self.choices.clone() }
    }

    /// Takes the players, level, pace and setup from a dialogue. Says whether that has started a new game, as
    /// another size or other rules do.
    pub fn apply_options(&mut self, chosen: Choices) -> bool {
        if self.is_playing_friend() {
            self.say("The options must wait until this game is over.");
            return false;
        }
        self.hang_up();
        self.leave_coach();
        let is_new_board = chosen.setup != self.options().setup;
        let change = |choices: &mut Choices| {
            let Choices { players, level, pace, setup, .. } = chosen;
            *choices = Choices { players, level, pace, setup, ..*choices };
        };
        if is_new_board {
            let (starter, has_begun) = (self.game().setup().starter, !self.game().moves().is_empty());
            self.next_game_with(if has_begun { !starter } else { starter }, change);
        } else {
            self.choose(change);
        }
        is_new_board
    }

    /// Changes the options, and cancels the computer's thinking.
    pub(crate) fn choose(&mut self, change: impl FnOnce(&mut Choices)) {
        let before = (self.choices.players, self.choices.level);
        change(&mut self.choices);
        self.usual_players.take_if(|_| before != (self.choices.players, self.choices.level));
        if before.0 != self.choices.players {
            self.forget_study();
        }
        self.choices.level = self.choices.level.min(P::GAME.top_level());
        self.interrupt();
        self.searches = Searches::default();
        self.emit(FlowEvent::ChoicesChanged);
        self.save();
    }

    /// A switch of the display's lets the computer think on.
    pub(crate) fn set_switch(&mut self, switch: Switch, is_on: bool) {
        if !matches!(switch, Switch::Display(_)) {
            return self.choose(|choices| choices.set(switch, is_on));
        }
        self.choices.set(switch, is_on);
        self.emit(FlowEvent::DisplayChanged);
        self.save();
    }

    /// Whether a newcomer may be alone at a game that starts between two people.
    pub fn may_lack_opponent(&self) -> bool {
        let is_between_people = [self.config.usual.players, self.choices.players] == [[Player::Person; 2]; 2];
        let is_first_game = self.saved.scores == Scores::default();
        let is_new = self.turn().is_some() && self.game().moves().len() <= 1;
        is_between_people && is_first_game && is_new && !self.has_friend()
    }

    /// Changes the level from the next search on, and lets any thinking finish.
    pub(crate) fn set_level(&mut self, level: u8) {
        self.choices.level = level.min(P::GAME.top_level());
        self.searches.pondering = Analysis::default();
        self.save();
    }

    /// Stores the present options for the next run.
    pub(crate) fn keep_choices(&mut self) {
        (self.saved.choices, self.usual_players) = (self.choices.clone(), None);
        self.save();
    }

    /// Sets every score back to nothing, and keeps what they were. Says whether there were any.
    pub(crate) fn reset_scores(&mut self) -> bool {
        let saved = &mut self.saved;
        if saved.scores == Scores::default() {
            return false;
        }
        saved.cleared.push(core::mem::take(&mut saved.scores));
        if saved.cleared.len() > MAX_RESETS {
            let oldest = saved.cleared.remove(0);
            saved.cleared[0].add(&oldest);
        }
        saved.is_reset_last = true;
        self.save();
        true
    }

    pub(crate) fn can_restore_scores(&self) -> bool {
        !self.saved.cleared.is_empty()
    }

    /// Adds the scores that were last reset to those since.
    pub(crate) fn restore_scores(&mut self) {
        self.saved.is_reset_last = false;
        let Some(cleared) = self.saved.cleared.pop() else { return };
        self.saved.scores.add(&cleared);
        self.say(if self.manner() == Manner::Amiga { "The tally is back." } else { "The scores are back." });
        self.save();
    }

    /// Stores something of the cartridge's own: a word for its name, and one short line.
    pub fn set_note(&mut self, name: &str, value: &str) {
        self.saved.notes.retain(|(known, _)| known != name);
        self.saved.notes.push((name.into(), value.into()));
        self.save();
    }
}
