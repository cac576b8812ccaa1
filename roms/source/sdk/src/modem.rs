//! The modem. It needs `hardware: 3`, and answers only the disk's own cartridges.

use alloc::{string::String, vec};

use coverdisk_abi::{modem::STAMP_BYTES, syscall::SyscallId};

use crate::bus::{self, address_mut};

/// Gives the modem a command, which it carries out before the next frame.
pub fn command(line: &str) {
    let text = bus::text(line);
    // SAFETY: the host only reads.
    unsafe { bus::call(SyscallId::CommandModem, [text.address, text.length, 0, 0]) };
}

/// The modem's report, unless it is the one with this `stamp`, which starts at 0 and is brought up to date.
pub fn read(stamp: &mut u32) -> Option<String> {
    let read_into = |buffer: &mut [u8], stamp| {
        let capacity = buffer.len() as u32;
        // SAFETY: the host fills at most the buffer.
        unsafe { bus::call(SyscallId::ReadModem, [stamp, address_mut(buffer), capacity, 0]) }
    };
    let mut reply = vec![0; read_into(&mut [0], *stamp)? as usize];
    // A frame may have ended between the two calls, and brought another report.
    read_into(&mut reply, *stamp).filter(|&length| length as usize == reply.len())?;
    *stamp = u32::from_le_bytes(*reply.first_chunk()?);
    reply.drain(..STAMP_BYTES);
    String::from_utf8(reply).ok()
}
