//! Before a game: which level, and who goes first.

use coverdisk_spectrum::{Action, Stroke};

use crate::{COMPUTER, PERSON, Screen, TurnUp, view::opening::Opening};

impl TurnUp {
    pub(crate) fn go_to_opening(&mut self) {
        self.set_out_board(true);
        (self.is_opening, self.is_yes) = (true, true);
        self.go_to(Screen::Opening);
    }

    pub(crate) fn act_in_opening(&mut self, action: Action) {
        let level = self.table.choices().level;
        match action {
            Action::Key(Stroke::Char(digit @ '1'..='9')) => self.table.set_level(digit as u8 - b'0'),
            Action::Key(Stroke::Up) => self.table.set_level(level + 1),
            Action::Key(Stroke::Down) => self.table.set_level(level - 1),
            Action::Key(Stroke::Escape | Stroke::Menu) => self.open_menu(),
            _ if let Some(person_starts) = self.answer(action) => {
                self.set_out_board(person_starts);
                self.take_up(if person_starts { "After you, then." } else { "Very well, I'll start." });
            }
            _ => {}
        }
    }

    pub(crate) fn show_opening(&mut self) {
        let level = self.table.choices().level;
        let opening = Opening { level, tally: self.table.scores().against(level), is_yes: self.is_yes };
        self.display.show_opening(&mut self.zx, opening);
    }

    fn set_out_board(&mut self, person_starts: bool) {
        self.table.choose(|choices| choices.setup.starter = if person_starts { PERSON } else { COMPUTER });
        self.table.new_game();
        self.play.reset("");
    }
}
