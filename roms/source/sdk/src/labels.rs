//! Saying what is on the screen, for scripts, terminals and screen readers.

use alloc::{string::String, vec::Vec};

use coverdisk_abi::{
    Rect,
    label::{self, MAX_LABELS, MAX_TEXT, Role, Shape},
    map::{HIGH_ROM, ROM},
    syscall::{SyscallId, Text},
};

use crate::bus;

/// Marks an offset into the words, which may move until they are shown, as against an address.
const KEPT: u32 = 1 << 31;

/// The labels of a whole screen, from the back to the front.
#[derive(Default)]
pub struct Labels {
    records: Vec<label::Label>,
    /// Every text and detail that isn't in ROM.
    words: String,
}

impl Labels {
    /// Adds a label in front of the others.
    pub fn add(&mut self, role: Role, text: &str, area: Rect) -> Label<'_> {
        let text = keep(&mut self.words, text);
        let record =
            self.records.push_mut(label::Label { role: role as u8, text, area, ..Default::default() });
        Label { record, words: &mut self.words }
    }

    /// Replaces what the host knows of the screen, and empties the list for next time.
    pub fn show(&mut self) {
        self.records.truncate(MAX_LABELS as usize);
        let base = bus::address(self.words.as_str());
        for record in &mut self.records {
            settle(&mut record.text, base);
            settle(&mut record.detail, base);
        }
        let records = self.records.as_slice();
        // SAFETY: the host only reads.
        unsafe { bus::call(SyscallId::ShowLabels, [bus::address(records), records.len() as u32, 0, 0]) };
        self.records.clear();
        self.words.clear();
    }
}

#[inline]
fn keep(words: &mut String, text: &str) -> Text {
    let text = &text[..text.floor_char_boundary(MAX_TEXT as usize)];
    let address = bus::address(text);
    if address >= HIGH_ROM.start || address < ROM.end() {
        return bus::text(text);
    }
    let offset = words.len() as u32;
    words.push_str(text);
    Text { address: KEPT | offset, length: text.len() as u32 }
}

fn settle(text: &mut Text, base: u32) {
    if text.address >= KEPT {
        text.address = base + (text.address - KEPT);
    }
}

/// A label just added, to say more about.
pub struct Label<'a> {
    record: &'a mut label::Label,
    words: &'a mut String,
}

impl Label<'_> {
    /// Sets bits from [`flag`](crate::flag) when `condition` holds.
    pub fn flag(self, flags: u16, condition: bool) -> Self {
        self.record.flags |= if condition { flags } else { 0 };
        self
    }

    /// Gives the detail that its role calls for.
    pub fn detail(self, detail: &str) -> Self {
        self.record.detail = keep(self.words, detail);
        self
    }

    /// Gives a cell's place, or a board's size.
    pub fn grid(self, column: u8, row: u8) -> Self {
        (self.record.column, self.record.row) = (column, row);
        self
    }

    /// Says what stands on a cell.
    pub fn shape(self, shape: Shape) -> Self {
        self.record.shape = shape as u8;
        self
    }

    /// Gives the colour of a board or a piece, as `0xRGB`.
    pub fn colour(self, colour: u16) -> Self {
        self.record.colour = colour;
        self
    }
}
