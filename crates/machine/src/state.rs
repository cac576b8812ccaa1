//! A machine's whole state as bytes, for snapshots.
//!
//! The bytes are the machine's structures in `postcard`'s encoding, so a change to any of them is a new
//! version of the snapshot format, which must go on reading this one.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::{Machine, Rom, State};

/// Why bytes are not a machine's state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the machine's state is damaged: {0}")]
pub struct BadState(String);

impl BadState {
    fn unless(is_sound: bool, part: &str) -> Result<(), BadState> {
        if is_sound { Ok(()) } else { Err(BadState(format!("its {part} can't be so"))) }
    }
}

/// Snapshots.
impl Machine {
    /// Everything but the ROM, as bytes.
    pub fn save_state(&self) -> Vec<u8> {
        let parts = (&self.cpu, &self.bus, &self.syscalls, &self.state, self.steady, self.mid_frame);
        postcard::to_allocvec(&parts).expect("a vector never runs out")
    }

    /// The machine that [`Machine::save_state`] was called on, given the same ROM.
    pub fn from_state(rom: Rom, bytes: &[u8]) -> Result<Machine, BadState> {
        let (cpu, bus, syscalls, state, steady, mid_frame) =
            postcard::from_bytes(bytes).map_err(|error| BadState(error.to_string()))?;
        let mut machine = Machine { rom, cpu, bus, syscalls, state, steady, mid_frame };
        machine.bus.memory.load_rom(machine.rom.image());
        let reason = if let State::Faulted(fault) = &machine.state { fault.reason.as_str() } else { "" };
        BadState::unless(machine.cpu.pc.is_multiple_of(4) && machine.cpu.registers[0] == 0, "registers")?;
        BadState::unless(machine.bus.clock.is_sound(), "clock")?;
        BadState::unless(machine.syscalls.is_sound() && !reason.contains(char::is_control), "text")?;
        Ok(machine)
    }
}

/// For `#[serde(with)]`: a plain record or array, as its bytes.
pub mod plain {
    use super::*;

    pub fn serialize<T: Pod, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::bytes_of(value))
    }

    pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        bytemuck::try_pod_read_unaligned(<&[u8]>::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// For `#[serde(with)]`: a list of plain records, as their bytes.
pub mod plain_list {
    use super::*;

    pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(values))
    }

    pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        let records = <&[u8]>::deserialize(deserializer)?.chunks(size_of::<T>());
        records.map(|bytes| bytemuck::try_pod_read_unaligned(bytes).map_err(Error::custom)).collect()
    }
}
