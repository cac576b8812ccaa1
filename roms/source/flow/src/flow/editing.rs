//! Setting up a position. As in analysis a copy stands in for the game, and here a move changes a cell of it.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_rules::{Position, Setup};

use super::{FlowEvent, GameFlow};
use crate::{
    cells::{self, CHIEF, EMPTY},
    current::{CurrentGame, GameState},
    game_text::GameText,
};

/// The most changes that undo can take back.
const MAX_EDITS: usize = 100;

impl<P: Position> GameFlow<P> {
    /// Whether a position is being set up.
    pub fn is_editing(&self) -> bool {
        !self.edits.is_empty()
    }

    pub(super) fn editing_message(&self) -> Option<String> {
        let side = P::GAME.side_name(self.edits.last()?.starter);
        Some(format!("Setting up, {side} to move. Type _ when done."))
    }

    /// Starts from the board that is shown.
    pub(crate) fn start_editing(&mut self) {
        let position = self.shown().position();
        let setup = cells::with(self.game().setup(), &cells::read(position), position.to_move());
        if let Err(cause) = P::start(&setup) {
            return self.say(format!("That can't be set up: {cause}."));
        }
        if !self.is_analysing() {
            self.start_analysis();
        }
        self.try_edits(vec![setup]);
    }

    /// Starts a game from the position, unless that is as it was.
    pub(crate) fn finish_editing(&mut self) {
        let (setup, is_changed) = (self.game().setup().clone(), self.edits.first() != self.edits.last());
        self.end_analysis();
        if is_changed {
            self.displace();
            self.begin(self.game_from(setup), FlowEvent::Replaced);
        }
    }

    pub(super) fn edit(&mut self, mv: P::Move) {
        self.try_edits(cells::edits::<P>(self.game().setup(), cells::read(self.position()), mv));
    }

    /// The chief stays, since Hneftafl has no position without him.
    pub(crate) fn clear_board(&mut self) {
        let marks = cells::read(self.position()).into_iter();
        let cleared: Vec<u8> = marks.map(|mark| if mark == CHIEF { CHIEF } else { EMPTY }).collect();
        self.try_edits(vec![cells::with(self.game().setup(), &cleared, self.position().to_move())]);
    }

    pub(crate) fn change_mover(&mut self) {
        let setup = self.game().setup();
        self.try_edits(vec![Setup { starter: !setup.starter, ..setup.clone() }]);
    }

    pub(crate) fn can_undo_edit(&self) -> bool {
        self.edits.len() > 1
    }

    pub(crate) fn undo_edit(&mut self) {
        self.edits.pop();
        self.show_edit();
    }

    /// Takes the first of these that the rules allow, or else says what is wrong with the last.
    fn try_edits(&mut self, setups: Vec<Setup>) {
        let mut problem = String::from("That can't be changed.");
        for setup in setups {
            if let Err(cause) = P::start(&setup) {
                problem = format!("No: {cause}.");
                continue;
            }
            if self.edits.len() > MAX_EDITS {
                self.edits.remove(1);
            }
            self.edits.push(setup);
            return self.show_edit();
        }
        self.say(problem);
    }

    fn show_edit(&mut self) {
        if let Some(setup) = self.edits.last() {
            self.saved.game = self.game_from(setup.clone());
            self.replaced(FlowEvent::Replaced);
        }
    }

    /// A win from a position of one's own making doesn't count in the scores.
    fn game_from(&self, setup: Setup) -> CurrentGame<P> {
        let text = GameText::<P>::new(setup, &[]).expect("the rules allowed it");
        let state = GameState { is_counted: true, ..GameState::new(&self.choices) };
        CurrentGame { text, undone: Vec::new(), state }
    }
}
