//! Reading a weights file from front to back.

use std::cell::Cell;

/// What is left of a file. Each method gives `None` if the file ends too soon or makes no sense.
pub struct Reader<'a>(Cell<&'a [u8]>);

impl<'a> Reader<'a> {
    /// Has `read` take all of `file` after its `header`.
    pub fn whole<T>(file: &'a [u8], header: &[u8], read: impl FnOnce(&Self) -> Option<T>) -> Option<T> {
        let reader = Reader(Cell::new(file.strip_prefix(header)?));
        read(&reader).filter(|_| reader.0.get().is_empty())
    }

    pub fn bytes(&self, count: usize) -> Option<&'a [u8]> {
        let (taken, rest) = self.0.get().split_at_checked(count)?;
        self.0.set(rest);
        Some(taken)
    }

    pub fn byte(&self) -> Option<u8> {
        Some(self.bytes(1)?[0])
    }

    /// Little-endian numbers of 16 bits.
    pub fn words(&self, count: usize) -> Option<Vec<i16>> {
        Some(self.bytes(2 * count)?.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect())
    }

    /// Little-endian floats, all of them finite.
    pub fn floats(&self, count: usize) -> Option<Vec<f32>> {
        let floats = self.bytes(4 * count)?.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        floats.map(|float| float.is_finite().then_some(float)).collect()
    }
}
