//! The whole machine at one moment, and its file.
//!
//! The file is `CVDSNAPS`, a 16-bit version, the CRC-32 of the rest, and an LZ4 block after its length.
//! Inside that, in `postcard`'s encoding, are the ROM and the [`Moment`].

use coverdisk_machine::{BadRom, BadState, Machine, Rom};
use serde::{Deserialize, Serialize};

use crate::{
    input::InputQueue,
    storage::envelope::{BadEnvelope, Envelope},
};

const ENVELOPE: Envelope = Envelope { kind: "snapshot", magic: *b"CVDSNAPS", version: 1 };
/// Several times the most that a machine can come to.
const MAX_UNPACKED_BYTES: usize = 8 << 20;

/// What there is to a console besides its machine.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub cartridge: String,
    /// The options as the cartridge was told them.
    pub options: Vec<(String, String)>,
    pub input: InputQueue,
    pub boots: u32,
}

/// A console at one moment, even in mid-think.
#[derive(Clone)]
pub struct Snapshot {
    pub(crate) machine: Machine,
    pub(crate) moment: Moment,
}

/// Why a file is not a snapshot.
#[derive(Debug, thiserror::Error)]
pub enum BadSnapshot {
    /// Its first bytes are wrong, or don't match the rest.
    #[error(transparent)]
    Envelope(#[from] BadEnvelope),
    /// What is inside can't be read.
    #[error("the snapshot is damaged: {0}")]
    Contents(String),
    /// Its cartridge is unsound.
    #[error("the snapshot's cartridge: {0}")]
    Rom(#[from] BadRom),
    /// Its machine is unsound.
    #[error(transparent)]
    State(#[from] BadState),
}

#[derive(Serialize, Deserialize)]
struct Contents<'a> {
    rom: &'a [u8],
    machine: &'a [u8],
    moment: Moment,
}

impl Snapshot {
    /// The largest file worth reading.
    pub const MAX_FILE_BYTES: u64 = MAX_UNPACKED_BYTES as u64;

    /// Whether a file starts as a snapshot does, sound or not.
    pub fn is_meant(file: &[u8]) -> bool {
        file.starts_with(&ENVELOPE.magic)
    }

    /// As a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let contents = Contents {
            rom: self.machine.rom().image(),
            machine: &self.machine.save_state(),
            moment: self.moment.clone(),
        };
        let encoded = postcard::to_allocvec(&contents).expect("a vector never runs out");
        ENVELOPE.seal(&lz4_flex::compress_prepend_size(&encoded))
    }

    /// Reads a file.
    pub fn from_bytes(file: &[u8]) -> Result<Snapshot, BadSnapshot> {
        let damaged = |cause: &dyn ToString| BadSnapshot::Contents(cause.to_string());
        let (length, block) =
            lz4_flex::block::uncompressed_size(ENVELOPE.open(file)?).map_err(|error| damaged(&error))?;
        if length > MAX_UNPACKED_BYTES {
            return Err(damaged(&format!("it unpacks to more than {MAX_UNPACKED_BYTES} bytes")));
        }
        let encoded = lz4_flex::decompress(block, length).map_err(|error| damaged(&error))?;
        let Contents { rom, machine, moment } =
            postcard::from_bytes(&encoded).map_err(|error| damaged(&error))?;
        let is_name = |name: &str| {
            (1..=64).contains(&name.len()) && name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-')
        };
        if !is_name(&moment.cartridge) || !moment.input.is_sound() {
            return Err(damaged(&"its cartridge's name or its keys can't be so"));
        }
        let rom = if Rom::is_meant(rom) { Rom::load(rom) } else { Rom::bare(rom) }?;
        Ok(Snapshot { machine: Machine::from_state(rom, machine)?, moment })
    }
}
