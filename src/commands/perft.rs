//! `coverdisk perft`: the check of a move generator that every game has published figures for.

use std::io::{self, Write};

use coverdisk_rules::{Game, Position, for_rules, perft};

use super::flags::SetupFlags;

#[derive(clap::Args)]
pub struct Args {
    /// turnup, hex, hneftafl or fourinarow
    game: Game,
    /// Moves in a sequence
    #[arg(value_parser = clap::value_parser!(u32).range(..=400))]
    depth: u32,
    #[command(flatten)]
    setup: SetupFlags,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let count = for_rules!(args.game, P => perft(&P::start(&args.setup.setup())?, args.depth));
    Ok(writeln!(io::stdout(), "{count}")?)
}
