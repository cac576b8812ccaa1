//! `cargo xtask soak`: each cartridge plays itself, game after game, to show up faults and leaks.

use std::fs;

use anyhow::{Context, bail, ensure};
use coverdisk_console::{Cartridge, Console, Disk, Options};
use coverdisk_machine::{Rom, State};
use coverdisk_rules::Game;

use crate::project::{resident_bytes, root};

/// Memory is compared with what it was after this share of the games, once tables and weights are in.
const WARM_UP: u32 = 10;
const MOST_GROWTH: usize = 2 << 20;
/// A minute.
const MOST_FRAMES_A_MOVE: u32 = 3000;

/// What to play.
#[derive(clap::Args)]
pub struct Args {
    /// The games [default: all four]
    which: Vec<Game>,
    /// Games of each
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// The computer's level [default: each game's own]
    #[arg(long)]
    level: Option<u8>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let which = if args.which.is_empty() { &Game::ALL[..] } else { &args.which };
    which.iter().try_for_each(|&game| soak(game, &args).context(game))
}

fn soak(game: Game, args: &Args) -> anyhow::Result<()> {
    let rom = Rom::load(&fs::read(root()?.join(format!("roms/{game}.rom")))?)?;
    let options = Options {
        demo: true,
        pace: false,
        level: args.level.map(|level| level.to_string()),
        ..Options::default()
    };
    let mut console = Console::new(Disk::default(), Cartridge { name: game.name().into(), rom }, options);
    let (mut played, mut warm, mut listed, mut last_moved) = (0, 0, 0, 0);
    while played < args.games {
        console.run_frame();
        let machine = console.machine();
        if let State::Faulted(fault) = machine.state() {
            bail!("game {}: {fault}, after {}", played + 1, machine.moves());
        }
        // The list of moves gets shorter only when a new game starts.
        let before = std::mem::replace(&mut listed, machine.moves().len());
        last_moved = if listed == before { last_moved } else { machine.frame() };
        ensure!(
            machine.frame() - last_moved < MOST_FRAMES_A_MOVE,
            "game {} is stuck after {}",
            played + 1,
            machine.moves()
        );
        if listed < before {
            played += 1;
            warm = if played <= args.games.div_ceil(WARM_UP) { resident_bytes()? } else { warm };
        }
    }
    let (end, megabytes) = (resident_bytes()?, |bytes: usize| bytes as f64 / f64::from(1 << 20));
    let frames = console.machine().frame();
    println!(
        "{game}: {played} games, {frames} frames, no fault; {:.1} MB resident once warm, {:.1} MB at the end",
        megabytes(warm),
        megabytes(end)
    );
    ensure!(end <= warm + MOST_GROWTH, "memory is growing");
    Ok(())
}
