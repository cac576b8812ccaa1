//! What the chores need of the system: the project's folder, other programs and files.

use std::{
    env::{self, consts::EXE_SUFFIX},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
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

/// The program that was `given`, or else this checkout's, freshly built for release.
pub fn program(root: &Path, given: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    if let Some(program) = given {
        return program.canonicalize().with_context(|| program.display().to_string());
    }
    run(cargo().args(["build", "--release", "--locked", "--package=coverdisk"]).current_dir(root))?;
    Ok(target_folder(root).join(format!("release/coverdisk{EXE_SUFFIX}")))
}

/// Where cargo puts what it builds.
pub fn target_folder(root: &Path) -> PathBuf {
    root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Runs a command to its end, and fails if it does.
pub fn run(command: &mut Command) -> anyhow::Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("can't run {program}"))?;
    ensure!(status.success(), "{program} failed: {status}");
    Ok(())
}

/// The program and the arguments in a peer's command line, split as a shell would.
pub fn peer_words(line: &str) -> anyhow::Result<(String, Vec<String>)> {
    let mut words = shlex::split(line).context("the peer's command line has a quote left open")?.into_iter();
    Ok((words.next().context("the peer's command line is empty")?, words.collect()))
}

/// What a command prints.
pub fn output(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("can't run {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// A file's bytes, or an error that names it.
pub fn load(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("can't read {}", path.display()))
}

/// Writes a file, and its folder if need be, so that a stopped run leaves either the old one or the new.
pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(&partial, bytes)).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("can't write {}", path.display()))
}

/// As a `.gz` file.
pub fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    encoder.finish()
}

/// The memory that this process holds.
pub fn resident_bytes() -> anyhow::Result<usize> {
    Ok(memory_stats::memory_stats().context("this system doesn't report memory")?.physical_mem)
}
