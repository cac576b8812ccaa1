//! The wrapping of every binary file: eight letters, a 16-bit version, and the CRC-32 of the contents that
//! follow. Numbers are little-endian.

/// One kind of file.
pub struct Envelope {
    /// What messages call it.
    pub kind: &'static str,
    pub magic: [u8; 8],
    pub version: u16,
}

/// Why a file is not of the kind expected.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadEnvelope {
    /// It starts otherwise.
    #[error("its first bytes are not a {0}'s")]
    WrongKind(&'static str),
    /// It is from a later release.
    #[error("byte 8 gives its version as {found}, and this Coverdisk reads version {known}")]
    UnknownVersion {
        /// The file's.
        found: u16,
        /// Ours.
        known: u16,
    },
    /// It has been cut short or changed.
    #[error("it is damaged: its contents don't match the checksum at byte 10")]
    WrongChecksum,
}

impl Envelope {
    pub const BYTES: u64 = 14;

    pub fn seal(&self, contents: &[u8]) -> Vec<u8> {
        [&self.magic[..], &self.version.to_le_bytes(), &crc32fast::hash(contents).to_le_bytes(), contents]
            .concat()
    }

    pub fn open<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], BadEnvelope> {
        let parts = file.strip_prefix(&self.magic).and_then(<[u8]>::split_first_chunk);
        let (&version, rest) = parts.ok_or(BadEnvelope::WrongKind(self.kind))?;
        let found = u16::from_le_bytes(version);
        if found != self.version {
            return Err(BadEnvelope::UnknownVersion { found, known: self.version });
        }
        match rest.split_first_chunk() {
            Some((&checksum, contents)) if u32::from_le_bytes(checksum) == crc32fast::hash(contents) => {
                Ok(contents)
            }
            _ => Err(BadEnvelope::WrongChecksum),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_cut_or_changed_byte_is_noticed() {
        let envelope = Envelope { kind: "letter", magic: *b"A LETTER", version: 1 };
        let file = envelope.seal(b"hello");
        assert_eq!(envelope.open(&file), Ok(b"hello".as_slice()));
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 0x10;
            assert!(envelope.open(&changed).is_err() && envelope.open(&file[..at]).is_err(), "at byte {at}");
        }
    }
}
