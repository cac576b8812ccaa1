//! The platform of a program that has files, threads and a system clock.

use std::{
    path::Path,
    thread,
    time::{Duration, SystemTime},
};

use coverdisk_rules::Game;

use crate::{
    Cartridge, Catalogue, Clock, Console, Disk, InlineSearcher, Options, Platform, Searcher, Thinking,
    search::ThreadedSearcher,
    storage::{Folder, MemoryStorage, Storage},
};

struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

/// For a run that keeps nothing and must be the same every time. Its games are filed with no date.
struct NoClock;

impl Clock for NoClock {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

impl Console {
    /// Powers on with `cartridge`, keeping files and running the engines as the options say.
    pub fn new(disk: Disk, cartridge: Cartridge, options: Options) -> Self {
        let storage: Box<dyn Storage> = match options.data_dir.clone() {
            Some(folder) => Box::new(Folder::new(folder)),
            None => Box::new(MemoryStorage::default()),
        };
        let searcher: Box<dyn Searcher> = match options.thinking {
            Thinking::Reproducible => Box::new(InlineSearcher::default()),
            live => Box::new(ThreadedSearcher::new(live)),
        };
        let clock: Box<dyn Clock> = match (options.thinking, &options.data_dir) {
            (Thinking::Reproducible, None) => Box::new(NoClock),
            _ => Box::new(SystemClock),
        };
        let platform = Platform::new(storage, searcher, clock);
        Console::with_platform(platform, disk, cartridge, options)
    }
}

impl Catalogue {
    /// Reads all the games that are filed in a data folder, or all of one kind, on every core.
    pub fn of_folder(folder: &Path, kind: Option<Game>) -> Catalogue {
        let read = |mut part: Catalogue| {
            part.read(&mut Folder::new(folder.into()), usize::MAX);
            part
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let parts = Catalogue::new(&mut Folder::new(folder.into()), kind).split(cores);
        thread::scope(|scope| {
            let threads: Vec<_> = parts.into_iter().map(|part| scope.spawn(move || read(part))).collect();
            let parts = threads.into_iter().map(|thread| thread.join().expect("reading never panics"));
            Catalogue::joined(parts)
        })
    }
}
