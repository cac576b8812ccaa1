//! The cartridges that a site plays: the built-in ones, or somebody's own.

use std::{fs, path::Path, process::Stdio};

use anyhow::Context;
use coverdisk_console::{Cartridge, Disk, storage::read_limited};
use coverdisk_machine::Rom;
use serde_json::Value;

use crate::{
    project::{load, output},
    toolchain::{self, MACHINE},
};

pub fn built_in(root: &Path) -> anyhow::Result<Disk> {
    let mut disk = Disk::default();
    let list = fs::read_to_string(root.join("roms/disk.txt"))?;
    for name in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        disk.add(Cartridge {
            name: name.into(),
            rom: Rom::load(&load(&root.join(format!("roms/{name}.rom")))?)?,
        });
    }
    Ok(disk)
}

pub struct Own {
    /// It has the one cartridge, and no menu.
    pub disk: Disk,
    /// Its file's name, without the extension.
    pub stem: String,
}

/// `path` is a project, which is built first, or a file.
pub fn own(root: &Path, path: &Path) -> anyhow::Result<Own> {
    let file = if path.is_dir() { build(root, path)?.into() } else { path.to_owned() };
    let name = || file.display().to_string();
    let rom = Rom::load(&read_limited(&file, Rom::MAX_FILE_BYTES).with_context(name)?).with_context(name)?;
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Own { disk: Disk { menu: None, games: vec![Disk::default().guest(&stem, rom)] }, stem })
}

/// Gives the program's path.
fn build(root: &Path, project: &Path) -> anyhow::Result<String> {
    anyhow::ensure!(project.join("Cargo.toml").exists(), "{} has no Cargo.toml", project.display());
    let mut cargo = toolchain::cargo(root, MACHINE, "build")?;
    cargo.arg("--message-format=json-render-diagnostics").current_dir(project).stderr(Stdio::inherit());
    let program_in =
        |line: &str| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.to_owned());
    output(&mut cargo)?.lines().rev().find_map(program_in).context("the project builds no program")
}
