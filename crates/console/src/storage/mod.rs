//! Where things are kept between runs, and ways to read and write files that lose nothing.

pub(crate) mod envelope;
mod files;
mod folder;
pub(crate) mod journal_names;
mod memory;
mod unreadable;
mod writer;

use std::{collections::HashSet, io, path::PathBuf};

pub use envelope::BadEnvelope;
pub(crate) use files::write_output;
pub use files::{create_numbered, read_limited, replace};
pub use folder::Folder;
pub use memory::MemoryStorage;
pub use unreadable::{Unreadable, describe_setting_aside, read_or_set_aside, set_aside};

/// Files with names such as `stores/hex.store`. Writing never waits, and what couldn't be written can still
/// be read back for as long as the storage lasts.
pub trait Storage {
    /// A file's contents, or `None` if there is no such file. One of more than `limit` bytes is an error.
    fn read(&mut self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>>;

    /// Makes `bytes` a file's contents, all at once.
    fn write(&mut self, name: &str, bytes: Vec<u8>);

    /// Adds a file, with the first free number in its name: `hex.txt` becomes `hex-0001.txt`.
    fn add_numbered(&mut self, name: &str, bytes: Vec<u8>);

    /// The whole names of the files in a folder, in any order.
    fn list(&mut self, folder: &str) -> Vec<String>;

    /// Renames a file that can't be used, so that it is never overwritten, and gives its new place.
    fn set_aside(&mut self, name: &str) -> io::Result<PathBuf>;

    /// Gives a file another name, which must be free.
    fn rename(&mut self, _from: &str, _to: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Deletes a file for good.
    fn remove(&mut self, _name: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Hands the person a file called something like `name`, and says where it went.
    fn export(&mut self, name: &str, bytes: Vec<u8>) -> io::Result<String> {
        let file = first_free(&format!("exports/{name}"), self.list("exports"));
        self.write(&file, bytes);
        Ok(file)
    }

    /// Where a message should say that a file is.
    fn locate(&self, name: &str) -> PathBuf {
        name.into()
    }

    /// Whether to look for another console's changes before writing a store. Reading must then take no time.
    fn is_shared(&self) -> bool {
        false
    }

    /// Waits until everything is written.
    fn flush(&mut self) {}

    /// Says, once, that something couldn't be written.
    fn take_problem(&mut self) -> Option<String> {
        None
    }
}

/// `name` with the first number in it that makes it none of those `taken`.
pub(crate) fn first_free(name: &str, taken: impl IntoIterator<Item = String>) -> String {
    let taken: HashSet<String> = taken.into_iter().collect();
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let mut numbered = (1..).map(|number| format!("{stem}-{number:04}{extension}"));
    numbered.find(|name| !taken.contains(name)).expect("there are more numbers than files")
}
