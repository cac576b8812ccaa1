//! What the commands that switch the machine on have in common: finding what to start, and its options.

use std::{
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
};

use anyhow::Context;
use coverdisk_console::{Cartridge, Console, Disk, Options};
use coverdisk_friend::{Modem, Server, is_link};
use coverdisk_rules::Game;
use coverdisk_server::DEFAULT_PORT;
use coverdisk_shell::opened::{Opened, Purpose};

use super::{
    Failure,
    flags::{LevelFlag, SeedFlag, SetupFlags},
};
use crate::{disk::disk, native::Sockets};

#[derive(clap::Args)]
pub struct StartFlags {
    /// turnup, hex, hneftafl, fourinarow or menu; a friend's link; or a file: a ROM, an ELF program, a snapshot or a
    /// game's record
    #[arg(value_name = "GAME|LINK|FILE")]
    pub what: Option<PathBuf>,
    /// The folder for settings, scores, games in progress and records
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Have the game play itself
    #[arg(long)]
    demo: bool,
    /// Start the game for a friend to join, on this server
    #[arg(long, value_name = "SERVER", conflicts_with = "demo")]
    invite: Option<Server>,
    /// What friends see you as, from now on
    #[arg(long)]
    name: Option<String>,
    /// Where "Host on this network" listens
    #[arg(long, value_name = "ADDRESS", value_parser = super::serve::address)]
    #[arg(default_value_t = (Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into())]
    listen: SocketAddr,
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
        let game = cartridge.name.parse().ok().filter(|_| matches!(opened, Opened::Cartridge(_)));
        let hosting = options.data_dir.clone().map(|folder| (self.listen, folder));
        let mut console = Console::new(disk, cartridge, options);
        if !matches!(opened, Opened::Cartridge(_)) {
            opened.start(&mut console)?;
        }
        console.plug_in(Box::new(Modem::new(Sockets::new(hosting))));
        self.dial(&mut console, game)?;
        Ok(console)
    }

    /// Whether the modem is to dial at the start.
    pub fn has_friend(&self) -> bool {
        self.invite.is_some() || self.link().is_some()
    }

    fn link(&self) -> Option<&str> {
        let what = self.what.as_deref().filter(|what| !what.exists())?;
        what.to_str().filter(|text| is_link(text))
    }

    fn dial(&self, console: &mut Console, game: Option<Game>) -> Result<(), Failure> {
        self.name.iter().for_each(|name| console.set_name(name));
        match (&self.invite, game) {
            (Some(server), Some(game)) => console.invite(&server.to_string(), game, &self.setup.setup()),
            (Some(_), None) => {
                return Err(Failure::Usage(
                    "--invite needs a game: turnup, hex, hneftafl or fourinarow".into(),
                ));
            }
            (None, _) => self.link().into_iter().for_each(|link| _ = console.join(link)),
        }
        Ok(())
    }

    fn find(&self, disk: &Disk, purpose: Purpose) -> anyhow::Result<Opened> {
        // Which game a link is to, only its server knows.
        let what = self.what.as_deref().filter(|_| self.link().is_none()).unwrap_or(Path::new("menu"));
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
