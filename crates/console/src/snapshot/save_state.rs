//! A snapshot in the form that libretro's front ends keep.
//!
//! They rewind by saving one every frame and keeping the differences, so it is not packed and has one size for
//! ever: a 32-bit length, an envelope of that length, and zeros.

use super::{BadSnapshot, Snapshot, file};
use crate::storage::envelope::{BadEnvelope, Envelope};

const ENVELOPE: Envelope = Envelope { kind: "save state", magic: *b"CVDRETRO", version: 1 };

/// Only for Coverdisk's own core, and not part of the released interface.
#[doc(hidden)]
pub struct SaveState {
    /// Tells one run of the core from another.
    pub run: u64,
    pub snapshot: Snapshot,
}

impl SaveState {
    /// Room for the largest ROM, with all its memory in use.
    pub const BYTES: usize = file::MAX_UNPACKED_BYTES / 2;

    /// Fills `room`, and says whether that was enough.
    pub fn write(&self, room: &mut [u8]) -> bool {
        let sealed =
            ENVELOPE.seal(&[&self.run.to_le_bytes(), &file::sections(&self.snapshot, None)[..]].concat());
        let Some((length, rest)) = room.split_first_chunk_mut() else { return false };
        let Some((contents, padding)) = rest.split_at_mut_checked(sealed.len()) else { return false };
        *length = (sealed.len() as u32).to_le_bytes();
        contents.copy_from_slice(&sealed);
        padding.fill(0);
        true
    }

    pub fn read(state: &[u8]) -> Result<SaveState, BadSnapshot> {
        let (&length, rest) = state.split_first_chunk().ok_or(BadEnvelope::WrongKind(ENVELOPE.kind))?;
        let length = (u32::from_le_bytes(length) as usize).min(rest.len()).min(SaveState::BYTES);
        let contents = ENVELOPE.open(&rest[..length])?;
        let (&run, sections) = contents.split_first_chunk().ok_or(BadEnvelope::WrongKind(ENVELOPE.kind))?;
        Ok(SaveState { run: u64::from_le_bytes(run), snapshot: file::from_sections(sections)?.0 })
    }
}
