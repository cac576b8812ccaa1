//! What cartridges keep: each one's store, the records of games, and the person's progress.

mod desk;
mod displaced;
mod filing;
mod import;
mod journals;

use std::collections::HashMap;

use coverdisk_abi::map::STORE;

use crate::{
    Clock,
    storage::{Storage, describe_setting_aside, envelope::Envelope},
};
pub use displaced::{Displacement, game_id_in, game_in};
use journals::Journals;

/// It holds the store up to its last byte that is not zero.
const STORE_FILE: Envelope = Envelope { kind: "store", magic: *b"CVDSTORE", version: 1 };
const STORES: &str = "stores";
const MET_ANOTHER: &str =
    "This game was also played in another tab. Its game and scores are kept, and Shift+F9 brings them back";

struct Store {
    bytes: Vec<u8>,
    /// Not while a file that can't be used is in the way.
    may_write: bool,
}

pub struct Saves {
    pub storage: Box<dyn Storage>,
    pub clock: Box<dyn Clock>,
    stores: HashMap<String, Store>,
    journals: Journals,
    records_filed: usize,
    has_met_another: bool,
    notices: Vec<String>,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>, clock: Box<dyn Clock>) -> Self {
        Saves {
            storage,
            clock,
            stores: HashMap::new(),
            journals: Journals::default(),
            records_filed: 0,
            has_met_another: false,
            notices: Vec::new(),
        }
    }

    /// A cartridge's store. The file is read each time, as another copy of the program may have played on.
    pub fn load_store(&mut self, cartridge: &str) -> &[u8] {
        if self.stores.get(cartridge).is_none_or(|store| store.may_write) {
            match self.read_store(&file_of(cartridge)) {
                Ok(bytes) => _ = self.stores.insert(cartridge.into(), Store { bytes, may_write: true }),
                Err(cause) => self.set_store_aside(cartridge, &cause),
            }
        }
        &self.stores[cartridge].bytes
    }

    /// Where there is no file, the store is all zeros.
    fn read_store(&mut self, file: &str) -> Result<Vec<u8>, String> {
        let limit = Envelope::BYTES + u64::from(STORE.size);
        match self.storage.read(file, limit).map_err(|error| error.to_string())? {
            Some(contents) => open_store(&contents),
            None => Ok(vec![0; STORE.size as usize]),
        }
    }

    /// Moves a store out of the way, tells the person why, and leaves an empty one.
    pub fn set_store_aside(&mut self, cartridge: &str, cause: &str) {
        let file = file_of(cartridge);
        let moved = self.storage.set_aside(&file);
        self.notices.push(describe_setting_aside(&self.storage.locate(&file), cause, &moved));
        let empty = Store { bytes: vec![0; STORE.size as usize], may_write: moved.is_ok() };
        self.stores.insert(cartridge.into(), empty);
    }

    /// Keeps a cartridge's store, if it has changed. One that another console has written meanwhile is displaced.
    pub fn save_store(&mut self, cartridge: &str, bytes: &[u8]) {
        if self.stores.get(cartridge).is_none_or(|store| store.bytes == bytes) {
            return;
        }
        if self.written_elsewhere(cartridge).is_some()
            && self.displace(cartridge, bytes)
            && !std::mem::replace(&mut self.has_met_another, true)
        {
            self.notices.push(MET_ANOTHER.into());
        }
        self.write_store(cartridge, bytes);
    }

    /// A cartridge's store as another console has left it, if that differs from what this one last read or wrote.
    fn written_elsewhere(&mut self, cartridge: &str) -> Option<Vec<u8>> {
        if !self.storage.is_shared() {
            return None;
        }
        let theirs =
            self.read_store(&file_of(cartridge)).ok().filter(|theirs| !trimmed(theirs).is_empty())?;
        self.stores.get(cartridge).is_some_and(|own| own.bytes != theirs).then_some(theirs)
    }

    fn write_store(&mut self, cartridge: &str, bytes: &[u8]) {
        if let Some(store) = self.stores.get_mut(cartridge) {
            store.bytes.copy_from_slice(bytes);
            if store.may_write {
                self.storage.write(&file_of(cartridge), sealed(bytes));
            }
        }
    }

    pub fn tell(&mut self, notice: String) {
        self.notices.push(notice);
    }

    pub fn notices(&mut self) -> Vec<String> {
        self.notices.extend(self.storage.take_problem());
        std::mem::take(&mut self.notices)
    }
}

fn file_of(cartridge: &str) -> String {
    format!("{STORES}/{cartridge}.store")
}

fn open_store(file: &[u8]) -> Result<Vec<u8>, String> {
    let mut bytes = STORE_FILE.open(file).map_err(|cause| cause.to_string())?.to_vec();
    if bytes.len() > STORE.size as usize {
        return Err(format!("it is larger than a store's {} bytes", STORE.size));
    }
    bytes.resize(STORE.size as usize, 0);
    Ok(bytes)
}

/// A store without the zeros at its end.
pub fn trimmed(store: &[u8]) -> &[u8] {
    // Most of a store is empty, and is passed over a block at a time.
    const BLOCK: [u8; 64] = [0; 64];
    let empty_blocks = store.as_rchunks().1.iter().rev().take_while(|&block| *block == BLOCK).count();
    let rest = &store[..store.len() - empty_blocks * BLOCK.len()];
    &rest[..rest.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}

fn sealed(store: &[u8]) -> Vec<u8> {
    STORE_FILE.seal(trimmed(store))
}
