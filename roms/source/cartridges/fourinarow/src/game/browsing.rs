//! The drawer of the person's games.

use amiga::Requester;
use coverdisk_flow::{Browse, Command};
use coverdisk_sdk::{Event, Stroke, abi::library::MAX_NAME};

use super::{FourInaRow, Window};
use crate::{action::Action, view::drawer};

impl FourInaRow {
    pub(super) fn browse(&mut self, browse: Browse) {
        let selected = self.flow.library().filter(|it| it.can(Browse::Rename)).and_then(|it| it.selected());
        match selected.filter(|_| browse == Browse::Rename) {
            Some(game) => {
                let (question, action) = ("Enter a new name for this game.", Action::Name(game.id));
                self.workbench.request(Requester::words("Rename", question, &game.name, MAX_NAME, action));
            }
            None => self.flow.run(Command::Browse(browse)),
        }
    }

    /// Says whether the key means anything in the drawer. Right leads to its buttons, and Escape back.
    pub(super) fn drawer_key(&mut self, stroke: Stroke) -> bool {
        match self.flow.library().and_then(|library| library.key(stroke)) {
            Some(browse) => self.browse(browse),
            None if stroke == Stroke::Right => _ = self.workbench.handle(Event::Key(Stroke::Tab)),
            None => return false,
        }
        true
    }

    pub(super) fn describe_drawer(&mut self) {
        match self.flow.library() {
            Some(library) => self.workbench.fill(Window::Drawer, drawer::parts(library)),
            None => self.workbench.close(Window::Drawer),
        }
    }
}
