//! Reading the folder of records. The files are the library: there is no index to fall out of step with them.

use std::io::ErrorKind;

use coverdisk_records::{MAX_BYTES, decode_text};
use coverdisk_rules::{Game, Setup};

use super::{ListedGame, details::Details, game::number_of};
use crate::storage::Storage;

pub const RECORDS: &str = "records";

/// The person's filed games.
#[derive(Default)]
pub struct Catalogue {
    /// The only kind of game that is wanted.
    pub(super) kind: Option<Game>,
    pub(super) games: Vec<ListedGame>,
    /// The files still to be read, the next one last.
    pub(super) unread: Vec<String>,
    problems: Vec<String>,
}

impl Catalogue {
    /// The games, newest first.
    pub fn games(&self) -> &[ListedGame] {
        &self.games
    }

    /// Why each file or game that is left out can't be read.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// Finds the files, and reads none.
    pub(crate) fn new(storage: &mut dyn Storage, kind: Option<Game>) -> Catalogue {
        let mut unread = storage.list(RECORDS);
        unread.retain(|file| may_hold(file, kind));
        unread.sort_by_cached_key(|file| number_of(file));
        Catalogue { kind, unread, ..Catalogue::default() }
    }

    /// Reads up to `count` more files.
    pub(crate) fn read(&mut self, storage: &mut dyn Storage, count: usize) {
        let files = self.unread.split_off(self.unread.len().saturating_sub(count));
        if !files.is_empty() {
            files.into_iter().rev().for_each(|file| self.read_file(storage, file));
            self.games.sort_by(ListedGame::newest_first);
        }
    }

    /// Shares the unread files out, for each part to be read by itself.
    pub(crate) fn split(self, parts: usize) -> Vec<Catalogue> {
        let part =
            |files: &[String]| Catalogue { kind: self.kind, unread: files.into(), ..Catalogue::default() };
        self.unread.chunks(self.unread.len().div_ceil(parts).max(1)).rev().map(part).collect()
    }

    pub(crate) fn joined(parts: impl Iterator<Item = Catalogue>) -> Catalogue {
        let mut whole = Catalogue::default();
        for part in parts {
            whole.games.extend(part.games);
            whole.problems.extend(part.problems);
        }
        whole.games.sort_by(ListedGame::newest_first);
        whole
    }

    fn read_file(&mut self, storage: &mut dyn Storage, file: String) {
        let read = storage.read(&file, MAX_BYTES as u64);
        let mut complain =
            |cause: String| self.problems.push(format!("{}: {cause}", storage.locate(&file).display()));
        let bytes = match read {
            Ok(Some(bytes)) => bytes,
            Err(error) if error.kind() != ErrorKind::IsADirectory => return complain(error.to_string()),
            _ => return,
        };
        let records = coverdisk_records::read(&bytes, None, &Setup::default());
        let is_alone = records.len() == 1;
        for (place, record) in records.into_iter().enumerate() {
            match record {
                Ok(record) if self.kind.is_none_or(|kind| kind == record.game()) => {
                    let text = is_alone.then(|| decode_text(&bytes).ok()).flatten();
                    let details = text.as_deref().map(Details::read).unwrap_or_default();
                    let place = (!is_alone).then_some(place);
                    self.games.push(ListedGame::new(record, details, file.clone(), place));
                }
                Ok(_) => {}
                Err(error) => complain(error.to_string()),
            }
        }
    }
}

/// A hidden file is a draft or the system's own, and one that was filed here is named after its game.
fn may_hold(file: &str, kind: Option<Game>) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file);
    let is_named_after =
        |game: Game| name.strip_prefix(game.name()).is_some_and(|rest| rest.starts_with('-'));
    let is_another = |game: Game| kind.is_some_and(|kind| kind != game) && is_named_after(game);
    !name.starts_with('.') && !Game::ALL.into_iter().any(is_another)
}
