//! Trains Hex's residual network by self-play. The engine plays the games and describes their positions; candle
//! fits the weights.

mod batch;
mod convolution;
mod folder;
#[cfg(target_arch = "x86_64")]
mod fused;
mod learner;
mod measure;
mod model;
mod parallel;
mod run;
#[cfg(test)]
mod tests;
mod window;

use candle_core::Device;
use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(bin_name = "cargo xtask train hex-network", args_conflicts_with_subcommands = true)]
struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    /// Fit the weights on the graphics card, by CUDA or on a Mac by Metal
    #[arg(long)]
    gpu: bool,
    #[command(flatten)]
    training: run::Training,
}

#[derive(clap::Subcommand)]
enum Task {
    Measure(measure::Args),
}

fn main() -> anyhow::Result<()> {
    // The batches are shared among threads, and are too small for candle to share further.
    // SAFETY: no other thread has started.
    unsafe { std::env::set_var("RAYON_NUM_THREADS", "1") };
    let args = Args::parse();
    match args.task {
        Some(Task::Measure(args)) => measure::run(&args),
        None => run::train(&args.training, &device(args.gpu)?),
    }
}

fn device(gpu: bool) -> candle_core::Result<Device> {
    match gpu {
        false => Ok(Device::Cpu),
        true if cfg!(feature = "metal") => Device::new_metal(0),
        true => Device::new_cuda(0),
    }
}
