//! What the coach may use while it answers at once: the person's files, and the date.

use std::collections::HashMap;

/// The console's storage and clock.
pub trait Desk {
    /// A file's contents, or `None` if there is no such file, or why it can't be read.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// Makes `bytes` a file's contents, all at once.
    fn write(&mut self, name: &str, bytes: Vec<u8>);

    /// Renames a file that can't be used and tells the person the `cause`. Says whether the name is now free.
    fn set_aside(&mut self, name: &str, cause: &str) -> bool;

    /// Days since the start of 1970, in UTC. It is 0 in a run that must be the same every time.
    fn today(&self) -> u32;
}

/// A desk whose files last only as long as it does.
#[derive(Debug, Default)]
pub struct ScratchDesk {
    /// By their names.
    pub files: HashMap<String, Vec<u8>>,
    /// What [`Desk::today`] gives.
    pub today: u32,
}

impl Desk for ScratchDesk {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.files.insert(name.into(), bytes);
    }

    fn set_aside(&mut self, name: &str, _cause: &str) -> bool {
        if let Some(bytes) = self.files.remove(name) {
            self.files.insert(format!("{name}.damaged"), bytes);
        }
        true
    }

    fn today(&self) -> u32 {
        self.today
    }
}
