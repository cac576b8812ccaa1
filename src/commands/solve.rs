//! `coverdisk solve`: the exact value of each position in a file.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Instant,
};

use coverdisk_arena::{
    for_solver,
    problem::{self, BadProblem},
};
use coverdisk_engines::{Control, SolveOptions, Solver};
use coverdisk_records::{Record, read_positions};
use coverdisk_rules::{Game, Position};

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
    /// A position a line, or any games that `replay` reads; `-` is standard input
    file: PathBuf,
    /// Cells along a side of the Hex board, for moves that don't start with it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=19))]
    size: Option<u8>,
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
    let records = read_positions(&input::bytes(&args.file)?, args.game, args.size);
    let options = SolveOptions { threads: args.threads.or_all_cores(), book: !args.no_book };
    let (mut solver, mut complaints) = (S::default(), Complaints::default());
    let mut messages = complaints.about(&args.file);
    let bar = progress::bar(records.len());
    let note_effort = |what: &str, nodes: u64, since: Instant| match args.stats {
        true => bar.suspend(|| {
            writeln!(io::stderr(), "{what}: {nodes} nodes, {:.3} s", since.elapsed().as_secs_f64())
        }),
        false => Ok(()),
    };
    let (started, mut nodes) = (Instant::now(), 0);
    for (record, number) in bar.wrap_iter(records.into_iter()).zip(1..) {
        let Some(record) = bar.suspend(|| messages.check(record)) else { continue };
        let place = record.source_line().map_or(format!("game {number}"), |line| format!("line {line}"));
        let position_started = Instant::now();
        match position::<S::Position>(&record) {
            Ok(position) => {
                let solution = solver
                    .solve(&position, &options, &Control::default())
                    .expect("nothing cancels this search");
                let value = problem::value_text(args.game, solution.value);
                bar.suspend(|| writeln!(io::stdout(), "{value} {}", solution.best))?;
                note_effort(&place, solution.nodes, position_started)?;
                nodes += solution.nodes;
            }
            Err(cause) => bar.suspend(|| messages.refuse(Some(&place), &cause)),
        }
    }
    messages.finish();
    note_effort("total", nodes, started)?;
    complaints.verdict()
}

/// Where a game has got to, if there is a move to find there.
fn position<P: Position>(record: &Record) -> Result<P, String> {
    if record.game() != P::GAME {
        return Err(format!("this is a game of {}, not of {}", record.game(), P::GAME));
    }
    let position = record.history::<P>().position().clone();
    if position.outcome().is_some() { Err(BadProblem::Over.to_string()) } else { Ok(position) }
}
