//! A store on the disk: `CVDSTORE`, a 16-bit version, the CRC-32 of the rest, and the store up to its last
//! byte that is not zero. Numbers are little-endian.

use coverdisk_abi::map::STORE;

const MAGIC: &[u8; 8] = b"CVDSTORE";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = 14;

pub const MAX_BYTES: u64 = HEADER_BYTES as u64 + STORE.size as u64;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStore {
    #[error("it doesn't start as a store does")]
    NotAStore,
    #[error("it is a store of version {0}, and this Coverdisk reads version {VERSION}")]
    UnknownVersion(u16),
    #[error("its contents don't match its checksum")]
    WrongChecksum,
}

pub fn encode(store: &[u8]) -> Vec<u8> {
    let used = &store[..store.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    [MAGIC.as_slice(), &VERSION.to_le_bytes(), &crc32fast::hash(used).to_le_bytes(), used].concat()
}

pub fn decode(file: &[u8]) -> Result<&[u8], BadStore> {
    let (&version, rest) =
        file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(BadStore::NotAStore)?;
    if u16::from_le_bytes(version) != VERSION {
        return Err(BadStore::UnknownVersion(u16::from_le_bytes(version)));
    }
    let (&checksum, used) = rest.split_first_chunk().ok_or(BadStore::NotAStore)?;
    if u32::from_le_bytes(checksum) == crc32fast::hash(used) {
        Ok(used)
    } else {
        Err(BadStore::WrongChecksum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_cut_or_changed_byte_is_noticed() {
        let file = encode(b"\x05\0hello\0\0\0");
        assert_eq!(decode(&file), Ok(b"\x05\0hello".as_slice()));
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 0x10;
            assert!(decode(&changed).is_err() && decode(&file[..at]).is_err(), "at byte {at}");
        }
    }
}
