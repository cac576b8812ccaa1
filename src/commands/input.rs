//! Files named on the command line, and complaints about them that don't stop a command.

use std::{
    collections::HashMap,
    fmt::Display,
    fs::File,
    io,
    path::{Path, PathBuf},
};

use anyhow::Context;
use coverdisk_records::{ReadError, Record, read_limited};
use coverdisk_rules::Game;

use super::{Failure, flags::SetupFlags};
use crate::stderr::complain;

/// How often one cause is reported for a file before the rest are only counted.
const MAX_REPEATS: usize = 10;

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

    /// Starts on the games of a file.
    pub fn about(&mut self, path: &Path) -> FileMessages<'_> {
        FileMessages { complaints: self, name: name(path), counts: HashMap::new() }
    }

    /// How the command ends.
    pub fn verdict(self) -> anyhow::Result<()> {
        if self.any { Err(Failure::Reported.into()) } else { Ok(()) }
    }
}

/// What is said about one file's games, without saying the same thing hundreds of times.
pub struct FileMessages<'a> {
    complaints: &'a mut Complaints,
    name: String,
    /// How often each cause and each caveat has come up.
    counts: HashMap<String, usize>,
}

impl FileMessages<'_> {
    /// Reports a bad game. A sound one is handed back, once any new caveat about it has been told.
    pub fn check(&mut self, game: Result<Record, ReadError>) -> Option<Record> {
        let place = |line: Option<usize>| line.map(|line| format!("line {line}"));
        let record = game.map_err(|error| self.refuse(place(error.line).as_deref(), &error.cause)).ok()?;
        for caveat in record.caveats() {
            if self.counts.insert(caveat.clone(), 1).is_none() {
                complain(self.message(place(record.source_line()).as_deref(), &format!("note: {caveat}")));
            }
        }
        Some(record)
    }

    pub fn refuse(&mut self, place: Option<&str>, cause: &str) {
        let count = self.counts.entry(cause.into()).or_default();
        *count += 1;
        if *count <= MAX_REPEATS {
            self.complaints.add(self.message(place, cause));
        }
    }

    /// Gives the number of games whose faults were only counted.
    pub fn finish(self) {
        let unreported: usize = self.counts.values().map(|count| count.saturating_sub(MAX_REPEATS)).sum();
        if unreported > 0 {
            complain(self.message(None, &format!("and {unreported} more for the same reasons")));
        }
    }

    fn message(&self, place: Option<&str>, text: &str) -> String {
        [Some(&*self.name), place, Some(text)].into_iter().flatten().collect::<Vec<_>>().join(": ")
    }
}

/// The arguments of a command that reads game records.
#[derive(clap::Args)]
pub struct RecordFiles {
    /// Move lists, links or records such as SGF and PGN; `-` is standard input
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
            let games = games.map_err(|error| complaints.add(error)).unwrap_or_default();
            let mut messages = complaints.about(path);
            games.into_iter().filter_map(|game| messages.check(game)).try_for_each(&mut take)?;
            messages.finish();
        }
        Ok(complaints)
    }
}
