//! Files named on the command line, and complaints about them that don't stop a command.

use std::{
    fmt::Display,
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::Context;
use coverdisk_records::{Record, read_limited};
use coverdisk_rules::Game;

use super::{Failure, flags::SetupFlags};
use crate::stderr::complain;

/// What a message calls a file.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The contents of a file, or of standard input for `-`.
pub fn bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    let bytes = if path == "-" { read_limited(io::stdin()) } else { File::open(path).and_then(read_limited) };
    bytes.with_context(|| format!("can't read {}", name(path)))
}

/// Bad input that was reported and passed over.
#[derive(Default)]
pub struct Complaints {
    any: bool,
}

impl Complaints {
    pub fn add(&mut self, complaint: impl Display) {
        self.any = true;
        complain(complaint);
    }

    /// How the command ends.
    pub fn verdict(self) -> anyhow::Result<()> {
        if self.any { Err(Failure::Reported.into()) } else { Ok(()) }
    }
}

/// The arguments of a command that reads game records.
#[derive(clap::Args)]
pub struct RecordFiles {
    /// Move lists, SGF, GGF or OpenTafl records; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Which game it is, where the file doesn't say
    #[arg(long)]
    game: Option<Game>,
    #[command(flatten)]
    setup: SetupFlags,
}

impl RecordFiles {
    /// Hands each sound game to `take`, and complains about the others.
    pub fn for_each(&self, mut take: impl FnMut(Record) -> anyhow::Result<()>) -> anyhow::Result<Complaints> {
        let mut complaints = Complaints::default();
        for path in &self.files {
            let games =
                bytes(path).map(|bytes| coverdisk_records::read(&bytes, self.game, &self.setup.setup()));
            for game in games.map_err(|error| complaints.add(error)).unwrap_or_default() {
                match game {
                    Ok(record) => take(record)?,
                    Err(error) => complaints.add(format!("{}: {error}", name(path))),
                }
            }
        }
        Ok(complaints)
    }
}
