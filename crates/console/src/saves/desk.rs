//! The person's progress and the date, as the coach reaches them.

use coverdisk_coach::{
    desk::Desk,
    progress::{Event, Progress},
};
use coverdisk_rules::Game;

use super::Saves;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

impl Desk for Saves {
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
