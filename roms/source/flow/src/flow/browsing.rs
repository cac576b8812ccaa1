//! The library and the clipboard.

use coverdisk_abi::library::{Action, GameId, MAX_NAME, Source};
use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::{Browse, Library};

impl<P: Position> GameFlow<P> {
    /// The library, while it is open.
    pub fn library(&self) -> Option<&Library> {
        self.library.is_open.then_some(&self.library)
    }

    /// Gives a game in the library a name, or with an empty one takes its name away.
    pub fn rename_game(&mut self, game: GameId, name: &str) {
        self.library.ask(&*self.host, Action::Rename, game, &name[..name.floor_char_boundary(MAX_NAME)]);
        self.emit(FlowEvent::LibraryChanged);
    }

    pub(crate) fn open_library(&mut self) {
        self.library.open(&*self.host);
        self.emit(FlowEvent::LibraryOpened);
    }

    pub(super) fn list_opened_file(&mut self) {
        self.library.show(&*self.host, Source::OpenedFile, 0);
        self.emit(FlowEvent::LibraryOpened);
    }

    pub(crate) fn browse(&mut self, browse: Browse) {
        self.library.run(&*self.host, browse);
        self.emit(FlowEvent::LibraryChanged);
    }

    /// Whether Undo is for a game that has just been deleted, and not for a move.
    pub fn would_undelete(&self) -> bool {
        self.library().is_some_and(|library| library.was_deleting && library.can(Browse::Undelete))
    }

    pub(crate) fn use_clipboard(&mut self, action: Action) {
        // The host copies the game from the store, which has none until something changes.
        self.save();
        if let Err(reason) = self.host.use_library(action, Source::Library, GameId::default(), "") {
            self.say(reason);
        }
    }

    pub(super) fn read_library(&mut self) {
        if self.library.is_reading() {
            self.library.fetch(&*self.host);
            self.emit(FlowEvent::LibraryChanged);
        }
    }
}
