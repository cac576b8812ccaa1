//! `cargo xtask bench library`: how long `coverdisk games` takes over a large library.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::{Duration, Instant},
};

use anyhow::ensure;
use coverdisk_rules::{Game, for_rules};
use fastrand::Rng;

use super::records::random_game;
use crate::project::{output, program, root};

const RUNS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// How many games, shared equally among the four
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// The program to time [default: this checkout's, built for release]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (program, folder) = (program(&root()?, args.program)?, tempfile::tempdir()?);
    fill(&folder.path().join("records"), args.games)?;
    for flags in [&[][..], &["--json"]] {
        let mut times = Vec::<Duration>::new();
        for _ in 0..RUNS {
            let started = Instant::now();
            let listed =
                output(Command::new(&program).arg("games").args(flags).arg("--data-dir").arg(folder.path()))?;
            times.push(started.elapsed());
            ensure!(listed.lines().count() == args.games, "some games were not listed");
        }
        times.sort_unstable();
        let (least, median, most) = (times[0], times[RUNS / 2], times[RUNS - 1]);
        println!("games {:6}  {median:.0?} ({least:.0?} to {most:.0?})", flags.concat());
    }
    Ok(())
}

fn fill(records: &Path, games: usize) -> anyhow::Result<()> {
    fs::create_dir(records)?;
    let rng = &mut Rng::with_seed(1);
    for (index, game) in Game::ALL.into_iter().cycle().take(games).enumerate() {
        let (record, number) = (for_rules!(game, P => random_game::<P>(rng)), index / Game::ALL.len() + 1);
        let date =
            format!("{}-01-01T{:02}:{:02}:00.000Z", 2026 + number / 1440, number / 60 % 24, number % 60);
        let notes = format!("# date: {date}\n# levels: 0 3\n# seconds: 95 12");
        let text = format!("# coverdisk record 1\n{notes}\n{}\n", record.line());
        fs::write(records.join(format!("{game}-{number:04}.txt")), text)?;
    }
    Ok(())
}
