//! The platform of a program that has files, threads and a system clock.

use std::time::{Duration, SystemTime};

use crate::{
    Cartridge, Clock, Console, Disk, InlineSearcher, Options, Platform, Searcher, Thinking,
    search::ThreadedSearcher,
    storage::{Folder, MemoryStorage, Storage},
};

struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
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
        let platform = Platform::new(storage, searcher, Box::new(SystemClock));
        Console::with_platform(platform, disk, cartridge, options)
    }
}
