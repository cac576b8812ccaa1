//! Release 1's layout, which is only read: the records one after another, with no tags.

use super::{BadState, records::Saved};

/// Version 1 holds all of writable memory, from here.
const MEMORY_START: u32 = 0x5_0000;

/// It starts with register `x0`, which is always zero.
pub fn is_state(bytes: &[u8]) -> bool {
    bytes.first() == Some(&0)
}

pub fn read(bytes: &[u8]) -> Result<Saved<'_>, BadState> {
    let (cpu, memory, video, blitter, beeper, keyboard, mouse, clock, text, searches, run) =
        postcard::from_bytes(bytes).map_err(|error| BadState(error.to_string()))?;
    let memory = vec![(MEMORY_START, memory)];
    Ok(Saved {
        cpu,
        memory,
        video,
        blitter,
        beeper,
        keyboard,
        mouse,
        clock,
        text,
        searches,
        run,
        hardware_2: None,
    })
}
