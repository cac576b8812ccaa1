//! Tagged sections: the layout of whatever must be read by later releases, and by earlier ones where it can be.
//!
//! A section is a tag of four letters, a little-endian 32-bit length, and that many bytes. A section's layout
//! never changes, so new data gets a new tag. A reader skips a section that it doesn't know if the tag starts
//! with a small letter. If it starts with a capital the section is essential, and the reader refuses the whole.

use serde::{Deserialize, Serialize};

/// A section's name.
pub type Tag = &'static [u8; 4];

/// Why sections can't be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSection {
    /// The bytes end part way through one.
    #[error("the section at byte {0} is cut short")]
    CutShort(usize),
    /// One that is needed is not there.
    #[error("section {0} is missing")]
    Missing(String),
    /// One doesn't hold what its tag says.
    #[error("section {0} can't be read: {1}")]
    Unreadable(String, String),
    /// An essential one is unknown.
    #[error("section {0} is unknown here, and may need a later release of Coverdisk")]
    Unknown(String),
}

/// Appends sections to a list of bytes.
pub struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    /// Writes after whatever `bytes` holds.
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Writer(bytes)
    }

    /// Adds a section that holds `parts`, one after another.
    pub fn bytes(&mut self, tag: Tag, parts: &[&[u8]]) {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        self.0.extend_from_slice(tag);
        self.0.extend_from_slice(&(length as u32).to_le_bytes());
        parts.iter().for_each(|part| self.0.extend_from_slice(part));
    }

    /// Adds a section that holds `record` in `postcard`'s encoding.
    pub fn record(&mut self, tag: Tag, record: &impl Serialize) {
        self.bytes(tag, &[&postcard::to_allocvec(record).expect("a vector never runs out")]);
    }
}

/// The sections that have not yet been taken.
pub struct Reader<'a>(Vec<(&'a [u8; 4], &'a [u8])>);

impl<'a> Reader<'a> {
    /// Finds the sections that make up `bytes`.
    pub fn new(bytes: &'a [u8]) -> Result<Self, BadSection> {
        let split = |bytes: &'a [u8]| {
            let (tag, rest) = bytes.split_first_chunk()?;
            let (&length, rest) = rest.split_first_chunk()?;
            let (contents, rest) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
            Some(((tag, contents), rest))
        };
        let (mut sections, mut rest) = (Vec::new(), bytes);
        while !rest.is_empty() {
            let (section, after) = split(rest).ok_or(BadSection::CutShort(bytes.len() - rest.len()))?;
            sections.push(section);
            rest = after;
        }
        Ok(Reader(sections))
    }

    /// Takes the bytes of every section with this tag, in order.
    pub fn all_bytes(&mut self, tag: Tag) -> Vec<&'a [u8]> {
        self.0.extract_if(.., |(found, _)| *found == tag).map(|(_, contents)| contents).collect()
    }

    /// Takes the bytes of the one section with this tag.
    pub fn bytes(&mut self, tag: Tag) -> Result<&'a [u8], BadSection> {
        match self.all_bytes(tag)[..] {
            [] => Err(BadSection::Missing(name(tag))),
            [only] => Ok(only),
            _ => Err(BadSection::Unreadable(name(tag), "there is more than one".into())),
        }
    }

    /// Takes the record in every section with this tag, in order.
    pub fn all_records<T: Deserialize<'a>>(&mut self, tag: Tag) -> Result<Vec<T>, BadSection> {
        self.all_bytes(tag).into_iter().map(|bytes| decode(tag, bytes)).collect()
    }

    /// Takes the record in the one section with this tag.
    pub fn record<T: Deserialize<'a>>(&mut self, tag: Tag) -> Result<T, BadSection> {
        decode(tag, self.bytes(tag)?)
    }

    /// Checks that no essential section is left.
    pub fn finish(self) -> Result<(), BadSection> {
        match self.0.iter().find(|(tag, _)| !tag[0].is_ascii_lowercase()) {
            Some((tag, _)) => Err(BadSection::Unknown(name(tag))),
            None => Ok(()),
        }
    }
}

fn decode<'a, T: Deserialize<'a>>(tag: Tag, bytes: &'a [u8]) -> Result<T, BadSection> {
    postcard::from_bytes(bytes).map_err(|error| BadSection::Unreadable(name(tag), error.to_string()))
}

fn name(tag: &[u8; 4]) -> String {
    tag.escape_ascii().to_string()
}
