//! Noticing that the picture has changed, without the cost of making it.

use coverdisk_abi::{
    Point,
    map::POINTER,
    video::{Mode, spectrum::attribute_offset},
};

use crate::{Machine, devices::video::Video};

/// A copy of all that a picture is made from.
#[derive(Debug, Default)]
pub struct VideoWatch {
    /// The mode, and whether FLASH has swapped ink and paper.
    mode: Option<(Mode, bool)>,
    pointer: Option<(Point, [u8; 2])>,
    /// The screen's memory, the palette, the border and the pointer's sprite.
    bytes: [Vec<u8>; 4],
}

impl VideoWatch {
    /// Whether [`Machine::picture`] may differ from what it was at the last call, even of another machine.
    pub fn has_changed(&mut self, machine: &Machine) -> bool {
        let (video, memory) = (&machine.bus.video, &machine.bus.memory);
        let &Video { mode, pointer_shown, pointer_tip, .. } = video;
        let used = match mode {
            Mode::Spectrum => attribute_offset(31, 23) + 1,
            _ => (mode.screen().width * mode.screen().height / 2) as usize,
        };
        let mode = Some((mode, mode == Mode::Spectrum && machine.is_flash_swapped()));
        let pointer = pointer_shown.then_some((machine.mouse(), pointer_tip));
        let mut has_changed = (self.mode, self.pointer) != (mode, pointer);
        (self.mode, self.pointer) = (mode, pointer);

        let screen = &video.shown_bytes(memory)[..used];
        let sources = [screen, &video.palette, &video.shown_border, memory.region(POINTER)];
        for (kept, source) in self.bytes.iter_mut().zip(sources) {
            if !are_same(kept, source) {
                source.clone_into(kept);
                has_changed = true;
            }
        }
        has_changed
    }
}

/// As `==`, which WebAssembly does a byte at a time.
fn are_same(a: &[u8], b: &[u8]) -> bool {
    if cfg!(target_family = "wasm") {
        a.len() == b.len() && a.iter().zip(b).fold(0, |bits, (a, b)| bits | (a ^ b)) == 0
    } else {
        a == b
    }
}
