//! Taking in what was played elsewhere: in a backup, or by another console on the same storage.

use coverdisk_abi::map::STORE;
use coverdisk_records::Record;

use super::Console;
use crate::saves::game_in;

/// What was played elsewhere.
impl Console {
    /// Starts again from the store if another console has written it, unless that would leave a game of this one's
    /// unfinished. Says whether it did.
    pub fn catch_up(&mut self) -> bool {
        let own_game = self.stored_game();
        let is_behind = !self.is_demo() && self.host.saves.is_behind(&self.cartridge, own_game);
        if is_behind {
            self.restart();
        }
        is_behind
    }

    /// The game that the cartridge would resume, if it keeps one as the built-in games do.
    pub fn stored_game(&self) -> Option<Record> {
        game_in(self.machine.peek(STORE.start, STORE.size)?)
    }
}
