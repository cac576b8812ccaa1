//! The coach's pages, which have the screen and the keys for as long as the flow has one open, and its advice.

use alloc::format;

use coverdisk_flow::{Command, PageCommand, Player};
use coverdisk_spectrum::{Action, Colour, Stroke};

use super::{Screen, TurnUp};
use crate::{
    remarks,
    view::{Display, advice::Advice, magazine::Magazine},
};

impl TurnUp {
    pub(super) fn magazine(&self) -> Option<Magazine> {
        let sheet = self.flow.sheet()?.clone();
        let prompt = match (self.play.entry.line(), &self.play.news.remark) {
            _ if self.flow.turn() != Some(Player::Person) => (Colour::Black, "".into()),
            ("", Some((Colour::Red, _))) => (Colour::Red, "Not there.".into()),
            ("", _) if self.is_stuck() => (Colour::Black, "M to miss".into()),
            ("", _) => (Colour::Black, "Your move?".into()),
            (typed, _) => (Colour::Black, format!("Move: {typed}")),
        };
        Some(Magazine { prompt: sheet.is_open.then_some(prompt), sheet })
    }

    pub(super) fn act_in_magazine(&mut self, action: Action, magazine: &Magazine) {
        let command = match action {
            Action::Key(Stroke::Menu) => Some(PageCommand::Back.into()),
            Action::Key(stroke) => self.flow.page_command(stroke),
            Action::Click { row, column } => magazine.command_at(row, column).map(Command::Page),
        };
        match command {
            Some(command) => self.flow.run(command),
            None if let Some(command) = self.shortcut(action) => self.run(command),
            None if magazine.sheet.is_open => self.act_in_play(action),
            None => {}
        }
    }

    pub(super) fn show_magazine(&mut self, magazine: Magazine) {
        if magazine.sheet.is_panel {
            let board = self.board();
            self.display.show_board(&mut self.zx, board, None);
        }
        self.display.show_magazine(&mut self.zx, magazine);
    }

    /// Clears the screen when a page opens or closes, and then goes back to whatever the flow holds.
    pub(super) fn follow_page(&mut self) {
        let form = self.flow.sheet().map(|sheet| sheet.is_panel);
        if core::mem::replace(&mut self.page_is_panel, form) == form {
            return;
        }
        self.display = Display::default();
        self.end_finale();
        self.play.reset("");
        self.screen = self.behind_menus();
        match (form, self.flow.looking_back_message()) {
            (Some(_), _) => {}
            (None, Some(message)) => self.play.reset(&message.replace(". ", ".\n")),
            (None, None) if self.screen == Screen::Play => self.resume(""),
            (None, None) => {}
        }
    }

    /// What the coach adds to the game screen.
    pub(super) fn advice(&self) -> Option<Advice> {
        let is_refusing = matches!(self.play.news.remark, Some((Colour::Red, _)));
        match (self.flow.hint(), self.flow.why()) {
            _ if self.play.is_animating() => None,
            (Some(mv), Some(why)) if !self.play.is_asking() && !is_refusing => {
                Some(Advice::Hint(remarks::hint(mv), why.lines(32, 4)))
            }
            _ => {
                let offers = self.flow.after_game();
                (!offers.is_empty()).then_some(Advice::Offers(offers, self.play.offer))
            }
        }
    }

    /// Says whether `action` was for the advice. Up leads to its buttons, and Down away again.
    pub(super) fn act_on_advice(&mut self, action: Action) -> bool {
        match (self.advice(), action) {
            (Some(advice), Action::Click { row, column })
                if let Some(command) = advice.command_at(row, column) =>
            {
                self.run(command)
            }
            (Some(Advice::Offers(_, None)), Action::Key(Stroke::Up)) => self.play.offer = Some(0),
            (Some(Advice::Offers(offers, Some(place))), Action::Key(stroke)) => match stroke {
                Stroke::Right | Stroke::Tab => self.play.offer = Some((place + 1) % offers.len()),
                Stroke::Left => self.play.offer = Some((place + offers.len() - 1) % offers.len()),
                Stroke::Down => self.play.offer = None,
                Stroke::Enter if let Some(offer) = offers.get(place) => self.run(offer.command),
                _ => return false,
            },
            _ => return false,
        }
        true
    }
}
