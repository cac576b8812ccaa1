//! The coach's window, which is open for just as long as the flow has a page for it.

use coverdisk_sdk::Event;

use super::{FourInaRow, Window};
use crate::view::{coach, review};

impl FourInaRow {
    /// Says whether the event was a key for the coach's page.
    pub(super) fn page_key(&mut self, event: Event) -> bool {
        let (Event::Key(stroke), Some(Window::Coach | Window::Game)) =
            (event, self.workbench.listening_window())
        else {
            return false;
        };
        self.flow.page_command(stroke).map(|command| self.act(command.into())).is_some()
    }

    /// Opens, changes or closes the window. A review that it took the place of comes back.
    pub(super) fn follow_page(&mut self) {
        let form = self.flow.sheet().map(|sheet| sheet.is_panel);
        if core::mem::replace(&mut self.page_is_panel, form) != form {
            self.workbench.close(Window::Coach);
            match self.flow.sheet().map(coach::window) {
                Some(window) => {
                    self.show_game();
                    self.workbench.open(Window::Coach, window);
                }
                None if self.flow.review().is_some() && !self.flow.is_looking_back() => {
                    self.workbench.open(Window::Review, review::WINDOW)
                }
                None => {}
            }
        }
        if let Some(sheet) = self.flow.sheet() {
            self.workbench.fill(Window::Coach, coach::parts(sheet));
            self.workbench.put_cursor(Window::Coach, sheet.focus.map(coach::asks));
        }
    }
}
