//! Storage that lasts only as long as the console.

use std::{collections::HashMap, io, path::PathBuf};

use super::{Storage, files::within_limit, first_free};

/// Keeps files in memory.
#[derive(Default)]
pub struct MemoryStorage(HashMap<String, Vec<u8>>);

impl Storage for MemoryStorage {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        self.0.get(name).map(|bytes| within_limit(bytes.clone(), limit)).transpose()
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.insert(name.into(), bytes);
    }

    fn add_numbered(&mut self, name: &str, bytes: Vec<u8>) {
        self.write(&first_free(name, self.0.keys().cloned()), bytes);
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        let is_inside = |name: &&String| name.rsplit_once('/').is_some_and(|(parent, _)| parent == folder);
        self.0.keys().filter(is_inside).cloned().collect()
    }

    fn set_aside(&mut self, name: &str) -> io::Result<PathBuf> {
        let aside = format!("{name}.damaged");
        self.rename(name, &aside).map(|()| aside.into())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }
}
