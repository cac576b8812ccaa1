//! A quick match between two sets of weights, or against the search by playouts.

use std::{num::NonZero, path::PathBuf};

use coverdisk_engines::hex::learn::resnet::duel;

use crate::{folder::load_resnet, parallel};

/// Plays a match at equal effort, with each game ending at its first proof.
#[derive(clap::Args)]
pub struct Args {
    /// The network whose score is printed
    weights: PathBuf,
    /// Its opponent [default: the same search with playouts]
    other: Option<PathBuf>,
    /// Openings, each played from both sides
    #[arg(long, value_name = "N", default_value = "50")]
    openings: NonZero<usize>,
    /// The effort for each move, in playouts
    #[arg(long, value_name = "N", default_value_t = 1000)]
    nodes: u64,
    /// Cells along a side
    #[arg(long, value_name = "N", default_value_t = 11, value_parser = clap::value_parser!(u8).range(5..=19))]
    size: u8,
    /// Openings played at once, which changes nothing in the result
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZero<usize>,
    /// Decides every choice made at random
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u16,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (one, other) = (load_resnet(&args.weights)?, args.other.as_deref().map(load_resnet).transpose()?);
    let seed = |opening: usize| u64::from(args.seed) << 48 | opening as u64;
    let play = |opening| duel([Some(&one), other.as_ref()], args.size, args.nodes, seed(opening));
    let wins: u32 = parallel::map(args.threads.get(), args.openings.get(), play).into_iter().sum();
    println!("{wins} of {} games won", 2 * args.openings.get());
    Ok(())
}
