//! The person's progress, as journals of events.
//!
//! A console writes only to a journal that it began, and reads them all. So two copies of the program can't
//! overwrite each other, and no snapshot, rewinding or import can take an event back.

use std::collections::{BTreeSet, HashSet};

use coverdisk_coach::progress::{Entry, Event, Progress, fingerprint};
use coverdisk_rules::Game;

use super::{STORES, Saves};
use crate::storage::{
    BadEnvelope, describe_setting_aside,
    envelope::Envelope,
    journal_names::{EXTENSION, PREFIX, is_journal},
};

const JOURNAL: Envelope = Envelope { kind: "progress journal", magic: *b"CVDPROGR", version: 1 };
/// A journal is written whole each time, so one of this size is left as it is and another is begun.
const FULL_BYTES: usize = 32 << 10;
const MAX_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Journals {
    /// All that has been read or recorded, in order.
    entries: BTreeSet<Entry>,
    has_read: bool,
    /// The journal that this console is adding to, and what is in it.
    own: Option<(String, Vec<Entry>)>,
    /// The files that can't be used and are still in place. The person has been told of them.
    passed_over: HashSet<String>,
    ids_given: u64,
    /// The games that the person has gone back into, and has yet to finish.
    gone_back: HashSet<u64>,
}

enum BadJournal {
    /// The release that wrote it may still be in use, so it must stay where it is.
    Later(String),
    Damaged(String),
}

impl Saves {
    /// Where the person stands. The files are read each time, as another copy of the program may have added to them.
    pub fn progress(&mut self, game: Game) -> Progress {
        self.read_journals();
        Progress::of(game, &self.journals.entries)
    }

    /// Keeps an event for good. One that can be said only once, such as a mistake, is written only once.
    pub fn record_progress(&mut self, game: Game, event: Event) {
        if !self.journals.has_read {
            self.read_journals();
        }
        if let Event::Played(played) = &event
            && self.journals.gone_back.remove(&played.id)
        {
            self.record_progress(game, Event::WentBack(played.id));
        }
        let entries = &self.journals.entries;
        let may_repeat = matches!(event, Event::Retried { .. });
        if !may_repeat && entries.iter().any(|entry| entry.event == event && entry.game == game.name()) {
            return;
        }
        // A clock that is set back must not put this before what led to it.
        let next = entries.last().map_or(0, |last| last.milliseconds.saturating_add(1));
        let milliseconds = next.max(self.clock.now().as_millis() as u64);
        let entry = Entry { milliseconds, game: game.name().into(), event };

        let (name, mut own) =
            self.journals.own.take().unwrap_or_else(|| (self.new_journal(&entry), Vec::new()));
        own.push(entry.clone());
        self.journals.entries.insert(entry);
        let file = JOURNAL.seal(&postcard::to_allocvec(&own).expect("it is plain data"));
        self.journals.own = (file.len() < FULL_BYTES).then(|| (name.clone(), own));
        self.storage.write(&name, file);
    }

    /// Nothing is written until that game ends, so that looking at a snapshot or a recording leaves no trace.
    pub fn note_going_back(&mut self, game_id: u64) {
        self.journals.gone_back.insert(game_id);
    }

    /// A number that no other game has had, or has in another copy of the program.
    pub fn new_id(&mut self) -> u64 {
        self.journals.ids_given += 1;
        let Journals { entries, ids_given, .. } = &self.journals;
        fingerprint(&format!("{:?} {} {ids_given}", self.clock.now(), entries.len()))
    }

    /// Takes in a backup's journal, unless all that it says is known.
    pub(super) fn import_journal(&mut self, name: &str, file: &[u8]) {
        if !self.journals.has_read {
            self.read_journals();
        }
        let entries = open_journal(file);
        if entries.as_ref().is_ok_and(|entries| entries.iter().all(|it| self.journals.entries.contains(it))) {
            return;
        }
        self.journals.entries.extend(entries.unwrap_or_default());
        // Its own name may be that of a journal which is still being added to.
        let stem = name.trim_end_matches(EXTENSION);
        let name =
            format!("{}-{:08x}{EXTENSION}", &stem[..stem.floor_char_boundary(64)], crc32fast::hash(file));
        self.storage.write(&name, file.into());
    }

    fn new_journal(&mut self, first: &Entry) -> String {
        let (time, id) = (first.milliseconds / 1000, self.new_id() ^ fingerprint(&format!("{first:?}")));
        format!("{STORES}/{PREFIX}{time}-{id:016x}{EXTENSION}")
    }

    fn read_journals(&mut self) {
        self.journals.has_read = true;
        for name in self.storage.list(STORES) {
            if !is_journal(&name) || self.journals.passed_over.contains(&name) {
                continue;
            }
            let file =
                self.storage.read(&name, MAX_BYTES).map_err(|error| BadJournal::Damaged(error.to_string()));
            match file.and_then(|file| file.as_deref().map_or(Ok(Vec::new()), open_journal)) {
                Ok(entries) => self.journals.entries.extend(entries),
                Err(bad) => self.pass_over(name, bad),
            }
        }
    }

    fn pass_over(&mut self, name: String, bad: BadJournal) {
        let place = self.storage.locate(&name);
        let (notice, has_moved) = match bad {
            BadJournal::Later(cause) => (
                format!("{}: {cause}; it is left alone, and its progress isn't counted", place.display()),
                false,
            ),
            BadJournal::Damaged(cause) => {
                let moved = self.storage.set_aside(&name);
                (describe_setting_aside(&place, &cause, &moved), moved.is_ok())
            }
        };
        // A later release leaves a journal for each run, and one message serves for them all.
        if has_moved || self.journals.passed_over.is_empty() {
            self.notices.push(notice);
        }
        self.journals.passed_over.extend((!has_moved).then_some(name));
    }
}

fn open_journal(file: &[u8]) -> Result<Vec<Entry>, BadJournal> {
    let contents = JOURNAL.open(file).map_err(|cause| match cause {
        BadEnvelope::UnknownVersion { found, known } if found > known => BadJournal::Later(cause.to_string()),
        _ => BadJournal::Damaged(cause.to_string()),
    })?;
    match postcard::take_from_bytes(contents) {
        Ok((entries, [])) => Ok(entries),
        _ => Err(BadJournal::Damaged("it is damaged: its contents are not a list of events".into())),
    }
}

#[cfg(test)]
mod tests;
