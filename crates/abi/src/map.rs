//! The memory map. Any other address is a fault, so a null pointer is caught.

/// A run of addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// The first address.
    pub start: u32,
    /// Bytes.
    pub size: u32,
}

impl Region {
    /// The first address beyond it.
    pub const fn end(self) -> u32 {
        self.start + self.size
    }

    /// Whether all `length` bytes from `address` lie in it.
    pub const fn holds(self, address: u32, length: u32) -> bool {
        length <= self.size && address.wrapping_sub(self.start) <= self.size - length
    }

    const fn then(self, size: u32) -> Region {
        Region { start: self.end(), size }
    }
}

/// The cartridge, which can't be written.
pub const ROM: Region = Region { start: 0x1_0000, size: 256 * 1024 };
/// Working memory. A stack at its bottom overflows into ROM, which is a fault rather than a mystery.
pub const RAM: Region = ROM.then(256 * 1024);
/// The picture, laid out as the [mode](crate::video::Mode) says.
pub const VIDEO: Region = RAM.then(160 * 1024);
/// Battery-backed memory, saved whenever it has changed and the processor is asleep.
pub const STORE: Region = VIDEO.then(32 * 1024);
/// 256 characters of 8 rows, high bit leftmost. They start as the system font.
pub const CHARACTERS: Region = STORE.then(256 * 8);
/// The pointer sprite, a byte a pixel: 0 is clear, and 1 to 3 are the colours after the palette's 16.
pub const POINTER: Region = CHARACTERS.then(32 * 32);
/// The device [registers](crate::register).
pub const REGISTERS: Region = Region { start: 0xF_0000, size: 256 };

/// From hardware 2: more working memory. A stack at its bottom overflows into nothing, which is a fault.
pub const HIGH_RAM: Region = Region { start: 0x20_0000, size: 1024 * 1024 };
/// From hardware 2: the whole cartridge, of which [`ROM`] shows the start. Past its last byte there is nothing.
pub const HIGH_ROM: Region = HIGH_RAM.then(2 * 1024 * 1024);
