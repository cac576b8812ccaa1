//! Taking in a backup. Nothing that is here is lost, and importing twice adds nothing.

use std::collections::HashSet;

use super::{STORES, Saves, open_store};
use crate::Backup;
use crate::storage::journal_names::is_journal;

const RECORDS: &str = "records";

impl Saves {
    /// Gives the cartridges whose stores have changed.
    pub fn import(&mut self, backup: &Backup) -> Vec<String> {
        let record_names: HashSet<String> = self.storage.list(RECORDS).into_iter().collect();
        let records: HashSet<Vec<u8>> = record_names.iter().filter_map(|name| self.contents(name)).collect();
        let (mut stores, mut renumbered) = (Vec::new(), Vec::new());
        for (name, file) in backup.files() {
            let (folder, file_name) = name.split_once('/').unwrap_or_default();
            match (folder, file_name.split_once(".store"), open_store(file)) {
                _ if is_journal(name) => self.import_journal(name, file),
                (RECORDS, ..) if records.contains(file) => {}
                (RECORDS, ..) if record_names.contains(name) => renumbered.push((unnumbered(name), file)),
                (STORES, Some((cartridge, "")), Ok(store)) => stores.push((cartridge, store)),
                (STORES, Some((cartridge, rest)), Ok(store)) if rest.starts_with(".before-snapshot") => {
                    self.keep_once(cartridge, &store);
                }
                // A store that can't be used here, such as a later release's, must not displace one that can.
                (STORES, Some((_, "")), Err(_)) => self.keep_beside(&format!("{name}.imported"), file),
                _ => self.replace_keeping(name, file),
            }
        }
        // These come last, so as not to take the number of a record that is yet to be written.
        renumbered.into_iter().for_each(|(name, file)| self.storage.add_numbered(&name, file.into()));
        // The store that each displaces is then the first to be brought back.
        stores.retain(|(cartridge, store)| {
            self.displace(cartridge, store);
            let is_new = self.load_store(cartridge) != store;
            if is_new {
                self.write_store(cartridge, store);
            }
            is_new
        });
        stores.into_iter().map(|(cartridge, _)| cartridge.into()).collect()
    }

    /// Makes `file` the contents of `name`. What was there becomes `NAME.before-import-1`.
    fn replace_keeping(&mut self, name: &str, file: &[u8]) {
        match self.storage.read(name, Backup::MAX_FILE_BYTES) {
            Ok(Some(old)) if old == file => return,
            Ok(Some(old)) => self.keep_beside(&format!("{name}.before-import"), &old),
            Ok(None) => {}
            Err(_) => return self.keep_beside(&format!("{name}.imported"), file),
        }
        self.storage.write(name, file.into());
    }

    /// Writes `file` as `STEM-1` or the first such name that is free, unless one of them holds it already.
    pub fn keep_beside(&mut self, stem: &str, file: &[u8]) {
        for name in (1..).map(|number| format!("{stem}-{number}")) {
            match self.contents(&name) {
                Some(kept) if kept == file => return,
                Some(_) => {}
                None => return self.storage.write(&name, file.into()),
            }
        }
    }

    fn contents(&mut self, name: &str) -> Option<Vec<u8>> {
        self.storage.read(name, Backup::MAX_FILE_BYTES).ok().flatten()
    }
}

/// `records/hex.txt`, for `records/hex-0003.txt`.
fn unnumbered(name: &str) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let stem =
        stem.rsplit_once('-').filter(|(_, end)| end.parse::<u32>().is_ok()).map_or(stem, |(start, _)| start);
    format!("{stem}.{extension}")
}
