//! Reading and writing files so that a crash or a power cut leaves either the old one or the new.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::{Builder, NamedTempFile};

const DRAFT_PREFIX: &str = ".draft-";
/// A draft this old was left by a program that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);
const RENAME_RETRIES: u32 = if cfg!(windows) { 50 } else { 0 };
const BETWEEN_RENAMES: Duration = Duration::from_millis(20);

/// Reads a whole file, refusing one of more than `limit` bytes without reading it all.
pub fn read_limited(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    // Room for any record of one game saves several reads of each.
    let mut bytes = Vec::with_capacity(1024);
    // Windows calls opening a folder a lack of permission.
    let name_a_folder = |error| if path.is_dir() { ErrorKind::IsADirectory.into() } else { error };
    File::open(path).map_err(name_a_folder)?.take(limit + 1).read_to_end(&mut bytes)?;
    within_limit(bytes, limit)
}

/// The same, where a missing file is no error.
pub(super) fn read_if_there(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    match read_limited(path, limit) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

pub(super) fn within_limit(bytes: Vec<u8>, limit: u64) -> io::Result<Vec<u8>> {
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(
            ErrorKind::FileTooLarge,
            format!("the file is larger than the limit of {limit} bytes"),
        ));
    }
    Ok(bytes)
}

/// Makes `bytes` the file's contents, all at once. Folders are made as needed.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    put_in_place(draft(path, bytes)?, path)?;
    finish(path);
    Ok(())
}

/// Like [`replace`], for a path that a person gave: a link is followed, a pipe or a device is simply written
/// to, the file gets the usual permissions, and no folder is made.
pub(crate) fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|data| !data.is_file() || data.permissions().readonly()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let create = |draft: &Path| File::create_new(draft);
    let mut draft = Builder::new().prefix(DRAFT_PREFIX).make_in(folder_of(&path), create)?;
    existing.map_or(Ok(()), |data| draft.as_file().set_permissions(data.permissions()))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    put_in_place(draft, &path)
}

/// Windows won't rename over a file that another program has open, as a second copy or a virus scanner does for a
/// moment. So the draft is closed first, and a refusal is tried again.
fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let (mut draft, mut retries) = (draft.into_temp_path(), RENAME_RETRIES);
    loop {
        match draft.persist(path) {
            Err(refused) if retries > 0 && refused.error.kind() == ErrorKind::PermissionDenied => {
                (draft, retries) = (refused.path, retries - 1)
            }
            done => return Ok(done?),
        }
        std::thread::sleep(BETWEEN_RENAMES);
    }
}

/// Writes a new file, all at once, as `name-0001.ext` or the first such name that is free.
pub fn create_numbered(pattern: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) =
        (pattern.file_stem().unwrap_or_default(), pattern.extension().unwrap_or_default());
    let mut draft = draft(pattern, bytes)?;
    let mut number = 0;
    loop {
        number += 1;
        let path = pattern.with_file_name(format!("{}-{number:04}.{}", stem.display(), extension.display()));
        match draft.persist_noclobber(&path) {
            Ok(_) => {
                finish(&path);
                return Ok(path);
            }
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failure) => return Err(failure.error),
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, folder_of(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Makes the rename last, where folders can be synced, and sweeps up abandoned drafts.
fn finish(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    for entry in fs::read_dir(folder_of(path)).into_iter().flatten().flatten() {
        let age = || entry.metadata().and_then(|data| data.modified()).ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) && age() > Some(ABANDONED_AFTER) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
