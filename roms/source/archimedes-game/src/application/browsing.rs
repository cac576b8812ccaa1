//! The library's window, and the box that renames a game in it.

use coverdisk_flow::{Browse, Command};
use coverdisk_sdk::{Stroke, abi::library::MAX_NAME};
use desktop::Field;

use super::Application;
use crate::{Action, Board, action::WindowId, windows::library};

impl<B: Board> Application<B> {
    pub(super) fn browse(&mut self, browse: Browse) {
        self.close(WindowId::Name);
        let selected = self.flow.library().filter(|it| it.can(Browse::Rename)).and_then(|it| it.selected());
        match selected.filter(|_| browse == Browse::Rename) {
            Some(game) => {
                self.naming = Some((game.id, Field::new(&game.name, MAX_NAME)));
                self.open(WindowId::Name);
                self.describe_library();
                self.wimp.put_cursor(WindowId::Name, Action::Nothing);
            }
            None => self.flow.run(Command::Browse(browse)),
        }
    }

    pub(super) fn apply_name(&mut self) {
        if let Some((game, field)) = self.naming.take() {
            self.flow.rename_game(game, field.text());
        }
        self.close(WindowId::Name);
    }

    /// Says whether the key was for one of these windows.
    pub(super) fn library_key(&mut self, window: WindowId, stroke: Stroke) -> bool {
        match (window, &mut self.naming, self.flow.library().and_then(|library| library.key(stroke))) {
            (WindowId::Name, Some((_, field)), _) => _ = field.key(stroke),
            (WindowId::Library, _, Some(browse)) => self.browse(browse),
            _ => return false,
        }
        true
    }

    pub(super) fn describe_library(&mut self) {
        match self.flow.library() {
            Some(library) => self.wimp.fill(WindowId::Library, library::icons(library)),
            None => {
                self.wimp.close(WindowId::Library);
                self.close(WindowId::Name);
            }
        }
        if let Some((_, field)) = &self.naming {
            self.wimp.fill(WindowId::Name, library::name_icons(field));
        }
    }
}
