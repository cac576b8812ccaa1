//! The coach's windows, which are open for just as long as the flow has something for them.

use coverdisk_flow::PageCommand;
use coverdisk_sdk::Event;

use super::Application;
use crate::{
    Action, Board,
    action::WindowId,
    windows::{advice, coach},
};

impl<B: Board> Application<B> {
    /// Says whether the event was a key for the coach's page.
    pub(super) fn page_key(&mut self, event: Event) -> bool {
        let (Event::Key(stroke), Some(WindowId::Coach | WindowId::Board)) = (event, self.wimp.listener())
        else {
            return false;
        };
        let Some(command) = self.flow.page_command(stroke) else { return false };
        if self.typed.is_empty() || command != PageCommand::Back.into() {
            self.flow.run(command);
        }
        self.typed.clear();
        self.wimp.note_key();
        self.described = None;
        true
    }

    /// Opens, changes or closes the page's window. The keyboard goes where the page's cursor is.
    pub(super) fn follow_page(&mut self) {
        let form = self.flow.sheet().map(|sheet| sheet.is_panel);
        if core::mem::replace(&mut self.page_is_panel, form) != form {
            self.wimp.close(WindowId::Coach);
            self.wimp.close(WindowId::Review);
            if self.flow.library().is_none() || form.is_some() {
                self.open(WindowId::Board);
            }
            match form {
                Some(true) => self.make_room(),
                None if self.flow.review().is_some() && !self.flow.is_looking_back() => {
                    self.open(WindowId::Review)
                }
                _ => self.give_room_back(),
            }
        }
        let Some(sheet) = self.flow.sheet() else { return };
        self.wimp.open(WindowId::Coach, coach::template(sheet));
        self.wimp.fill(WindowId::Coach, coach::icons(sheet));
        match sheet.focus {
            Some(focus) => self.wimp.put_cursor(WindowId::Coach, coach::asks(focus)),
            None => {
                self.open(WindowId::Board);
                self.wimp.put_cursor(WindowId::Board, Action::Nothing);
            }
        }
    }

    /// Both stay in front of the windows that they belong with.
    pub(super) fn describe_coach(&mut self) {
        let is_at_game = matches!(self.wimp.listener(), Some(WindowId::Board | WindowId::Review));
        if let Some(sheet) = self.flow.sheet().filter(|_| is_at_game && self.page_is_panel.is_some()) {
            self.wimp.show(WindowId::Coach, coach::template(sheet));
        }
        let Some(icons) = advice::icons(&self.flow).filter(|_| self.wimp.is_open(WindowId::Board)) else {
            return self.wimp.close(WindowId::Advice);
        };
        if is_at_game || !self.wimp.is_open(WindowId::Advice) {
            self.wimp.show(WindowId::Advice, advice::template());
        }
        self.wimp.fill(WindowId::Advice, icons);
    }
}
