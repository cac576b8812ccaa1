//! `coverdisk engine`: a player for other programs to drive.

use std::io;

use coverdisk_arena::gtp::{Server, Settings};
use coverdisk_engines::{Budget, Request, for_game};
use coverdisk_rules::{Game, Setup};

use super::flags::{LevelFlag, SeedFlag, SetupFlags, ThreadsFlag, TimeFlag};

#[derive(clap::Args)]
#[command(
    after_help = "The level is max unless given. With --seed, and no time or threads, games repeat exactly."
)]
pub struct Args {
    /// turnup, hex, hneftafl or fourinarow
    game: Game,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    time: TimeFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    setup: SetupFlags,
    /// Play Hex with the swap rule, so that genmove may answer swap-pieces
    #[arg(long)]
    swap: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let level = args.level.of(args.game)?.unwrap_or(args.game.top_level());
    let budget = match (args.time.time, args.seed.seed, args.threads.given()) {
        (Some(time), ..) => Budget::Time(time),
        (None, Some(_), None | Some(1)) => Budget::Nodes,
        _ => Budget::Usual,
    };
    let seed = args.seed.or_random();
    let request = Request { budget, threads: args.threads.or_all_cores(), seed, ..Request::play(level) };
    let settings = Settings { setup: Setup { swap: args.swap, ..args.setup.setup() }, request };
    for_game!(args.game, E => {
        Ok(Server::<E>::new(settings).map_err(anyhow::Error::msg)?.serve(io::stdin().lock(), io::stdout())?)
    })
}
