//! A machine's whole state as bytes, for snapshots.
//!
//! The running machine is turned into [`records`], which never change, and a version lays those out as bytes.

mod check;
mod records;
mod reply;
mod restore;
mod save;
mod version_1;
mod version_2;

use crate::{Machine, Rom, sections::BadSection};

/// Why bytes are not a machine's state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the machine's state can't be loaded: {0}")]
pub struct BadState(String);

impl From<BadSection> for BadState {
    fn from(cause: BadSection) -> Self {
        BadState(cause.to_string())
    }
}

/// Snapshots.
impl Machine {
    /// Everything but the ROM, as bytes.
    pub fn save_state(&self) -> Vec<u8> {
        version_2::write(&save::machine(self))
    }

    /// The machine that [`Machine::save_state`] was called on, in this release or an earlier, given the same ROM.
    pub fn from_state(rom: Rom, bytes: &[u8]) -> Result<Machine, BadState> {
        let saved = if version_1::is_state(bytes) { version_1::read(bytes) } else { version_2::read(bytes) }?;
        check::all(&saved).and_then(|()| restore::machine(rom, saved)).map_err(BadState)
    }
}
