//! What is known about positions already searched, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Confidence, Draft};
use crate::{
    othello::board::{Cell, INFINITY, Key, Score},
    platform::memory::Pages,
};

/// A bucket fills a cache line with four entries. Each is its packed data, and its key's check mixed with that
/// data, so that an entry torn between two writers matches no position (Hyatt and Mann).
type Bucket = [AtomicU64; 8];

/// The result of searching one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub lower: Score,
    pub upper: Score,
    pub draft: Draft,
    pub best: Cell,
}

impl Entry {
    /// What a search inside `alpha` and `beta` has shown by returning `score`.
    #[inline(always)]
    pub fn new(draft: Draft, alpha: Score, beta: Score, score: Score, best: Cell) -> Entry {
        let lower = if score > alpha { score } else { -INFINITY };
        let upper = if score < beta { score } else { INFINITY };
        Entry { lower, upper, draft, best }
    }

    /// The answer to a search, if this entry holds it.
    #[inline(always)]
    pub fn answer(&self, draft: Draft, alpha: Score, beta: Score) -> Option<Score> {
        if self.draft.depth < draft.depth || self.draft.confidence < draft.confidence {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// The age comes highest and the draft next, so that the least word is the one to replace.
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let draft = u64::from(self.draft.depth) << 8 | u64::from(self.draft.confidence.0);
        let bounds = u64::from(self.lower as u16) << 16 | u64::from(self.upper as u16);
        u64::from(age) << 56 | draft << 40 | (self.best.index() as u64) << 32 | bounds
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        Entry {
            lower: ((data >> 16) as i16).into(),
            upper: (data as i16).into(),
            draft: Draft { depth: ((data >> 48) as u8).into(), confidence: Confidence((data >> 40) as u8) },
            best: Cell::from_index((data >> 32) as usize),
        }
    }

    /// What to keep when `new` arrives for the same position.
    #[inline(always)]
    fn updated(self, new: Entry) -> Entry {
        // A search that found no good move doesn't know which is the best.
        let best = if new.lower == -INFINITY { self.best } else { new.best };
        let (lower, upper) = (self.lower.max(new.lower), self.upper.min(new.upper));
        if new.draft < self.draft {
            self
        } else if new.draft == self.draft && lower <= upper {
            Entry { lower, upper, best, ..new }
        } else {
            Entry { best, ..new }
        }
    }
}

/// The transposition table.
pub(in crate::othello) struct Table {
    memory: Pages,
    age: u8,
}

impl Table {
    /// An empty table of at least this size.
    pub fn new(bytes: usize) -> Table {
        Table { memory: Pages::new(bytes.max(size_of::<Bucket>()).next_power_of_two()), age: 1 }
    }

    /// Makes all that is known so far the first to be replaced.
    pub fn advance_age(&mut self) {
        match self.age.checked_add(1) {
            Some(age) => self.age = age,
            None => *self = Table::new(self.memory.bytes()),
        }
    }

    /// The table in the form that threads share.
    pub(super) fn entries(&mut self) -> Entries<'_> {
        Entries { buckets: self.memory.buckets(), age: self.age }
    }
}

/// A view of a [`Table`].
#[derive(Clone, Copy)]
pub(super) struct Entries<'a> {
    /// As many as a power of two.
    buckets: &'a [Bucket],
    age: u8,
}

impl Entries<'_> {
    pub fn bytes(&self) -> usize {
        size_of_val(self.buckets)
    }

    #[inline(always)]
    pub fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.place as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        for [check, data] in self.bucket(key).as_chunks().0 {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key.check {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    #[inline(always)]
    pub fn put(&self, key: Key, mut entry: Entry) {
        let slots = self.bucket(key).as_chunks::<2>().0;
        let (mut chosen, mut least) = (&slots[0], u64::MAX);
        for slot in slots {
            let data = slot[1].load(Relaxed);
            if slot[0].load(Relaxed) ^ data == key.check {
                (chosen, entry) = (slot, Entry::unpack(data).updated(entry));
                break;
            }
            if data < least {
                (chosen, least) = (slot, data);
            }
        }
        let data = entry.pack(self.age);
        chosen[0].store(key.check ^ data, Relaxed);
        chosen[1].store(data, Relaxed);
    }
}
