//! The person's games, as a cartridge's syscalls reach them.

mod catalogue;
mod changes;
mod details;
mod game;
mod opened;

use bytemuck::bytes_of;
use coverdisk_abi::library::{Action, Page, Source};
use coverdisk_machine::{LibraryReply, LibraryRequest};
use coverdisk_records::Record;
use coverdisk_rules::Game;

pub use self::{catalogue::Catalogue, details::Details, game::ListedGame, opened::OpenedGames};
use crate::storage::Storage;

/// The files that one syscall reads, so that a large library never holds up a frame.
const FILES_AT_ONCE: usize = 100;
const NOT_ON_DISK: &str = "Only the disk's own games see your library. Start this one from the disk menu.";

/// What a record is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Study,
    Review,
    /// It is the first of many, which are to be listed.
    List,
}

/// What the person has chosen from a cartridge's menu, for the front end to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClipboardCommand {
    /// Put [`Console::copy`](crate::Console::copy) on the clipboard.
    Copy,
    /// Give the clipboard's text to [`Console::paste`](crate::Console::paste).
    Paste,
    /// Put the link that a friend joins by on the clipboard.
    CopyLink,
}

#[derive(Default)]
pub struct Library {
    /// Whether the cartridge that is in is one of the disk's own, byte for byte.
    is_trusted: bool,
    /// That cartridge's game.
    kind: Option<Game>,
    catalogue: Option<Catalogue>,
    opened: Option<OpenedGames>,
    /// The game to open when the frame ends.
    pub chosen: Option<(Record, Purpose)>,
    pub clipboard: Option<ClipboardCommand>,
}

impl Library {
    /// Notes which cartridge is in.
    pub fn admit(&mut self, cartridge: &str, is_trusted: bool) {
        (self.is_trusted, self.kind) = (is_trusted, cartridge.parse().ok());
        self.catalogue.take_if(|catalogue| catalogue.kind != self.kind);
    }

    pub fn is_trusted(&self) -> bool {
        self.is_trusted
    }

    /// Keeps a file of many games to be listed. Says what its first game is to be offered for.
    pub fn take_in(&mut self, opened: OpenedGames) -> Purpose {
        if opened.games.len() == 1 {
            return Purpose::Study;
        }
        self.opened = Some(opened);
        Purpose::List
    }

    pub fn serve(&mut self, request: &LibraryRequest, storage: &mut dyn Storage) -> LibraryReply {
        if !self.is_trusted {
            return Err(NOT_ON_DISK.into());
        }
        match request.action {
            Action::Refresh => self.catalogue = None,
            Action::List => return Ok(self.list(request, storage)),
            Action::Open | Action::Review => {
                let purpose = if request.action == Action::Open { Purpose::Study } else { Purpose::Review };
                let (games, index) = self.find(request, storage)?;
                self.chosen = Some((games[index].record.clone(), purpose));
            }
            Action::Copy => self.clipboard = Some(ClipboardCommand::Copy),
            Action::Paste => self.clipboard = Some(ClipboardCommand::Paste),
            _ => return self.change(request, storage).map(String::into_bytes),
        }
        Ok(Vec::new())
    }

    fn change(&mut self, request: &LibraryRequest, storage: &mut dyn Storage) -> Result<String, String> {
        if request.action == Action::Undelete {
            // The catalogue must be made before the file is back, or it would have the file twice.
            self.catalogue(storage);
            let file = changes::undelete(storage, self.kind)?;
            self.catalogue(storage).unread.push(file);
            return Ok("That game is back.".into());
        }
        let (games, index) = self.find(request, storage)?;
        match request.action {
            Action::Rename => changes::rename(storage, &mut games[index], &request.text),
            Action::Export => changes::export(storage, &games[index]),
            Action::Delete => {
                let news = changes::delete(storage, &games[index])?;
                games.remove(index);
                Ok(news)
            }
            other => Err(format!("This library can't do {other:?}.")),
        }
    }

    fn list(&mut self, request: &LibraryRequest, storage: &mut dyn Storage) -> Vec<u8> {
        let opened_file = game::padded(self.opened.as_ref().map_or("", |opened| &opened.name));
        let (games, files_left, unreadable, deleted) = if request.source == Source::Library {
            self.catalogue(storage).read(storage, FILES_AT_ONCE);
            let deleted = changes::deleted(storage, self.kind).len();
            let catalogue = self.catalogue(storage);
            (catalogue.games(), catalogue.unread.len(), catalogue.problems().len(), deleted)
        } else {
            self.opened.as_ref().map_or((&[][..], 0, 0, 0), |it| (&it.games[..], 0, it.errors.len(), 0))
        };
        let [files_left, unreadable, deleted] = [files_left, unreadable, deleted].map(|count| count as u32);
        let page = Page { games: games.len() as u32, files_left, unreadable, deleted, opened_file };
        let entries: Vec<_> =
            games.iter().skip(request.first).take(request.count).map(ListedGame::entry).collect();
        [bytes_of(&page), bytemuck::cast_slice(&entries)].concat()
    }

    fn catalogue(&mut self, storage: &mut dyn Storage) -> &mut Catalogue {
        self.catalogue.get_or_insert_with(|| Catalogue::new(storage, self.kind))
    }

    /// The list that a request is about, and its game's place there.
    fn find(
        &mut self,
        request: &LibraryRequest,
        storage: &mut dyn Storage,
    ) -> Result<(&mut Vec<ListedGame>, usize), String> {
        let place_in = |games: &[ListedGame]| games.iter().position(|game| game.id() == request.game);
        let games = if request.source == Source::Library {
            let catalogue = self.catalogue(storage);
            // Only a list from a snapshot can name a game that has yet to be read.
            if place_in(&catalogue.games).is_none() {
                catalogue.read(storage, usize::MAX);
            }
            Some(&mut catalogue.games)
        } else {
            self.opened.as_mut().map(|opened| &mut opened.games)
        };
        let found = games.and_then(|games| place_in(games).map(|index| (games, index)));
        found.ok_or_else(|| "That game is no longer there.".into())
    }
}
