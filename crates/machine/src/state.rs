//! A machine's whole state as bytes, for snapshots.
//!
//! The bytes are the machine's structures in `postcard`'s encoding, so a change to any of them is a new
//! version of the snapshot format, which must go on reading this one.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer, de::Error};

/// Why bytes are not a machine's state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the machine's state is damaged: {0}")]
pub struct BadState(pub(crate) String);

impl BadState {
    pub(crate) fn unless(is_sound: bool, part: &str) -> Result<(), BadState> {
        if is_sound { Ok(()) } else { Err(BadState(format!("its {part} can't be so"))) }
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
