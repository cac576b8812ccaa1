//! `cargo xtask book`: computes the opening book, the most useful parts first, and can be stopped at any time.

use std::{
    fs,
    io::ErrorKind,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use coverdisk_engines::four::{
    BookMaker,
    Goal::{self, Score, Winner},
    PositionSet::{self, AfterSlow, All, OwnLines, Slow},
};

use crate::project::save;

/// The size that the program's book keeps within.
const MOST_BYTES: usize = 5_000_000;
const SAVE_EVERY: Duration = Duration::from_secs(90);

/// The order of work. Who wins comes before how soon, as that is what keeps `Perfect` from a mistake.
const PLAN: &[(PositionSet, Goal)] = &[
    (All(0), Score),
    (All(1), Score),
    (All(2), Winner),
    (All(3), Winner),
    (All(2), Score),
    (All(4), Winner),
    (OwnLines(3), Score),
    (OwnLines(4), Score),
    (OwnLines(5), Winner),
    (All(3), Score),
    (Slow { bricks: 5, work: 19 }, Winner),
    (Slow { bricks: 6, work: 19 }, Winner),
    (Slow { bricks: 7, work: 19 }, Winner),
    (All(5), Winner),
    (All(4), Score),
    (OwnLines(5), Score),
    (OwnLines(6), Score),
    (All(6), Winner),
    (All(7), Winner),
    (All(8), Winner),
    (AfterSlow { bricks: 9, work: 17 }, Winner),
    (AfterSlow { bricks: 10, work: 17 }, Winner),
    (AfterSlow { bricks: 11, work: 17 }, Winner),
    (AfterSlow { bricks: 12, work: 17 }, Winner),
    (AfterSlow { bricks: 13, work: 17 }, Winner),
    (AfterSlow { bricks: 14, work: 17 }, Winner),
    (All(5), Score),
    (All(6), Score),
    (All(7), Score),
    (All(8), Score),
];

#[derive(clap::Args)]
pub struct Args {
    /// The book to add to. A missing one is started
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/engines/src/four/book/book.bin"))]
    file: PathBuf,
    /// Start no more positions after this long
    #[arg(long, default_value_t = 30)]
    minutes: u32,
    /// Positions to solve at once. With one, the same seed and table give the same book
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// The size of the table that all positions share
    #[arg(long, default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..=65536))]
    megabytes: u32,
    /// Orders the positions that look equally slow
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: Args) -> Result<()> {
    let name = || args.file.display().to_string();
    let saved = match fs::read(&args.file) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.with_context(name)?),
    };
    let mut maker = BookMaker::new(saved.as_deref(), args.megabytes as usize).with_context(name)?;
    let (started, allowed) = (Instant::now(), Duration::from_mins(args.minutes.into()));
    for &(set, goal) in PLAN {
        let unsolved = maker.enqueue(set, goal, args.seed);
        let (mut left, mut nodes) = (unsolved, 0);
        while left > 0 {
            if started.elapsed() >= allowed {
                println!("Stopped with {left} positions of {set:?} left. Run it again to carry on.");
                return Ok(());
            }
            let pause = allowed.min(started.elapsed() + SAVE_EVERY);
            let (still_left, spent) = maker.work(args.threads.into(), || started.elapsed() >= pause);
            (left, nodes) = (still_left, nodes + spent);
            let bytes = maker.to_bytes(MOST_BYTES);
            save(&args.file, &bytes)?;
            let (seconds, solved, millions) =
                (started.elapsed().as_secs(), unsolved - left, nodes / 1_000_000);
            eprintln!(
                "{seconds:5} s  {set:?}, {goal:?}: {solved} of {unsolved}, {millions}M nodes, {} bytes",
                bytes.len()
            );
        }
    }
    println!("The book is complete.");
    Ok(())
}
