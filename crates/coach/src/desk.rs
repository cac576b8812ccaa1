//! What the coach may use while it answers at once: the person's files, and the date.

use std::collections::HashMap;

use coverdisk_rules::Game;

use crate::progress::{Entry, Event, Progress};

/// The most events that a [`ScratchDesk`] takes, so that no cartridge can fill the memory.
const MAX_SCRATCH_EVENTS: usize = 1000;

/// The console's storage and clock.
pub trait Desk {
    /// A file's contents, or `None` if there is no such file, or why it can't be read.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Makes `bytes` a file's contents, all at once.
    fn write(&mut self, name: &str, bytes: Vec<u8>);

    /// Renames a file that can't be used and tells the person the `cause`. Says whether the name is now free.
    fn set_aside(&mut self, name: &str, cause: &str) -> bool;

    /// Days since the start of 1970, in UTC. It is 0 in a run that must be the same every time.
    fn today(&self) -> u32;

    /// Where the person stands in a game.
    fn progress(&mut self, game: Game) -> Progress;

    /// Adds to that, for good.
    fn record(&mut self, game: Game, event: Event);

    /// A number that no other game has had.
    fn new_id(&mut self) -> u64;
}

/// A desk whose files last only as long as it does.
#[derive(Debug, Default)]
pub struct ScratchDesk {
    /// By their names.
    pub files: HashMap<String, Vec<u8>>,
    /// What [`Desk::today`] gives.
    pub today: u32,
    /// What has been recorded, in order.
    pub entries: Vec<Entry>,
    /// The last that [`Desk::new_id`] gave.
    pub last_id: u64,
}

impl Desk for ScratchDesk {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.insert(name.into(), bytes);
    }

    fn set_aside(&mut self, name: &str, _cause: &str) -> bool {
        if let Some(bytes) = self.files.remove(name) {
            self.files.insert(format!("{name}.damaged"), bytes);
        }
        true
    }

    fn today(&self) -> u32 {
        self.today
    }

    fn progress(&mut self, game: Game) -> Progress {
        Progress::of(game, &self.entries)
    }

    fn record(&mut self, game: Game, event: Event) {
        if self.entries.len() < MAX_SCRATCH_EVENTS {
            self.entries.push(Entry { milliseconds: 0, game: game.name().into(), event });
        }
    }

    fn new_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}
