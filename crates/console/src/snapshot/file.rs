//! A snapshot's file: an envelope, `CVDSNAPS`, round an LZ4 block after its 32-bit length.
//!
//! | Version | Inside the block |
//! | --- | --- |
//! | 1, only read | In `postcard`'s encoding: the ROM, the machine's state, and the console's record |
//! | 2 | The same three as [sections](coverdisk_machine::sections): `CART`, `MACH` and `CONS`; and in a slot, `date` |

use std::time::Duration;

use coverdisk_machine::{
    Machine, Rom,
    sections::{BadSection, Reader, Writer},
};

use super::{BadSnapshot, Snapshot, records};
use crate::storage::envelope::{BadEnvelope, Envelope};

pub const MAGIC: [u8; 8] = *b"CVDSNAPS";
/// Twice the most that a machine can come to.
pub const MAX_UNPACKED_BYTES: usize = 8 << 20;

const VERSION_1: Envelope = Envelope { kind: "snapshot", magic: MAGIC, version: 1 };
const VERSION_2: Envelope = Envelope { version: 2, ..VERSION_1 };

/// The ROM's image, the machine's state, and the rest.
type Parts<'a> = (&'a [u8], &'a [u8], records::Console);

pub fn write(snapshot: &Snapshot, date: Option<Duration>) -> Vec<u8> {
    VERSION_2.seal(&lz4_flex::compress_prepend_size(&sections(snapshot, date)))
}

pub fn sections(Snapshot { machine, moment }: &Snapshot, date: Option<Duration>) -> Vec<u8> {
    let mut contents = Vec::new();
    let mut sections = Writer::new(&mut contents);
    sections.bytes(b"CART", &[machine.rom().image()]);
    sections.bytes(b"MACH", &[&machine.save_state()]);
    sections.record(b"CONS", &records::Console::of(moment));
    if let Some(date) = date {
        sections.record(b"date", &date.as_secs());
    }
    contents
}

pub fn read(file: &[u8]) -> Result<(Snapshot, Option<Duration>), BadSnapshot> {
    match VERSION_1.open(file) {
        Ok(packed) => Ok((assemble(postcard::from_bytes(&unpack(packed)?).map_err(unreadable)?)?, None)),
        Err(BadEnvelope::UnknownVersion { .. }) => from_sections(&unpack(VERSION_2.open(file)?)?),
        Err(cause) => Err(cause.into()),
    }
}

pub fn from_sections(contents: &[u8]) -> Result<(Snapshot, Option<Duration>), BadSnapshot> {
    let (parts, date) = read_sections(contents).map_err(unreadable)?;
    Ok((assemble(parts)?, date))
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>, BadSnapshot> {
    let (length, block) = lz4_flex::block::uncompressed_size(packed).map_err(unreadable)?;
    if length > MAX_UNPACKED_BYTES {
        return Err(unreadable(format!("it unpacks to more than {MAX_UNPACKED_BYTES} bytes")));
    }
    lz4_flex::decompress(block, length).map_err(unreadable)
}

fn read_sections(contents: &[u8]) -> Result<(Parts<'_>, Option<Duration>), BadSection> {
    let mut sections = Reader::new(contents)?;
    let parts = (sections.bytes(b"CART")?, sections.bytes(b"MACH")?, sections.record(b"CONS")?);
    let date = sections.record(b"date").ok().map(Duration::from_secs);
    sections.finish()?;
    Ok((parts, date))
}

fn assemble((image, state, console): Parts) -> Result<Snapshot, BadSnapshot> {
    let moment = console.into_moment().map_err(unreadable)?;
    let rom = if Rom::has_magic(image) { Rom::load(image) } else { Rom::bare(image) }?;
    Ok(Snapshot { machine: Machine::from_state(rom, state)?, moment })
}

fn unreadable(cause: impl ToString) -> BadSnapshot {
    BadSnapshot::Contents(cause.to_string())
}
