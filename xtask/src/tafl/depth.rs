//! The depth and speed of the top level, over a file of positions.

use std::{fs, path::PathBuf, time::Duration};

use anyhow::{Context, ensure};
use coverdisk_engines::{Budget, Control, Engine, Request, tafl::TaflEngine};
use coverdisk_rules::{Game, History, RuleSet, Setup};

#[derive(clap::Args)]
pub struct Args {
    /// Move lists, one a line
    file: PathBuf,
    /// The rule set
    #[arg(long, default_value_t)]
    rules: RuleSet,
    /// Seconds for each position
    #[arg(long, default_value_t = 1.0)]
    time: f64,
    /// Threads for each search
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(Args { file, rules, time, threads }: Args) -> anyhow::Result<()> {
    let text = fs::read_to_string(&file).with_context(|| format!("reading {}", file.display()))?;
    let budget = Budget::Time(Duration::try_from_secs_f64(time).context("--time")?);
    let request = Request { budget, threads, ..Request::play(Game::Tafl.top_level()) };
    let (mut count, mut plies, mut nodes) = (0.0, 0.0, 0.0);
    for (line, number) in text.lines().zip(1..) {
        let game = History::parse(line, Setup { rules, ..Setup::default() })
            .with_context(|| format!("{}, line {number}", file.display()))?;
        let report = TaflEngine::default().search(&game, &request, &Control::default());
        println!("depth {:2}  {:9} nodes  {line}", report.depth, report.nodes);
        (count, plies, nodes) = (count + 1.0, plies + f64::from(report.depth), nodes + report.nodes as f64);
    }
    ensure!(count > 0.0, "{} holds no positions", file.display());
    println!("mean depth {:.1}, {:.0} nodes", plies / count, nodes / count);
    Ok(())
}
