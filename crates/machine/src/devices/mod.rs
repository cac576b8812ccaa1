//! One file a device. Each opens with its registers; an unused register reads 0 and ignores writes.

pub mod beeper;
pub mod blitter;
pub mod clock;
pub mod keyboard;
pub mod mouse;
pub mod video;

/// The byte at `address` of a wide register that starts at `first`, if the address is within it.
fn byte_of<const N: usize>(value: [u8; N], first: u32, address: u32) -> Option<u8> {
    value.get(address.wrapping_sub(first) as usize).copied()
}

/// Writes the byte at `address` of a wide register, if the address is within it. Says whether it was the last.
fn set_byte_of<const N: usize>(value: &mut [u8; N], first: u32, address: u32, byte: u8) -> bool {
    let index = address.wrapping_sub(first) as usize;
    if let Some(slot) = value.get_mut(index) {
        *slot = byte;
    }
    index == N - 1
}
