//! The benchmarks.

mod cancel;
mod fourinarow;
mod kernels;
mod library;
mod machine;
mod reasons;
mod records;
mod review;
mod server;
mod solve;
mod web;

/// What to measure. With no command, it is the machine and the window.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    benchmark: Option<Benchmark>,
    #[command(flatten)]
    machine: machine::Args,
}

#[derive(clap::Subcommand)]
enum Benchmark {
    /// Time how long a game's top level takes to stop
    Cancel(cancel::Args),
    /// Time FourInaRow's players
    Fourinarow(fourinarow::Args),
    /// Time the engines' vector code with each set of instructions that this processor has
    Kernels,
    /// Time `coverdisk games` over a large library
    Library(library::Args),
    /// Measure the errors of Othello's shallow searches, which ProbCut relies on
    Probcut(crate::othello::probcut::Args),
    /// Count the marked moves that have a reason, in reviews of weak play
    Reasons(reasons::Args),
    /// Time the reading of records, at two sizes of file
    Records,
    /// Time the review of a long game of each kind
    Review(review::Args),
    /// Load `coverdisk serve` with games, on this computer
    Server(server::Args),
    /// Time our solver, and a peer's, on a file of positions
    Solve(solve::Args),
    /// Measure the site in Chromium, beside the native program
    Web(web::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Some(benchmark) = args.benchmark else { return machine::run(args.machine) };
    match benchmark {
        Benchmark::Cancel(args) => cancel::run(args),
        Benchmark::Fourinarow(args) => fourinarow::run(args),
        Benchmark::Kernels => kernels::run(),
        Benchmark::Library(args) => library::run(args),
        Benchmark::Probcut(args) => crate::othello::probcut::run(args),
        Benchmark::Reasons(args) => reasons::run(args),
        Benchmark::Records => records::run(),
        Benchmark::Review(args) => review::run(args),
        Benchmark::Server(args) => server::run(args),
        Benchmark::Solve(args) => solve::run(args),
        Benchmark::Web(args) => web::run(args),
    }
}
