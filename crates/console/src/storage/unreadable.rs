//! A kept file that can't be read is moved out of the way, and never overwritten.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::files::read_if_there;

/// What became of a file that can't be read.
#[derive(Debug)]
pub struct Unreadable {
    /// What to tell the person.
    pub message: String,
    /// Whether its name is free again. If not, nothing may be written there.
    pub is_set_aside: bool,
}

/// Reads a file of at most `limit` bytes with `parse`, or gives `None` if there is no such file.
pub fn read_or_set_aside<T>(
    path: &Path,
    limit: u64,
    parse: impl FnOnce(&[u8]) -> Result<T, String>,
) -> Result<Option<T>, Unreadable> {
    let read = read_if_there(path, limit).map_err(|error| error.to_string());
    read.and_then(|file| file.as_deref().map(parse).transpose()).map_err(|cause| {
        let moved = set_aside(path);
        Unreadable { message: describe_setting_aside(path, &cause, &moved), is_set_aside: moved.is_ok() }
    })
}

/// Renames a file that can't be read, so that it is never overwritten, and gives its new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let free = names.take(100_000).find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// The message for a file that can't be read, and what [`set_aside`] did with it.
pub fn describe_setting_aside(path: &Path, cause: &str, moved: &io::Result<PathBuf>) -> String {
    match moved {
        Ok(new) => format!("{}: {cause}; it is set aside as {}", path.display(), new.display()),
        Err(error) => {
            format!("{}: {cause}; it can't be set aside ({error}), so it is left alone", path.display())
        }
    }
}
