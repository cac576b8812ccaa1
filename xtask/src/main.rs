//! The project's own chores, run as `cargo xtask`.

mod bench;

use clap::Parser;

/// Builds cartridges, weights, books and packages, and runs the benchmarks.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Measure speed and memory
    Bench(bench::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
    }
}
