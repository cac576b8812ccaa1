//! `coverdisk solve`: the exact value of a position on each line.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Instant,
};

use anyhow::{Context, ensure};
use coverdisk_arena::{for_solver, problem};
use coverdisk_engines::{SolveOptions, Solver};
use coverdisk_records::decode_text;
use coverdisk_rules::Game;

use super::{
    Failure,
    flags::ThreadsFlag,
    input::{self, Complaints},
    progress,
};

#[derive(clap::Args)]
pub struct Args {
    /// turnup, hex or fourinarow
    game: Game,
    /// A position a line; `-` is standard input
    file: PathBuf,
    /// Search even the positions that the opening book knows
    #[arg(long)]
    no_book: bool,
    /// Print the nodes and the time for each position, and in all, on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    threads: ThreadsFlag,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let no_solver =
        || Err(Failure::Usage(format!("there is no solver for {}: try review", args.game)).into());
    for_solver!(args.game, S => solve::<S>(&args)).unwrap_or_else(no_solver)
}

fn solve<S: Solver>(args: &Args) -> anyhow::Result<()> {
    let name = input::name(&args.file);
    let text = decode_text(&input::bytes(&args.file)?).context(name.clone())?;
    let options = SolveOptions { threads: args.threads.or_all_cores(), book: !args.no_book };
    let (mut solver, mut complaints) = (S::default(), Complaints::default());
    let count = problem::lines(&text).count();
    ensure!(count > 0, "{name}: the file holds no position");
    let bar = progress::bar(count);
    let note_effort = |what: &str, nodes: u64, since: Instant| match args.stats {
        true => bar.suspend(|| {
            writeln!(io::stderr(), "{what}: {nodes} nodes, {:.3} s", since.elapsed().as_secs_f64())
        }),
        false => Ok(()),
    };
    let (started, mut nodes) = (Instant::now(), 0);
    for (number, line) in problem::lines(&text) {
        let line_started = Instant::now();
        match problem::solve(&mut solver, line, &options) {
            Ok(solution) => {
                let value = problem::value_text(args.game, solution.value);
                bar.suspend(|| writeln!(io::stdout(), "{value} {}", solution.best))?;
                note_effort(&format!("line {number}"), solution.nodes, line_started)?;
                nodes += solution.nodes;
            }
            Err(cause) => bar.suspend(|| complaints.add(format!("{name}: line {number}: {cause}"))),
        }
        bar.inc(1);
    }
    note_effort("total", nodes, started)?;
    complaints.verdict()
}
