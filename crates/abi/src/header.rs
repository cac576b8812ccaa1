//! The first bytes of every ROM.

use bytemuck::{Pod, Zeroable};

/// What a ROM starts with.
pub const MAGIC: [u8; 8] = *b"COVERDSK";
/// The version of this layout.
pub const FORMAT_VERSION: u16 = 1;

/// What a cartridge says about itself. Execution starts at the next byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Header {
    /// [`MAGIC`].
    pub magic: [u8; 8],
    /// [`FORMAT_VERSION`].
    pub format: u16,
    /// The oldest hardware that it runs on. Nothing that a later version added is there for it.
    pub hardware: u16,
    /// The image's length in bytes, or 0 straight from a linker, when nothing is checked.
    pub length: u32,
    /// The CRC-32 of the image, with these four bytes taken as 0.
    pub checksum: u32,
    /// A fingerprint of the sources that it was built from, or 0.
    pub sources: u32,
    /// Its name, in UTF-8 padded with zeros.
    pub title: [u8; 32],
    /// The computer whose manner it has.
    pub machine: [u8; 24],
    /// Where it came from.
    pub origin: [u8; 48],
}

impl Header {
    /// A header that needs only hardware 1. Text that is too long doesn't compile.
    pub const fn new(title: &str, machine: &str, origin: &str) -> Self {
        Header {
            magic: MAGIC,
            format: FORMAT_VERSION,
            hardware: 1,
            length: 0,
            checksum: 0,
            sources: 0,
            title: padded(title),
            machine: padded(machine),
            origin: padded(origin),
        }
    }
}

const fn padded<const N: usize>(text: &str) -> [u8; N] {
    assert!(text.len() <= N, "the text is too long for the cartridge's header");
    let mut field = [0; N];
    field.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
    field
}

/// The text in a header's field, up to its padding or to whatever can't be printed.
pub fn text(field: &[u8]) -> &str {
    let valid = field.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    valid.split(char::is_control).next().unwrap_or("")
}
