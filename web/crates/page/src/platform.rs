//! The console's storage, searcher, clock and modem, in a browser.

use std::{collections::BTreeMap, io, path::PathBuf, time::Duration};

use coverdisk_console::{Clock, Platform, Searcher, storage::Storage};
use coverdisk_machine::{Answer, CoachReply, Query};
use web_time::SystemTime;

use crate::{
    host::{Engines, Files, Modem, Outputs},
    json,
};

pub fn platform(files: Files, engines: Engines, outputs: Outputs) -> Platform {
    let searcher = WorkerSearcher { engines, latest: BTreeMap::new(), coached: BTreeMap::new() };
    Platform::new(Box::new(BrowserStorage(files, outputs)), Box::new(searcher), Box::new(BrowserClock))
}

struct BrowserClock;

impl Clock for BrowserClock {
    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

/// The modem's module reaches the same files for itself.
pub struct BrowserModem(pub Modem);

impl coverdisk_console::Modem for BrowserModem {
    fn command(&mut self, command: &str, _: &mut dyn Storage) {
        self.0.command(command);
    }

    fn poll(&mut self, _: &mut dyn Storage) -> Option<String> {
        self.0.poll()
    }

    fn take_record(&mut self) -> Option<String> {
        self.0.take_record()
    }
}

pub struct BrowserStorage(pub Files, pub Outputs);

impl BrowserStorage {
    fn first_free(&self, numbered: impl Fn(u32) -> String) -> String {
        let taken = self.0.names();
        (1..).map(numbered).find(|name| !taken.contains(name)).expect("there are more numbers than files")
    }
}

impl Storage for BrowserStorage {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        match self.0.read(name) {
            Some(bytes) if bytes.len() as u64 > limit => {
                Err(io::Error::other(format!("the file is larger than the limit of {limit} bytes")))
            }
            file => Ok(file),
        }
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.write(name, &bytes);
    }

    fn add_numbered(&mut self, name: &str, bytes: Vec<u8>) {
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        self.write(&self.first_free(|number| format!("{stem}-{number:04}{extension}")), bytes);
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        let is_inside = |name: &String| name.rsplit_once('/').is_some_and(|(parent, _)| parent == folder);
        self.0.names().into_iter().filter(is_inside).collect()
    }

    fn set_aside(&mut self, name: &str) -> io::Result<PathBuf> {
        let aside = self.first_free(|number| format!("{name}.damaged-{number}"));
        self.rename(name, &aside).map(|()| aside.into())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.read(from).ok_or(io::ErrorKind::NotFound)?;
        if !self.0.write(to, &bytes) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.0.remove(from);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name);
        Ok(())
    }

    fn export(&mut self, name: &str, bytes: Vec<u8>) -> io::Result<String> {
        // With a type for text, a browser would add `.txt` to the name.
        self.1.download(name, "application/octet-stream", bytes);
        Ok(name.into())
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn take_problem(&mut self) -> Option<String> {
        self.0.take_problem()
    }
}

struct WorkerSearcher {
    engines: Engines,
    /// What each search has found so far.
    latest: BTreeMap<u32, Answer>,
    /// Likewise, for each question of the coach's.
    coached: BTreeMap<u32, CoachReply>,
}

/// Set in the handles of the coach's questions, which share the workers with the searches.
const COACH: u32 = 1 << 31;

impl Searcher for WorkerSearcher {
    fn search(&mut self, handle: u32, query: &Query) -> Result<Answer, String> {
        let latest = self.latest.entry(handle).or_insert_with(|| {
            self.engines.start(handle, &json(query));
            Answer::default()
        });
        if let Some(bytes) = self.engines.take_answer(handle) {
            *latest = Answer::from_bytes(&bytes).map_err(|error| error.to_string())?;
        }
        self.engines.failure(handle).map_or_else(|| Ok(latest.clone()), Err)
    }

    fn end_search(&mut self, handle: u32) {
        self.latest.remove(&handle);
        self.engines.end(handle);
    }

    fn coach(&mut self, handle: u32, question: &str) -> CoachReply {
        let latest = self.coached.entry(handle).or_insert_with(|| {
            self.engines.start(COACH | handle, &json(&question));
            CoachReply::default()
        });
        if let Some(reply) =
            self.engines.take_answer(COACH | handle).and_then(|bytes| CoachReply::from_bytes(&bytes))
        {
            *latest = reply;
        }
        let failure = self.engines.failure(COACH | handle);
        failure.map_or_else(
            || latest.clone(),
            |cause| CoachReply::refusal(&format!("The coach stopped: {cause}.")),
        )
    }

    fn end_coach(&mut self, handle: u32) {
        self.coached.remove(&handle);
        self.engines.end(COACH | handle);
    }
}
