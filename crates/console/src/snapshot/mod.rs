//! The whole machine at one moment.

mod file;
mod records;
mod save_state;

use std::time::Duration;

use coverdisk_machine::{BadRom, BadState, Machine, Picture};

use crate::{input::InputQueue, storage::envelope::BadEnvelope};
pub use save_state::SaveState;

/// What there is to a console besides its machine.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub cartridge: String,
    /// The options as the cartridge was told them.
    pub options: Vec<(String, String)>,
    pub input: InputQueue,
    pub boots: u32,
}

/// A console at one moment, even in mid-think.
#[derive(Clone)]
pub struct Snapshot {
    pub(crate) machine: Machine,
    pub(crate) moment: Moment,
}

/// Why a file is not a snapshot.
#[derive(Debug, thiserror::Error)]
pub enum BadSnapshot {
    /// Its first bytes are wrong, or don't match the rest.
    #[error(transparent)]
    Envelope(#[from] BadEnvelope),
    /// What is inside can't be read.
    #[error("the snapshot can't be loaded: {0}")]
    Contents(String),
    /// Its cartridge can't be loaded.
    #[error("the snapshot's cartridge: {0}")]
    Rom(#[from] BadRom),
    /// Its machine can't be loaded.
    #[error(transparent)]
    State(#[from] BadState),
}

impl Snapshot {
    /// The largest file worth reading.
    pub const MAX_FILE_BYTES: u64 = file::MAX_UNPACKED_BYTES as u64;

    /// Whether a file starts as a snapshot does, damaged or not.
    pub fn has_magic(file: &[u8]) -> bool {
        file.starts_with(&file::MAGIC)
    }

    /// The first release's name for [`Snapshot::has_magic`].
    #[deprecated = "renamed to `has_magic`"]
    pub fn is_meant(file: &[u8]) -> bool {
        Snapshot::has_magic(file)
    }

    /// As a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::write(self, None)
    }

    pub(crate) fn to_dated_file(&self, date: Duration) -> Vec<u8> {
        file::write(self, Some(date))
    }

    /// Reads a file of this release or an earlier.
    pub fn from_bytes(file: &[u8]) -> Result<Snapshot, BadSnapshot> {
        file::read(file).map(|(snapshot, _)| snapshot)
    }

    /// The same, with the time since the start of 1970 at which it was taken, if the file says.
    pub fn from_dated_file(file: &[u8]) -> Result<(Snapshot, Option<Duration>), BadSnapshot> {
        file::read(file)
    }

    /// What was on the screen.
    pub fn picture(&self) -> Picture {
        self.machine.picture()
    }
}
