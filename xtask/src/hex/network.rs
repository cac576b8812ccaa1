//! `cargo xtask train hex-network`: builds and runs the trainer in `xtask/hex-trainer`.

use crate::project;

/// Trains the network of Hex's top level by self-play. It builds the candle library first.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Args {
    /// The trainer's own options, which --help lists
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    options: Vec<String>,
}

pub fn train(Args { options }: Args) -> anyhow::Result<()> {
    let root = project::root()?;
    let mut cargo = project::cargo();
    cargo
        .args(["run", "--release", "--locked", "--manifest-path"])
        .arg(root.join("xtask/hex-trainer/Cargo.toml"));
    cargo.arg("--target-dir").arg(project::target_folder(&root).join("hex-trainer"));
    if options.iter().any(|option| option == "--gpu") {
        cargo.args(["--features", if cfg!(target_os = "macos") { "metal" } else { "cuda" }]);
    }
    project::run(cargo.arg("--").args(options))
}
