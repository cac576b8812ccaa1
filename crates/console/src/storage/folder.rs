//! Storage in a folder. Files are written by a thread of their own, so that a slow disk never holds up a frame.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Storage,
    files::{create_numbered, read_if_there, within_limit},
    unreadable::set_aside,
    writer::Writer,
};

/// Keeps files in a folder, which is made when the first is written.
pub struct Folder {
    root: PathBuf,
    writer: Writer,
}

impl Folder {
    /// Touches nothing yet.
    pub fn new(root: PathBuf) -> Self {
        Folder { root, writer: Writer::default() }
    }
}

impl Storage for Folder {
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let path = self.locate(name);
        match self.writer.unwritten().remove(&path) {
            Some(bytes) => within_limit(bytes, limit).map(Some),
            None => read_if_there(&path, limit),
        }
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.writer.replace(self.locate(name), bytes);
    }

    fn add_numbered(&mut self, name: &str, bytes: Vec<u8>) {
        self.writer.create(self.locate(name), bytes);
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        let place = self.locate(folder);
        let is_only_unwritten = |path: &PathBuf| path.parent() == Some(&place) && !path.exists();
        let unwritten = self.writer.unwritten().into_keys().filter(is_only_unwritten);
        let written = fs::read_dir(&place).into_iter().flatten().flatten().map(|entry| entry.path());
        let name = |path: &Path| Some(format!("{folder}/{}", path.file_name()?.to_str()?));
        written.chain(unwritten).filter_map(|path| name(&path)).collect()
    }

    fn set_aside(&mut self, name: &str) -> io::Result<PathBuf> {
        self.writer.flush();
        set_aside(&self.locate(name))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.writer.flush();
        let place = self.locate(to);
        if place.exists() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        place.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(self.locate(from), place)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let path = self.locate(name);
        if self.writer.forget(&path) && !path.exists() { Ok(()) } else { fs::remove_file(path) }
    }

    /// It is written at once, so that the person is never told of a file that isn't there.
    fn export(&mut self, name: &str, bytes: Vec<u8>) -> io::Result<String> {
        let path = create_numbered(&self.root.join("exports").join(name), &bytes)?;
        Ok(path.strip_prefix(&self.root).unwrap_or(&path).display().to_string())
    }

    fn locate(&self, name: &str) -> PathBuf {
        name.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }

    fn flush(&mut self) {
        self.writer.flush();
    }

    fn take_problem(&mut self) -> Option<String> {
        self.writer.take_failure()
    }
}
