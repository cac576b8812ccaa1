//! Our solver and any other, on the same positions in the same run.

use std::{
    env, fs,
    io::{Read, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use coverdisk_arena::{for_solver, problem};
use coverdisk_engines::{SolveOptions, Solver};
use coverdisk_rules::Game;
use wait4::Wait4;

use crate::project::peer_words;

/// Times our solver, and a peer's, on a file of positions.
#[derive(clap::Args)]
pub struct Args {
    /// turnup, hex or fourinarow
    game: Game,
    /// A position a line, as `coverdisk solve` reads them
    file: PathBuf,
    /// Another solver's command line. It gets the lines on standard input, or in the file that `{}` stands
    /// for, and must print a line with each value
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// Which field of the peer's lines holds the value. Lines with no value there are passed over
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    peer_field: u8,
    /// Take only the first N positions
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// The threads for our solver
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// Let our opening book answer
    #[arg(long)]
    book: bool,
    /// Be our solver, in a process of its own so that it is measured as the peer is
    #[arg(long, hide = true)]
    solver: bool,
}

/// One solver's work.
struct Run {
    output: String,
    processor: Duration,
    wall: Duration,
    peak_bytes: u64,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let text =
        fs::read_to_string(&args.file).with_context(|| format!("can't read {}", args.file.display()))?;
    let lines: Vec<_> = problem::lines(&text).take(args.first.unwrap_or(usize::MAX)).collect();
    if args.solver {
        return for_solver!(args.game, S => solve::<S>(&args, &lines)).context("that game has no solver")?;
    }
    let mut positions = tempfile::NamedTempFile::new()?;
    lines.iter().try_for_each(|(_, line)| writeln!(positions, "{line}"))?;

    let mut us = Command::new(env::current_exe()?);
    let ours =
        measure(us.args(env::args_os().skip(1)).arg("--solver"), positions.path()).context("our solver")?;
    let nodes: u64 =
        ours.output.lines().filter_map(|line| line.rsplit(' ').next()?.parse::<u64>().ok()).sum();
    println!(
        "{} positions, {nodes} nodes\n{:10}{:>12}{:>12}{:>14}",
        lines.len(),
        "",
        "processor",
        "wall",
        "peak memory"
    );
    show("ours", &ours);
    let Some(peer) = &args.peer else { return Ok(()) };
    let theirs = measure(&mut peer_command(peer, positions.path())?, positions.path()).context("the peer")?;
    show("peer", &theirs);
    let (processor, wall) =
        (theirs.processor.div_duration_f64(ours.processor), theirs.wall.div_duration_f64(ours.wall));
    let memory = theirs.peak_bytes as f64 / ours.peak_bytes as f64;
    println!("{:10}{processor:>10.2} x{wall:>10.2} x{memory:>11.2} x", "peer/ours");
    compare(&lines, &values(&ours.output, 1), &values(&theirs.output, args.peer_field))
}

fn solve<S: Solver>(args: &Args, lines: &[(usize, &str)]) -> anyhow::Result<()> {
    let (mut solver, options) =
        (S::default(), SolveOptions { threads: args.threads.into(), book: args.book });
    for (number, line) in lines {
        let solution =
            problem::solve(&mut solver, line, &options).with_context(|| format!("line {number}"))?;
        println!("{} {}", solution.value, solution.nodes);
    }
    Ok(())
}

fn peer_command(line: &str, positions: &Path) -> anyhow::Result<Command> {
    let (program, arguments) = peer_words(line)?;
    let mut command = Command::new(program);
    command.args(arguments.iter().map(|word| word.replace("{}", &positions.to_string_lossy())));
    Ok(command)
}

fn measure(command: &mut Command, positions: &Path) -> anyhow::Result<Run> {
    let started = Instant::now();
    let mut child = command.stdin(fs::File::open(positions)?).stdout(Stdio::piped()).spawn()?;
    let mut output = Vec::new();
    child.stdout.take().expect("the output is piped").read_to_end(&mut output)?;
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "it failed with {}", ended.status);
    Ok(Run {
        output: String::from_utf8_lossy(&output).into(),
        processor: ended.rusage.utime + ended.rusage.stime,
        wall: started.elapsed(),
        peak_bytes: ended.rusage.maxrss,
    })
}

fn show(name: &str, run: &Run) {
    let (processor, wall) = (run.processor.as_secs_f64(), run.wall.as_secs_f64());
    println!("{name:10}{processor:>10.3} s{wall:>10.3} s{:>11.1} MB", run.peak_bytes as f64 / 1e6);
}

fn values(output: &str, field: u8) -> Vec<i32> {
    let value = |line: &str| match line.split_whitespace().nth(usize::from(field) - 1)? {
        "win" => Some(1),
        "loss" => Some(-1),
        number => number.parse().ok(),
    };
    output.lines().filter_map(value).collect()
}

fn compare(lines: &[(usize, &str)], ours: &[i32], theirs: &[i32]) -> anyhow::Result<()> {
    ensure!(ours.len() == theirs.len(), "the peer gave {} values for {} positions", theirs.len(), ours.len());
    for (((number, _), ours), theirs) in lines.iter().zip(ours).zip(theirs) {
        ensure!(ours == theirs, "line {number}: our value is {ours}, but the peer's is {theirs}");
    }
    println!("all {} values agree", ours.len());
    Ok(())
}
