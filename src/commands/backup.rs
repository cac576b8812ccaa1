//! `coverdisk export` and `coverdisk import`: all that is kept, as one file that the browser reads and writes too.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, ensure};
use coverdisk_console::{
    Backup, Console, Options,
    storage::{read_limited, replace},
};
use coverdisk_shell::settings::Settings;

use super::Failure;
use crate::{
    disk::disk,
    native::{Folders, SettingsFile},
    stderr::complain,
};

#[derive(clap::Args)]
pub struct Args {
    /// The backup
    file: PathBuf,
    /// The folder for settings, scores, games in progress and records
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn export(args: Args) -> anyhow::Result<()> {
    let cant_write = || format!("can't write {}", args.file.display());
    ensure_replaceable(&args.file).with_context(cant_write)?;
    let (mut console, mut settings_file, settings) = args.open_folders()?;
    settings_file.problems().iter().for_each(complain);
    let backup = Backup::gather(console.storage(), settings.to_string())?;
    replace(&std::path::absolute(&args.file)?, &backup.to_bytes()).with_context(cant_write)?;
    Ok(writeln!(io::stdout(), "Exported {} to {}", backup.summary(), args.file.display())?)
}

pub fn import(args: Args) -> anyhow::Result<()> {
    let name = || args.file.display().to_string();
    let file =
        read_limited(&args.file, Backup::MAX_FILE_BYTES).with_context(|| format!("can't read {}", name()))?;
    let backup = Backup::from_bytes(&file).with_context(name)?;
    let theirs = Settings::parse(backup.settings().as_bytes());
    let theirs = theirs.map_err(|cause| anyhow!("{}: its settings: {cause}", name()))?;
    let (mut console, mut settings_file, settings) = args.open_folders()?;
    console.import(&backup, &settings.to_string());
    console.flush();
    settings_file.remember(|settings| settings.import(theirs));
    let problems = [console.notices(), settings_file.problems()].concat();
    problems.iter().for_each(complain);
    ensure!(problems.is_empty(), Failure::Reported);
    let summary = backup.summary();
    Ok(writeln!(io::stdout(), "Imported {summary}. In each game, Shift+F9 brings back what was there")?)
}

impl Args {
    fn open_folders(&self) -> anyhow::Result<(Console, SettingsFile, Settings)> {
        let folders =
            Folders::find(self.data_dir.as_deref()).context("there is no home folder: use --data-dir")?;
        let (settings_file, settings) = SettingsFile::open(Some(&folders.settings));
        let disk = disk();
        let menu = disk.menu.clone().context("the disk has no menu")?;
        let options = Options { data_dir: Some(folders.data), ..Options::default() };
        Ok((Console::new(disk, menu, options), settings_file, settings))
    }
}

/// Only an earlier backup is written over.
fn ensure_replaceable(path: &Path) -> anyhow::Result<()> {
    if path.exists() {
        ensure!(path.is_file(), "it is not a plain file");
        let mut start = Vec::new();
        File::open(path)?.take(8).read_to_end(&mut start)?;
        ensure!(start.is_empty() || Backup::has_magic(&start), "it is not a backup, so it is left as it is");
    }
    Ok(())
}
