//! An engine's answer by itself as bytes, for recordings.
//!
//! Version 2 is `CVDREPLY`, a 16-bit version, and the record in a [section](crate::sections), `ANSW`. Version 1 is
//! the bare record, which starts with the length of a `Progress` and so is never mistaken for it.

use super::{restore, save};
use crate::{
    Answer,
    sections::{BadSection, Reader, Writer},
};

const START: &[u8] = b"CVDREPLY\x02\x00";

impl Answer {
    /// As bytes that every later release can read.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = START.to_vec();
        Writer::new(&mut bytes).record(b"ANSW", &save::answer(self));
        bytes
    }

    /// Reads the bytes of this release or an earlier.
    pub fn from_bytes(bytes: &[u8]) -> Result<Answer, BadSection> {
        let Some(sections) = bytes.strip_prefix(START) else {
            let unreadable =
                |error: postcard::Error| BadSection::Unreadable("ANSW".into(), error.to_string());
            return postcard::from_bytes(bytes).map(restore::answer).map_err(unreadable);
        };
        let mut sections = Reader::new(sections)?;
        let record = sections.record(b"ANSW")?;
        sections.finish()?;
        Ok(restore::answer(record))
    }
}
