//! What is kept between runs: each cartridge's store, and the records of finished games.
//!
//! Files are written by a thread of their own, so that a slow disk never holds up a frame.

pub(crate) mod envelope;
mod files;
mod unreadable;
mod writer;

use std::{collections::HashMap, path::PathBuf};

use coverdisk_abi::map::STORE;
use coverdisk_records::{Format, Record};
pub use envelope::BadEnvelope;
use envelope::Envelope;
pub use files::{create_numbered, read_limited, replace};
pub use unreadable::{Unreadable, describe_setting_aside, read_or_set_aside, set_aside};
use writer::Writer;

/// It holds the store up to its last byte that is not zero.
const STORE_FILE: Envelope = Envelope { kind: "store", magic: *b"CVDSTORE", version: 1 };
/// The most records that one run files, so that no cartridge can fill the disk.
const MAX_RECORDS: usize = 2000;

struct Store {
    bytes: Vec<u8>,
    /// `None` when there is no data folder, or an unreadable file is in the way.
    path: Option<PathBuf>,
}

pub(crate) struct Storage {
    folder: Option<PathBuf>,
    stores: HashMap<String, Store>,
    records_filed: usize,
    writer: Writer,
    notices: Vec<String>,
}

impl Storage {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Storage {
            folder,
            stores: HashMap::new(),
            records_filed: 0,
            writer: Writer::default(),
            notices: Vec::new(),
        }
    }

    /// A cartridge's store. The file is read each time, as another copy of the program may have played on.
    pub fn load_store(&mut self, name: &str) -> &[u8] {
        self.writer.flush();
        let is_ahead_of_file = self.folder.is_none() || self.writer.has_failed();
        if !(is_ahead_of_file && self.stores.contains_key(name)) {
            let path = self.folder.as_ref().map(|folder| folder.join("stores").join(format!("{name}.store")));
            let mut store =
                path.map_or(Store { bytes: Vec::new(), path: None }, |path| self.read_store(path));
            store.bytes.resize(STORE.size as usize, 0);
            self.stores.insert(name.to_owned(), store);
        }
        &self.stores[name].bytes
    }

    fn read_store(&mut self, path: PathBuf) -> Store {
        let open = |file: &[u8]| STORE_FILE.open(file).map(<[u8]>::to_vec).map_err(|cause| cause.to_string());
        match read_or_set_aside(&path, Envelope::BYTES + u64::from(STORE.size), open) {
            Ok(bytes) => Store { bytes: bytes.unwrap_or_default(), path: Some(path) },
            Err(Unreadable { message, is_set_aside }) => {
                self.notices.push(message);
                Store { bytes: Vec::new(), path: is_set_aside.then_some(path) }
            }
        }
    }

    /// Keeps a cartridge's store, if it has changed.
    pub fn save_store(&mut self, name: &str, bytes: &[u8]) {
        if let Some(store) = self.stores.get_mut(name).filter(|store| store.bytes != bytes) {
            store.bytes.copy_from_slice(bytes);
            if let Some(path) = &store.path {
                self.writer.replace(path.clone(), store_file(bytes));
            }
        }
    }

    /// Copies a cartridge's store aside, before a snapshot takes its scores and its game back in time.
    pub fn back_up_store(&mut self, name: &str) {
        let file = store_file(self.load_store(name));
        if let Some(path) = &self.stores[name].path {
            self.writer.replace(path.with_added_extension("before-snapshot"), file);
        }
    }

    pub fn file_record(&mut self, line: &str) {
        let Some(folder) = self.folder.as_ref().filter(|_| self.records_filed < MAX_RECORDS) else { return };
        let Ok(record) = Record::from_line(line) else { return };
        let game = record.game();
        if let Ok(text) = coverdisk_records::write(&[record], Format::Plain) {
            self.records_filed += 1;
            self.writer.create(folder.join("records").join(format!("{game}.txt")), text.into_bytes());
        }
    }

    pub fn flush(&mut self) {
        self.writer.flush();
    }

    pub fn notices(&mut self) -> Vec<String> {
        self.notices.extend(self.writer.take_failure());
        std::mem::take(&mut self.notices)
    }
}

fn store_file(store: &[u8]) -> Vec<u8> {
    STORE_FILE.seal(&store[..store.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)])
}
