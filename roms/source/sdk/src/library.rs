//! The person's library of games, and the clipboard. All of it needs `hardware: 2`.
//!
//! Any cartridge may file a game. The rest is refused to one that isn't on the disk.

use alloc::{string::String, vec, vec::Vec};

use bytemuck::pod_read_unaligned;
pub use coverdisk_abi::library::{Action, Entry, GameId, Page, Source};
use coverdisk_abi::{
    library::{Filing, REFUSED, Request},
    syscall::SyscallId,
};

use crate::bus::{self, address, address_mut};

/// Room for any sentence of the host's.
const SENTENCE_BYTES: usize = 512;

/// Files a game line, with the seconds that each side spent and the level that played it, or 0 for a person.
pub fn file_game(line: &str, seconds: [u32; 2], levels: [u32; 2]) {
    let filing = Filing { game: bus::text(line), seconds, levels };
    // SAFETY: the host only reads.
    unsafe { bus::call(SyscallId::FileGame, [address(&filing), 0, 0, 0]) };
}

/// Up to `count` games from place `first` in a list, or why the host refuses.
pub fn list(source: Source, first: u32, count: u16) -> Result<(Page, Vec<Entry>), String> {
    let request =
        Request { action: Action::List as u8, source: source as u8, count, first, ..Request::default() };
    let reply = ask(&request, size_of::<Page>() + usize::from(count) * size_of::<Entry>())?;
    let (page, entries) = reply.split_at(size_of::<Page>());
    Ok((pod_read_unaligned(page), entries.chunks_exact(size_of::<Entry>()).map(pod_read_unaligned).collect()))
}

/// Asks for any other action. Either way it gives what to tell the person, which may be nothing.
pub fn act(action: Action, source: Source, game: GameId, text: &str) -> Result<String, String> {
    let (action, source, text) = (action as u8, source as u8, bus::text(text));
    ask(&Request { action, source, game, text, ..Request::default() }, 0).map(sentence)
}

fn ask(request: &Request, capacity: usize) -> Result<Vec<u8>, String> {
    let mut reply = vec![0; capacity.max(SENTENCE_BYTES)];
    let arguments = [address(request), address_mut(reply.as_mut_slice()), reply.len() as u32, 0];
    // SAFETY: the host fills at most the buffer.
    let result = unsafe { bus::call(SyscallId::UseLibrary, arguments) }.unwrap_or(REFUSED);
    reply.truncate((result & !REFUSED) as usize);
    if result & REFUSED == 0 { Ok(reply) } else { Err(sentence(reply)) }
}

fn sentence(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into()
}
