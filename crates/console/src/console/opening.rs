//! Opening games, and copying and pasting them.

use coverdisk_abi::syscall::option;
use coverdisk_machine::State;
use coverdisk_records::{Notation, ReadError, Record, game_named_in, write_as};
use coverdisk_rules::{Position, Setup, for_rules};

use super::Console;
use crate::{ClipboardCommand, OpenedGames, Options, library::Purpose};

/// Games from elsewhere.
impl Console {
    /// Opens a game line in its game's cartridge, and play goes on from it. Says whether the disk has one.
    pub fn open_record(&mut self, line: String) -> bool {
        self.open_for(Purpose::Play, line)
    }

    /// Opens a game to be studied, so that nobody plays on until the person says so. Many open as a list. Says
    /// whether the disk has their cartridge.
    pub fn study(&mut self, games: OpenedGames) -> bool {
        games.remarks().into_iter().for_each(|remark| self.host.saves.tell(remark));
        let line = whole_line(games.first());
        let purpose = self.host.library.take_in(games);
        self.open_for(purpose, line)
    }

    /// Opens the games in a text to be studied, or follows a friend's link, or says why it can't.
    pub fn paste(&mut self, text: &str) -> Result<(), String> {
        if self.join(text) {
            return Ok(());
        }
        let games =
            self.read_pasted(text).map_err(|cause| format!("the pasted text is not a game: {cause}"))?;
        let game = games.first().game();
        if self.study(games) { Ok(()) } else { Err(format!("{game} is not on the disk")) }
    }

    /// The games in a text. Bare moves are tried on the board that is in use, and then on the usual one.
    pub fn read_pasted(&self, text: &str) -> Result<OpenedGames, ReadError> {
        let read =
            |setup| OpenedGames::read("Pasted text", text.as_bytes(), self.cartridge.parse().ok(), &setup);
        let (usual, Options { size, rules, .. }) = (Setup::default(), &self.host.options);
        let (size, rules) = match self.stored_game() {
            Some(game) => for_rules!(game.game(), P => {
                let &Setup { size, rules, .. } = game.history::<P>().setup();
                (size, rules)
            }),
            None => (size.unwrap_or(usual.size), rules.unwrap_or(usual.rules)),
        };
        read(Setup { size, rules, ..Setup::default() }).or_else(|error| read(usual).map_err(|_| error))
    }

    /// The present game as text for the clipboard: its game line, under a note if it was resigned.
    pub fn copy(&self) -> Result<String, String> {
        let game = self.stored_game().ok_or("there is no game to copy")?;
        match game.notes.conceded {
            None => Ok(game.line().into()),
            Some(_) => write_as(&[game], Notation::Plain).map_err(|cause| cause.to_string()),
        }
    }

    /// Takes what the person has chosen to do with the clipboard from a cartridge's menu.
    pub fn take_clipboard_command(&mut self) -> Option<ClipboardCommand> {
        self.host.library.clipboard.take()
    }

    pub(crate) fn tell(&mut self, notice: String) {
        self.host.saves.tell(notice);
    }

    /// Opens the game that was chosen from a list in this frame.
    pub(super) fn open_chosen(&mut self) {
        let Some((record, purpose)) = self.host.library.chosen.take() else { return };
        record.caveats().iter().for_each(|caveat| self.host.saves.tell(caveat.clone()));
        if !self.open_for(purpose, whole_line(&record)) {
            self.host.saves.tell(format!("{} is not on the disk", record.game()));
        }
    }

    fn open_for(&mut self, purpose: Purpose, line: String) -> bool {
        if let Err(reason) = self.check_no_friend() {
            self.tell(reason.into());
            return true;
        }
        let Some(cartridge) =
            game_named_in(&line).and_then(|game| self.host.disk.find(game.ok()?.name())).cloned()
        else {
            return false;
        };
        // A snapshot's cartridge may be any program under the same name, or one that can only play on.
        let will_do = purpose == Purpose::Play || self.host.library.is_trusted();
        let is_running = !self.host.is_demo() && *self.machine.state() == State::Running;
        if cartridge.name != self.cartridge || !is_running || !will_do {
            self.keep_displaced();
            self.insert(cartridge);
        }
        self.offer_record(purpose, line);
        true
    }

    pub(super) fn offer_record(&mut self, purpose: Purpose, line: String) {
        if let Some(start_up) = &mut self.start_up {
            start_up.record = Some((purpose, line.clone()));
        }
        match purpose {
            Purpose::Play => self.host.cartridge_options.retain(|(name, _)| name != option::OPENED),
            Purpose::Study => self.set_cartridge_option(option::OPENED, "study"),
            Purpose::Review => self.set_cartridge_option(option::OPENED, "review"),
            Purpose::List => self.set_cartridge_option(option::OPENED, "list"),
        }
        self.machine.offer_record(line);
        self.note_replacement();
    }
}

/// The game line, and then `resign` if the side to move gave up.
fn whole_line(record: &Record) -> String {
    let to_move = || for_rules!(record.game(), P => record.history::<P>().position().to_move());
    let is_resigned = record.notes.conceded.is_some_and(|side| side == to_move());
    [record.line(), if is_resigned { " resign" } else { "" }].concat()
}
