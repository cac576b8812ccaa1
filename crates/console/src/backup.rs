//! All that a person has kept, as one file that any Coverdisk opens.

use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

use crate::storage::{Storage, envelope::Envelope, journal_names::is_journal};

const FILE: Envelope = Envelope { kind: "backup", magic: *b"CVDFILES", version: 1 };
/// Screenshots are left out: they are the person's own pictures, and no game reads them.
const FOLDERS: [&str; 3] = ["stores", "records", "snapshots"];
const MAX_FILES: usize = 50_000;

/// The settings, stores, progress, records and snapshots.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    settings: String,
    /// Each by its name in a [`Storage`], in the order of those.
    files: Vec<(String, Vec<u8>)>,
}

/// Why a file can't be imported.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadBackup(String);

impl Backup {
    /// The largest file.
    pub const MAX_FILE_BYTES: u64 = 32 << 20;

    /// Gathers what is in `storage`. `settings` is the text of `settings.toml`, which may be kept elsewhere.
    pub fn gather(storage: &mut dyn Storage, settings: String) -> io::Result<Backup> {
        let mut names: Vec<String> = FOLDERS.iter().flat_map(|folder| storage.list(folder)).collect();
        names.sort_unstable();
        names.dedup();
        let (mut files, mut bytes) = (Vec::new(), settings.len() + 64);
        for name in names.into_iter().filter(|name| is_allowed(name)) {
            let file = match storage.read(&name, Self::MAX_FILE_BYTES) {
                Ok(Some(file)) => file,
                Ok(None) => continue,
                Err(error) if error.kind() == ErrorKind::IsADirectory => continue,
                Err(error) => {
                    return Err(io::Error::other(format!("{}: {error}", storage.locate(&name).display())));
                }
            };
            // Each of the two lengths takes four bytes at most.
            bytes += name.len() + file.len() + 8;
            if bytes as u64 > Self::MAX_FILE_BYTES || files.len() == MAX_FILES {
                let megabytes = Self::MAX_FILE_BYTES >> 20;
                return Err(io::Error::other(format!(
                    "a backup holds at most {megabytes} MB, in {MAX_FILES} files"
                )));
            }
            files.push((name, file));
        }
        Ok(Backup { settings, files })
    }

    /// Whether a file starts as a backup does, damaged or not.
    pub fn has_magic(file: &[u8]) -> bool {
        file.starts_with(&FILE.magic)
    }

    /// Reads its file.
    pub fn from_bytes(file: &[u8]) -> Result<Backup, BadBackup> {
        let contents = FILE.open(file).map_err(|cause| BadBackup(cause.to_string()))?;
        let Ok((backup, [])) = postcard::take_from_bytes::<Backup>(contents) else {
            return Err(BadBackup("it is damaged: its contents are not a list of files".into()));
        };
        if backup.files.len() > MAX_FILES {
            return Err(BadBackup(format!("it holds more than the limit of {MAX_FILES} files")));
        }
        match backup.files.iter().find(|(name, _)| !is_allowed(name)) {
            Some((name, _)) => {
                Err(BadBackup(format!("it holds {name:?}, which is no store, record or snapshot")))
            }
            None => Ok(backup),
        }
    }

    /// As a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        FILE.seal(&postcard::to_allocvec(self).expect("it is plain data"))
    }

    /// The text of its `settings.toml`.
    pub fn settings(&self) -> &str {
        &self.settings
    }

    /// Such as "4 stores, 12 records and 1 snapshot".
    pub fn summary(&self) -> String {
        let [stores, records, snapshots] = FOLDERS.map(|folder| {
            let count =
                self.files().filter(|(name, _)| name.starts_with(folder) && !is_journal(name)).count();
            format!("{count} {}", if count == 1 { folder.trim_end_matches('s') } else { folder })
        });
        format!("{stores}, {records} and {snapshots}")
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, file)| (name.as_str(), file.as_slice()))
    }
}

/// Whether it names a file directly in one of the folders, on any system.
fn is_allowed(name: &str) -> bool {
    name.split_once('/').is_some_and(|(folder, file)| {
        FOLDERS.contains(&folder)
            && (1..=200).contains(&file.len())
            && !file.starts_with('.')
            && !file
                .contains(|character: char| character.is_control() || matches!(character, '/' | '\\' | ':'))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_would_land_outside_the_folders_is_refused() {
        for name in
            ["../x", "/etc/x", "stores/../../x", "stores/..", "stores/", "records/a\\b", "records/c:x", "x"]
        {
            let backup = Backup { settings: String::new(), files: vec![(name.into(), vec![1])] };
            let error = Backup::from_bytes(&backup.to_bytes()).unwrap_err().to_string();
            assert!(error.ends_with("which is no store, record or snapshot"), "{name}: {error}");
        }
    }
}
