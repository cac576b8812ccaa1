//! The syscalls that serve any cartridge: options, records, other cartridges and leaving.

use alloc::{string::String, vec};

use bytemuck::Zeroable;
pub use coverdisk_abi::syscall::option;
use coverdisk_abi::{header::Header, syscall::SyscallId};

use crate::bus::{self, address, address_mut};

/// The value of one of the [`option`]s, if the host has set it.
pub fn read_option(name: &str) -> Option<String> {
    fetch_text(|buffer| {
        let arguments = [address(name), name.len() as u32, address_mut(buffer), buffer.len() as u32];
        // SAFETY: the host fills at most the buffer.
        unsafe { bus::call(SyscallId::ReadOption, arguments) }
    })
}

/// Whether the host has switched an [`option`] on.
pub fn is_on(name: &str) -> bool {
    read_option(name).is_some_and(|value| value == "on")
}

/// Whether the host has switched an [`option`] off.
pub fn is_off(name: &str) -> bool {
    read_option(name).is_some_and(|value| value == "off")
}

/// Says what moves have been made, as a plain move list.
pub fn show_moves(list: &str) {
    // SAFETY: the host only reads.
    unsafe { bus::call(SyscallId::ShowMoves, [address(list), list.len() as u32, 0, 0]) };
}

/// The game line of a record that the person has opened since the last call.
pub fn take_record() -> Option<String> {
    fetch_text(|buffer| {
        // SAFETY: the host fills at most the buffer.
        unsafe { bus::call(SyscallId::TakeRecord, [address_mut(buffer), buffer.len() as u32, 0, 0]) }
    })
}

/// Files a finished game's line among the person's records.
pub fn file_record(line: &str) {
    // SAFETY: the host only reads.
    unsafe { bus::call(SyscallId::FileRecord, [address(line), line.len() as u32, 0, 0]) };
}

/// The header of each cartridge on the disk.
pub fn cartridges() -> impl Iterator<Item = Header> {
    (0..).map_while(|index| {
        let mut header = Header::zeroed();
        // SAFETY: the host fills just the header.
        unsafe { bus::call(SyscallId::ReadCartridge, [index, address_mut(&mut header), 0, 0]) }
            .map(|_| header)
    })
}

/// Leaves for one of the [`cartridges`]. As a `demo` it plays itself.
pub fn start_cartridge(index: usize, demo: bool) -> ! {
    loop {
        // SAFETY: it takes no memory.
        unsafe { bus::call(SyscallId::StartCartridge, [index as u32, demo.into(), 0, 0]) };
    }
}

/// Leaves for the disk menu.
pub fn quit() -> ! {
    loop {
        // SAFETY: it takes no memory.
        unsafe { bus::call(SyscallId::Quit, [0; 4]) };
    }
}

/// Asks once for the length and again for the text.
fn fetch_text(ask: impl Fn(&mut [u8]) -> Option<u32>) -> Option<String> {
    let mut bytes = vec![0; ask(&mut [])? as usize];
    ask(&mut bytes)?;
    String::from_utf8(bytes).ok()
}
