//! Opening a file by what is in it: a cartridge, a snapshot or a game's record.

use std::path::Path;

use anyhow::{Context, ensure};
use coverdisk_console::{
    Backup, Cartridge, Console, Disk, Input, OpenedGames, Snapshot, storage::read_limited,
};
use coverdisk_machine::Rom;
use coverdisk_records::{ReadError, Record};
use coverdisk_rules::{Game, Setup};

/// What a name or a file turns out to be.
pub enum Opened {
    Cartridge(Cartridge),
    /// A game to play on from, and its line.
    Record(Game, String),
    /// Games to study.
    Games(OpenedGames),
    Snapshot(Box<Snapshot>),
}

/// What a record is opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Study,
}

impl Opened {
    /// `setup` supplies what a record doesn't say.
    pub fn file(path: &Path, disk: &Disk, setup: &Setup, purpose: Purpose) -> anyhow::Result<Opened> {
        Opened::bytes(path, &read(path)?, disk, None, setup, purpose)
    }

    /// The same, for a file that has been read. A bare move list is first tried as the game that they are `playing`.
    pub fn bytes(
        path: &Path,
        bytes: &[u8],
        disk: &Disk,
        playing: Option<Game>,
        setup: &Setup,
        purpose: Purpose,
    ) -> anyhow::Result<Opened> {
        let name = || path.display().to_string();
        let is_called_rom = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rom"));
        ensure!(!Backup::has_magic(bytes), "{} is a backup, which `coverdisk import` takes in", name());
        if Snapshot::has_magic(bytes) {
            Ok(Opened::Snapshot(Snapshot::from_bytes(bytes).with_context(name)?.into()))
        } else if Rom::has_magic(bytes) || is_called_rom {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            Ok(Opened::Cartridge(disk.guest(&stem, Rom::load(bytes).with_context(name)?)))
        } else if purpose == Purpose::Study {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy();
            Ok(Opened::Games(OpenedGames::read(&file_name, bytes, playing, setup).with_context(name)?))
        } else {
            let record = first_record(bytes, playing, setup).with_context(name)?;
            Ok(Opened::Record(record.game(), record.line().to_owned()))
        }
    }

    /// Takes the place of whatever the console is doing.
    pub fn start(self, console: &mut Console) -> anyhow::Result<()> {
        if !matches!(self, Opened::Cartridge(_)) {
            console.check_no_friend().map_err(anyhow::Error::msg)?;
        }
        match self {
            Opened::Cartridge(cartridge) => console.insert(cartridge),
            Opened::Record(game, line) => ensure!(console.open_record(line), "{game} is not on the disk"),
            Opened::Games(games) => {
                let game = games.first().game();
                ensure!(console.study(games), "{game} is not on the disk");
            }
            Opened::Snapshot(snapshot) => {
                console.restore(*snapshot);
                // Whatever was held down in the snapshot is not held now.
                console.send(Input::ReleaseAll);
            }
        }
        Ok(())
    }
}

/// Reads a file of any of the kinds. None may be larger than a cartridge's.
pub fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    read_limited(path, Rom::MAX_FILE_BYTES).with_context(|| format!("can't read {}", path.display()))
}

/// A bare move list is the `playing` game's if it can be, or else the game's that it looks like, or else the
/// first game's that it fits. A legal game of Othello is always legal Hex too, and Othello comes first.
fn first_record(bytes: &[u8], playing: Option<Game>, setup: &Setup) -> Result<Record, ReadError> {
    let read_as = |game| coverdisk_records::read(bytes, game, setup).swap_remove(0);
    let mut others = [None].into_iter().chain(Game::ALL.map(Some)).filter(|&game| game != playing);
    read_as(playing).or_else(|error| others.find_map(|game| read_as(game).ok()).ok_or(error))
}
