//! Before a game: which level, and who goes first.

use coverdisk_flow::{Command, EVEN_MATCH};
use coverdisk_rules::Side;
use coverdisk_spectrum::{Action, Stroke};

use super::{Screen, TurnUp};
use crate::{remarks, view::opening::Opening};

impl TurnUp {
    pub(super) fn go_to_opening(&mut self) {
        self.set_out_board(true);
        (self.is_opening, self.is_yes) = (true, true);
        self.go_to(Screen::Opening);
    }

    pub(super) fn act_in_opening(&mut self, action: Action) {
        let level = self.flow.choices().level;
        match action {
            Action::Key(Stroke::Char(digit @ '1'..='9')) => self.set_level(digit as u8 - b'0'),
            Action::Key(Stroke::Up) => self.set_level(level + 1),
            Action::Key(Stroke::Down) => self.set_level(level.max(2) - 1),
            Action::Key(Stroke::Char('e' | 'E')) => self.set_level(EVEN_MATCH),
            Action::Key(Stroke::Escape | Stroke::Menu) => self.open_menu(),
            _ if let Some(person_starts) = self.answer(action) => {
                self.set_out_board(person_starts);
                self.resume(match (self.person(), person_starts) {
                    (None, _) => remarks::sides(self.flow.choices().players),
                    (Some(_), true) => "After you, then.",
                    (Some(_), false) => "Very well, I'll start.",
                });
            }
            _ => {}
        }
    }

    pub(super) fn show_opening(&mut self) {
        let level = self.flow.choices().level;
        let opening = Opening {
            level,
            tally: self.flow.scores().against(level),
            is_yes: self.is_yes,
            sides: remarks::sides(self.flow.choices().players),
            question: if self.person().is_some() {
                "Do you want to go first? (Y/N)"
            } else {
                "Is black to go first? (Y/N)"
            },
        };
        self.display.show_opening(&mut self.zx, opening);
    }

    fn set_level(&mut self, level: u8) {
        self.flow.run(Command::LevelAfterThinking(level));
    }

    /// With two people or none, the question is asked of black.
    fn set_out_board(&mut self, person_starts: bool) {
        let person = self.person().unwrap_or(Side::First);
        self.flow
            .new_game_with(|choices| choices.setup.starter = if person_starts { person } else { !person });
        self.play.reset("");
    }
}
