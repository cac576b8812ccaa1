//! The benchmarks.

/// What to measure.
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<()> {
    anyhow::bail!("name a benchmark")
}
