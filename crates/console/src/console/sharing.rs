//! Taking in what was played elsewhere: in a backup, or by another console on the same storage.

use coverdisk_abi::map::STORE;
use coverdisk_records::Record;

use super::Console;
use crate::{Backup, saves::game_in};

/// What was played elsewhere.
impl Console {
    /// Adds a backup's records and snapshots, and makes its stores the cartridges' own. Each store that this
    /// displaces is kept for [`Console::bring_back`]. The caller changes the settings, and a copy of
    /// `present_settings` is kept here.
    pub fn import(&mut self, backup: &Backup, present_settings: &str) {
        if present_settings != backup.settings() {
            self.host.saves.keep_beside("settings.toml.before-import", present_settings.as_bytes());
        }
        self.keep_displaced();
        if self.host.saves.import(backup).contains(&self.cartridge) {
            self.restart();
        }
    }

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
