//! `coverdisk perft`: the check of a move generator that every game has published figures for.

use coverdisk_rules::Game;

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
    anyhow::bail!("this build has no rules for {}", args.game)
}
