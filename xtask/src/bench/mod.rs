//! The benchmarks.

mod solve;

/// What to measure.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    benchmark: Benchmark,
}

#[derive(clap::Subcommand)]
enum Benchmark {
    /// Time FourInaRow's players
    Fourinarow(crate::four::bench::Args),
    /// Time our solver, and a peer's, on a file of positions
    Solve(solve::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.benchmark {
        Benchmark::Fourinarow(args) => crate::four::bench::run(args),
        Benchmark::Solve(args) => solve::run(args),
    }
}
