//! What the coach may use while it answers at once: the person's progress, and the date.

use coverdisk_rules::Game;

use crate::progress::{Entry, Event, Progress};

/// The most events that a [`ScratchDesk`] takes, so that no cartridge can fill the memory.
const MAX_SCRATCH_EVENTS: usize = 1000;

/// The console's storage and clock.
pub trait Desk {
    /// Days since the start of 1970, in UTC. It is 0 in a run that must be the same every time.
    fn today(&self) -> u32;

    /// Where the person stands in a game.
    fn progress(&mut self, game: Game) -> Progress;

    /// Adds to that, for good.
    fn record(&mut self, game: Game, event: Event);

    /// A number that no other game has had.
    fn new_id(&mut self) -> u64;
}

/// A desk whose progress lasts only as long as it does.
#[derive(Debug, Default)]
pub struct ScratchDesk {
    /// What [`Desk::today`] gives.
    pub today: u32,
    /// What has been recorded, in order.
    pub entries: Vec<Entry>,
    /// The last that [`Desk::new_id`] gave.
    pub last_id: u64,
}

impl Desk for ScratchDesk {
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
