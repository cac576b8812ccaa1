//! For `#[serde(with)]`: a plain record, as the bytes that a cartridge would see.

use bytemuck::Pod;
use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<T: Pod, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytemuck::bytes_of(value))
}

pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    bytemuck::try_pod_read_unaligned(<&[u8]>::deserialize(deserializer)?).map_err(Error::custom)
}

/// The same for a list of them.
pub mod list {
    use super::*;

    pub fn serialize<T: Pod, S: Serializer>(values: &[T], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(values))
    }

    pub fn deserialize<'de, T: Pod, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<T>, D::Error> {
        let records = <&[u8]>::deserialize(deserializer)?.chunks(size_of::<T>());
        records.map(|bytes| bytemuck::try_pod_read_unaligned(bytes).map_err(Error::custom)).collect()
    }
}
