//! What the commands that switch the machine on have in common: finding what to start, and its options.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use coverdisk_console::{Cartridge, Console, Disk, Input, Options, Snapshot};
use coverdisk_machine::Rom;
use coverdisk_rules::Game;

use super::{
    Failure,
    flags::{LevelFlag, SeedFlag, SetupFlags},
    input,
};
use crate::disk::{disk, load_cartridge};

#[derive(Clone, Debug, clap::Args)]
pub struct StartFlags {
    /// turnup, hex, hneftafl, fourinarow or menu; or a file: a ROM, an ELF program, a snapshot or a game's record
    #[arg(value_name = "GAME|FILE")]
    pub what: Option<PathBuf>,
    /// The folder for settings, scores, games in progress and records
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Have the game play itself
    #[arg(long)]
    demo: bool,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    setup: SetupFlags,
    #[command(flatten)]
    seed: SeedFlag,
}

/// What a name or a file turns out to be.
pub enum Opened {
    Cartridge(Cartridge),
    /// A game, and its line.
    Record(Game, String),
    Snapshot(Box<Snapshot>),
}

impl StartFlags {
    /// Switches on. `usual` holds the options that no flag changes.
    pub fn power_on(&self, usual: Options) -> anyhow::Result<Console> {
        let disk = disk();
        let opened = self.find(&disk)?;
        let cartridge = match &opened {
            Opened::Cartridge(cartridge) => cartridge.clone(),
            Opened::Record(game, _) => built_in(&disk, game.name())?,
            Opened::Snapshot(_) => built_in(&disk, "menu")?,
        };
        let level = match cartridge.name.parse() {
            Ok(game) => self.level.of(game)?.map(|level| level.to_string()),
            Err(_) => self.level.as_typed(),
        };
        let options = Options {
            seed: self.seed.seed.unwrap_or(usual.seed),
            level,
            size: self.setup.size,
            rules: self.setup.rules,
            demo: self.demo,
            data_dir: self.data_dir.clone().or(usual.data_dir),
            ..usual
        };
        let mut console = Console::new(disk, cartridge, options);
        match opened {
            Opened::Cartridge(_) => {}
            Opened::Record(_, line) => _ = console.open_record(line),
            Opened::Snapshot(snapshot) => {
                console.restore(*snapshot);
                console.send(Input::ReleaseAll);
            }
        }
        Ok(console)
    }

    fn find(&self, disk: &Disk) -> anyhow::Result<Opened> {
        let what = self.what.as_deref().unwrap_or(Path::new("menu"));
        let name = what.to_string_lossy();
        let looks_like_a_file = what.exists() || name.contains(['.', '/', '\\']);
        match name.parse::<Game>() {
            Ok(game) => built_in(disk, game.name()).map(Opened::Cartridge),
            Err(_) if disk.find(&name).is_some() => built_in(disk, &name).map(Opened::Cartridge),
            Err(_) if looks_like_a_file => self.open(disk, what, None),
            Err(unknown) => Err(Failure::Usage(unknown.to_string()).into()),
        }
    }

    /// Opens a file by what is in it. A bare move list is taken as the `playing` game's if it can be, and
    /// otherwise as the first game's that it fits.
    pub fn open(&self, disk: &Disk, path: &Path, playing: Option<Game>) -> anyhow::Result<Opened> {
        let bytes = input::bytes(path)?;
        if Snapshot::is_meant(&bytes) {
            let snapshot = Snapshot::from_bytes(&bytes).with_context(|| input::name(path))?;
            return Ok(Opened::Snapshot(snapshot.into()));
        }
        if Rom::is_meant(&bytes)
            || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rom"))
        {
            return load_cartridge(disk, path).map(Opened::Cartridge);
        }
        let first_game =
            |game: Option<Game>| coverdisk_records::read(&bytes, game, &self.setup.setup()).remove(0);
        let mut fitting: Vec<_> =
            Game::ALL.into_iter().filter_map(|game| first_game(Some(game)).ok()).collect();
        fitting.dedup_by_key(|record| record.game());
        // A legal game of Othello is always legal Hex too, but the other way round only by a fluke.
        let likeliest = fitting.iter().position(|record| Some(record.game()) == playing).unwrap_or(0);
        let record =
            if fitting.is_empty() { first_game(playing) } else { Ok(fitting.swap_remove(likeliest)) };
        let record = record.with_context(|| input::name(path))?;
        Ok(Opened::Record(record.game(), record.line().to_owned()))
    }
}

fn built_in(disk: &Disk, name: &str) -> anyhow::Result<Cartridge> {
    match disk.find(name) {
        Some(cartridge) => Ok(cartridge.clone()),
        None => bail!("{name} is not on the disk"),
    }
}
