//! The battery-backed memory, as one piece of text.

use alloc::{string::String, vec};

use coverdisk_abi::map;

use crate::registers::STORE;

const LENGTH_BYTES: usize = size_of::<u16>();

/// The most bytes that can be kept.
pub const CAPACITY: usize = map::STORE.size as usize - LENGTH_BYTES;

/// What was last saved: nothing, the first time.
pub fn load() -> String {
    let mut length = [0; LENGTH_BYTES];
    STORE.peek(0, &mut length);
    let mut bytes = vec![0; CAPACITY.min(u16::from_le_bytes(length).into())];
    STORE.peek(LENGTH_BYTES, &mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

/// Keeps `text`, of up to [`CAPACITY`] bytes, for the next run. The host saves it when the cartridge next sleeps.
pub fn save(text: &str) {
    STORE.poke(LENGTH_BYTES, text.as_bytes());
    STORE.poke(0, &(text.len() as u16).to_le_bytes());
}
