//! What the commands that switch the machine on have in common: finding what to start, and its options.

use std::path::{Path, PathBuf};

use anyhow::Context;
use coverdisk_console::{Cartridge, Console, Disk, Options};
use coverdisk_rules::Game;
use coverdisk_shell::opened::{Opened, Purpose};

use super::{
    Failure,
    flags::{LevelFlag, SeedFlag, SetupFlags},
};
use crate::disk::disk;

#[derive(clap::Args)]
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
    pub setup: SetupFlags,
    #[command(flatten)]
    pub seed: SeedFlag,
}

impl StartFlags {
    /// Switches on. `usual` holds the seed, and the options that no flag changes.
    pub fn power_on(&self, usual: Options, purpose: Purpose) -> anyhow::Result<Console> {
        let disk = disk();
        let opened = self.find(&disk, purpose)?;
        let cartridge = match &opened {
            Opened::Cartridge(cartridge) => cartridge.clone(),
            Opened::Record(game, _) => built_in(&disk, game.name())?,
            Opened::Games(games) => built_in(&disk, games.first().game().name())?,
            Opened::Snapshot(_) => built_in(&disk, "menu")?,
        };
        let level = match cartridge.name.parse() {
            Ok(game) => self.level.for_cartridge(game)?,
            Err(_) => self.level.as_typed(),
        };
        let options = Options {
            level,
            size: self.setup.size,
            rules: self.setup.rules,
            demo: self.demo,
            data_dir: self.data_dir.clone().or(usual.data_dir),
            ..usual
        };
        let mut console = Console::new(disk, cartridge, options);
        if !matches!(opened, Opened::Cartridge(_)) {
            opened.start(&mut console)?;
        }
        Ok(console)
    }

    fn find(&self, disk: &Disk, purpose: Purpose) -> anyhow::Result<Opened> {
        let what = self.what.as_deref().unwrap_or(Path::new("menu"));
        let name = what.to_string_lossy();
        let looks_like_a_file = what.exists() || name.contains(['.', '/', '\\']);
        match name.parse::<Game>() {
            Ok(game) => built_in(disk, game.name()).map(Opened::Cartridge),
            Err(_) if disk.find(&name).is_some() => built_in(disk, &name).map(Opened::Cartridge),
            Err(_) if looks_like_a_file => Opened::file(what, disk, &self.setup.setup(), purpose),
            Err(unknown) => Err(Failure::Usage(unknown.to_string()).into()),
        }
    }
}

fn built_in(disk: &Disk, name: &str) -> anyhow::Result<Cartridge> {
    disk.find(name).cloned().with_context(|| format!("{name} is not on the disk"))
}
