//! Going through the person's games, a page at a time. Each machine draws a [`Library`] in its own manner.

mod game;

use alloc::{format, string::String, vec::Vec};

use coverdisk_abi::{
    header,
    keys::Stroke,
    library::{Action, GameId, Source},
};

pub use self::game::{ListedGame, ascii};
use crate::{Host, Manner};

/// Something that the person asks of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    /// Selects the game this many down the list, or as far as it can go.
    Move(isize),
    /// Selects the game this many pages on.
    Page(isize),
    /// Opens the selected game to be studied.
    Open,
    /// Opens it, and starts its review.
    Review,
    /// The cartridge asks for the name, and then calls [`GameFlow::rename_game`](crate::GameFlow::rename_game).
    Rename,
    /// Writes it as a file for other programs.
    Export,
    /// Takes it out of the library.
    Delete,
    /// Puts back the game that was deleted last.
    Undelete,
    /// Goes from the library to the file that was opened, or back.
    OtherList,
    /// Goes back to the game.
    Close,
}

/// One of the library's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LibraryButton {
    /// What it asks for.
    pub browse: Browse,
    /// What it says.
    pub text: &'static str,
    /// The letter that presses it.
    pub key: char,
    /// Whether it would do anything.
    pub is_enabled: bool,
}

/// A list of games, and the page of it that shows.
pub struct Library {
    pub(crate) is_open: bool,
    source: Source,
    /// The games on a page.
    rows: usize,
    /// A place in the whole list.
    selected: usize,
    page: Vec<ListedGame>,
    length: usize,
    is_reading: bool,
    unreadable: u32,
    has_deleted: bool,
    /// Whether deleting was the last change that the person made, so that the game's own Undo reverses it.
    pub(crate) was_deleting: bool,
    opened_file: String,
    /// What the host said of the last thing that was asked.
    news: String,
}

/// What to draw.
impl Library {
    /// `My games`, or the name of the file.
    pub fn title(&self) -> &str {
        if self.source == Source::Library { "My games" } else { &self.opened_file }
    }

    /// The most games on a page.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Each game on the page, with how far it is below the selected one.
    pub fn page(&self) -> impl Iterator<Item = (&ListedGame, isize)> {
        self.page.iter().zip(-((self.selected % self.rows) as isize)..)
    }

    /// The selected game, unless the list is empty.
    pub fn selected(&self) -> Option<&ListedGame> {
        self.page.get(self.selected % self.rows)
    }

    /// Where the page is in the list: `11-20 of 345`.
    pub fn place(&self) -> String {
        match (self.length, self.first()) {
            (0, _) => String::new(),
            (1, _) => "1 game".into(),
            (length, _) if length <= self.rows => format!("{length} games"),
            (length, first) => format!("{}-{} of {length}", first + 1, first + self.page.len()),
        }
    }

    /// A line for the person to read, which may be empty.
    pub fn message(&self) -> String {
        match (self.length, self.unreadable) {
            _ if !self.news.is_empty() => self.news.clone(),
            _ if self.is_reading => "Reading...".into(),
            (0, 0) if self.source == Source::Library => {
                "No games yet. Each is filed here when it ends.".into()
            }
            (0, 0) => "That file is no longer open.".into(),
            (_, 0) => String::new(),
            (_, 1) => "One record can't be read.".into(),
            (_, count) => format!("{count} records can't be read."),
        }
    }

    /// The buttons, in order.
    pub fn buttons(&self) -> Vec<LibraryButton> {
        let other_list = if self.source == Source::Library { "Opened file" } else { "My games" };
        let buttons = [
            (Browse::Open, "Open", 'o'),
            (Browse::Review, "Review", 'r'),
            (Browse::Rename, "Rename", 'n'),
            (Browse::Export, "Export", 'x'),
            (Browse::Delete, "Delete", 'd'),
            (Browse::Undelete, "Undo delete", 'u'),
            (Browse::OtherList, other_list, 'f'),
        ];
        let is_shown = |&(browse, ..): &(Browse, _, _)| browse != Browse::OtherList || self.can(browse);
        let button = |(browse, text, key)| LibraryButton { browse, text, key, is_enabled: self.can(browse) };
        buttons.into_iter().filter(is_shown).map(button).collect()
    }

    /// What a key asks for.
    pub fn key(&self, stroke: Stroke) -> Option<Browse> {
        Some(match stroke {
            Stroke::Up => Browse::Move(-1),
            Stroke::Down => Browse::Move(1),
            Stroke::PageUp => Browse::Page(-1),
            Stroke::PageDown => Browse::Page(1),
            Stroke::Home => Browse::Move(isize::MIN),
            Stroke::End => Browse::Move(isize::MAX),
            Stroke::Enter => Browse::Open,
            Stroke::Delete => Browse::Delete,
            Stroke::Escape => Browse::Close,
            Stroke::Char(typed) => {
                self.buttons().iter().find(|button| button.key == typed.to_ascii_lowercase())?.browse
            }
            _ => return None,
        })
    }

    /// Whether asking for something would do anything.
    pub fn can(&self, browse: Browse) -> bool {
        let is_own = self.source == Source::Library;
        match browse {
            Browse::Page(..0) => self.first() > 0,
            Browse::Page(_) => self.first() + self.rows < self.length,
            Browse::Open | Browse::Export => self.selected().is_some(),
            Browse::Review => self.selected().is_some_and(|game| game.moves > 0),
            Browse::Rename | Browse::Delete => is_own && self.selected().is_some(),
            Browse::Undelete => is_own && self.has_deleted,
            Browse::OtherList => !is_own || !self.opened_file.is_empty(),
            Browse::Move(_) | Browse::Close => true,
        }
    }
}

/// Asking the host.
impl Library {
    pub(crate) fn new(manner: Manner) -> Self {
        Library {
            is_open: false,
            source: Source::Library,
            rows: if manner == Manner::Archimedes { 12 } else { 10 },
            selected: 0,
            page: Vec::new(),
            length: 0,
            is_reading: false,
            unreadable: 0,
            has_deleted: false,
            was_deleting: false,
            opened_file: String::new(),
            news: String::new(),
        }
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.is_open && self.is_reading
    }

    /// A file's list is as it was left, and the library is at its newest game.
    pub(crate) fn open(&mut self, host: &dyn Host) {
        self.show(host, self.source, if self.source == Source::Library { 0 } else { self.selected });
    }

    pub(crate) fn show(&mut self, host: &dyn Host, source: Source, selected: usize) {
        (self.is_open, self.source, self.selected, self.was_deleting) = (true, source, selected, false);
        self.ask(host, Action::Refresh, GameId::default(), "");
    }

    /// Takes in a game that has been filed while the list is open, and keeps to the game that was selected.
    pub(crate) fn follow_filing(&mut self, host: &dyn Host) {
        if self.is_open && self.source == Source::Library {
            self.show(host, self.source, self.selected + 1);
        }
    }

    pub(crate) fn run(&mut self, host: &dyn Host, browse: Browse) {
        let game = self.selected().map(|game| game.id).unwrap_or_default();
        match browse {
            Browse::Move(rows) => {
                self.selected = self.selected.saturating_add_signed(rows).min(self.length.saturating_sub(1));
                self.news.clear();
                self.fetch(host);
            }
            Browse::Page(pages) => self.run(host, Browse::Move(pages * self.rows as isize)),
            Browse::Open => self.is_open = !self.ask(host, Action::Open, game, ""),
            Browse::Review => self.is_open = !self.ask(host, Action::Review, game, ""),
            Browse::Export => _ = self.ask(host, Action::Export, game, ""),
            Browse::Delete => self.was_deleting |= self.ask(host, Action::Delete, game, ""),
            Browse::Undelete => _ = self.ask(host, Action::Undelete, game, ""),
            Browse::OtherList if self.source == Source::Library => self.show(host, Source::OpenedFile, 0),
            Browse::OtherList => self.show(host, Source::Library, 0),
            Browse::Close => self.is_open = false,
            Browse::Rename => {}
        }
    }

    /// Says whether the host did it.
    pub(crate) fn ask(&mut self, host: &dyn Host, action: Action, game: GameId, text: &str) -> bool {
        let reply = host.use_library(action, self.source, game, text);
        let is_done = reply.is_ok();
        self.news = reply.unwrap_or_else(|reason| reason);
        self.fetch(host);
        is_done
    }

    /// Gets the page that the selected game is on. Each call also lets the host read a little more.
    pub(crate) fn fetch(&mut self, host: &dyn Host) {
        let first = self.first();
        let (page, entries) = match host.list_games(self.source, first as u32, self.rows as u16) {
            Ok(listed) => listed,
            Err(reason) => {
                *self = Library { news: reason, page: Vec::new(), opened_file: String::new(), ..*self };
                (self.length, self.selected, self.is_reading, self.has_deleted) = (0, 0, false, false);
                return;
            }
        };
        let number = |row: usize| (self.source == Source::OpenedFile).then_some(first + row + 1);
        self.page =
            entries.iter().enumerate().map(|(row, entry)| ListedGame::new(entry, number(row))).collect();
        (self.length, self.is_reading) = (page.games as usize, page.files_left > 0);
        (self.unreadable, self.has_deleted) = (page.unreadable, page.deleted > 0);
        self.opened_file = ascii(header::text(&page.opened_file));
        if !self.is_reading && self.selected >= self.length.max(1) {
            self.selected = self.length.saturating_sub(1);
            self.fetch(host);
        }
    }

    fn first(&self) -> usize {
        self.selected - self.selected % self.rows
    }
}
