//! The person's files and the date, as the coach reaches them.

use coverdisk_coach::{
    desk::Desk,
    progress::{Event, Progress},
};
use coverdisk_rules::Game;

use super::Saves;
use crate::storage::describe_setting_aside;

const MAX_FILE: u64 = 4 << 20;
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

impl Desk for Saves {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.storage.read(name, MAX_FILE).map_err(|error| error.to_string())
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.storage.write(name, bytes);
    }

    fn set_aside(&mut self, name: &str, cause: &str) -> bool {
        let moved = self.storage.set_aside(name);
        self.tell(describe_setting_aside(&self.storage.locate(name), cause, &moved));
        moved.is_ok()
    }

    fn today(&self) -> u32 {
        (self.clock.now().as_secs() / SECONDS_PER_DAY) as u32
    }

    fn progress(&mut self, game: Game) -> Progress {
        Saves::progress(self, game)
    }

    fn record(&mut self, game: Game, event: Event) {
        self.record_progress(game, event);
    }

    fn new_id(&mut self) -> u64 {
        Saves::new_id(self)
    }
}
