//! Where the project is, and running other programs in it.

use std::{
    env,
    io::{self, Write},
    path::PathBuf,
    process::Command,
};

use anyhow::{Context, ensure};
use flate2::{Compression, write::GzEncoder};

/// The top of the checkout that the current folder is in.
pub fn root() -> anyhow::Result<PathBuf> {
    let here = env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("roms/disk.txt").exists());
    Ok(root.context("this is not inside a checkout of Coverdisk")?.to_owned())
}

/// The `cargo` that started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> anyhow::Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("can't run {program}"))?;
    ensure!(status.success(), "{program} failed: {status}");
    Ok(())
}

/// What a command prints.
pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("can't run {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// As a `.gz` file.
pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}
