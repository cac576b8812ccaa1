//! What is known about the boards searched so far, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{
    four::{board::Identity, bounds::Bounds},
    platform::{
        cpu::{folded_product, prefetch, wide_product},
        memory::Pages,
    },
};

/// The entries that a board may use.
type Bucket = [AtomicU64; 4];

/// The transposition table.
pub struct Table {
    memory: Pages,
    age: u8,
}

impl Table {
    /// An empty table of this many megabytes.
    pub fn new(megabytes: usize) -> Table {
        Table { memory: Pages::new(megabytes.max(1) << 20), age: 0 }
    }

    /// Makes what is stored the first to be replaced, as when the position has changed.
    pub fn advance_age(&mut self) {
        self.age = (self.age + 1) % 16;
    }

    /// The table in the form that threads share.
    pub fn entries(&mut self) -> Entries<'_> {
        Entries { buckets: self.memory.buckets(), age: self.age.into() }
    }
}

/// Where a board's entry would be, and how to know it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key {
    bucket: usize,
    check: u64,
}

impl Key {
    /// A number that stands for the board.
    pub fn digest(self) -> u64 {
        self.check | self.bucket as u64 & !CHECK
    }
}

// An entry holds, from the top: 44 bits of check, 4 of age, 4 of work, and 6 for each bound.
const CHECK: u64 = !0 << 20;
const AGE: u32 = 16;
const WORK: u32 = 12;

/// A view of a [`Table`]. An entry is one word, so no thread ever sees half of one.
#[derive(Clone, Copy)]
pub struct Entries<'a> {
    buckets: &'a [Bucket],
    age: u64,
}

impl Entries<'_> {
    /// The key for a board. It also starts fetching the entry.
    #[inline(always)]
    pub fn key(&self, Identity(first, second): Identity) -> Key {
        let (low, high) = wide_product(first ^ 0xA076_1D64_78BD_642F, second ^ 0xE703_7ED1_A0B4_28DB);
        let place = (low ^ high).wrapping_mul(0x8EBC_6AF0_9C88_C6E3);
        let bucket = wide_product(place, self.buckets.len() as u64).1 as usize;
        prefetch(self.buckets.as_ptr().wrapping_add(bucket));
        Key { bucket, check: folded_product(low, high | 1) & CHECK }
    }

    /// What is known about a board.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Bounds {
        let matching = |entry: u64| if entry & CHECK == key.check { entry } else { 0 };
        Bounds::unpack(
            self.buckets[key.bucket].iter().fold(0, |found, slot| found.max(matching(slot.load(Relaxed)))),
        )
    }

    /// Records the result of a test that took `nodes`, in place of the entry that is cheapest to lose.
    #[inline(always)]
    pub fn put(&self, key: Key, bounds: Bounds, nodes: u64) {
        let bucket = &self.buckets[key.bucket];
        let entries = [0, 1, 2, 3].map(|way| bucket[way].load(Relaxed));
        let priority = |entry: u64| {
            let current = u64::from(entry >> AGE & 15 == self.age);
            if entry & CHECK == key.check { 0 } else { 1 + (entry >> WORK & 15) + 16 * current }
        };
        let least = (0..4).map(|way| priority(entries[way]) << 2 | way as u64).fold(u64::MAX, u64::min);
        let way = least as usize % 4;
        let old = if least >> 2 == 0 { entries[way] } else { 0 };
        let bounds = Bounds::unpack(old).and(bounds);
        let work = u64::from((nodes | 1).ilog2() + 1).max(old >> WORK & 15).min(15);
        bucket[way].store(key.check | self.age << AGE | work << WORK | bounds.pack(), Relaxed);
    }
}
