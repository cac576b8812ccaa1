//! The person's progress, for Coverdisk's own programs. Its types are the coach's, and so are not released.

use coverdisk_coach::progress::{Event, Progress};
use coverdisk_rules::Game;

use super::Console;

impl Console {
    /// Where the person stands in a game.
    #[doc(hidden)]
    pub fn progress(&mut self, game: Game) -> Progress {
        self.host.saves.progress(game)
    }

    /// Adds to that.
    #[doc(hidden)]
    pub fn record_progress(&mut self, game: Game, event: Event) {
        self.host.saves.record_progress(game, event);
    }
}
