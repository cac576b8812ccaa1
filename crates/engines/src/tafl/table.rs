//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::Zeroable;
use coverdisk_rules::{Move as _, tafl::Move};

use super::score::{Score, is_proved};
use crate::platform::memory;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// What a search learnt about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub best: Option<Move>,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub evaluation: Score,
}

impl Entry {
    /// Whether the score answers a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtMost => self.score <= alpha,
            Bound::AtLeast => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// An entry and its key xor that entry, so that a torn write matches no key (Hyatt and Mann's method).
#[derive(Zeroable)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// The first slot keeps the deepest recent entry, and the second the newest.
#[derive(Zeroable)]
struct Bucket([Slot; 2]);

pub(super) struct Table {
    buckets: Box<[Bucket]>,
    age: u8,
}

impl Table {
    /// 16 MB on a desktop, and anywhere more than a search that is counted in nodes asks for.
    /// The system clears it a page at a time as it is used, so cancelling is never kept waiting.
    const MOST_BUCKETS: u64 = memory::scaled(1 << 19) as u64;

    /// An empty table that suits a search of so many nodes.
    pub fn for_nodes(nodes: u64) -> Table {
        let count = (nodes / 8).clamp(64, Self::MOST_BUCKETS).next_power_of_two();
        Table { buckets: bytemuck::zeroed_slice_box(count as usize), age: 0 }
    }

    /// How many entries it can hold, which is a power of two.
    pub fn len(&self) -> usize {
        2 * self.buckets.len()
    }

    /// Lets what is stored so far give way to a new search.
    pub fn advance_age(&mut self) {
        self.age = (self.age + 1) % 64;
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let data = self.bucket(key).iter().find_map(|slot| {
            let data = slot.data.load(Relaxed);
            (slot.check.load(Relaxed) ^ data == key).then_some(data)
        })?;
        Some(Entry {
            best: Move::from_code(data as u16),
            score: lengthen(Score::from((data >> 16) as i16), ply as Score),
            evaluation: Score::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][((data >> 56) as usize & 3).min(2)],
        })
    }

    #[inline]
    pub fn put(&self, key: u64, ply: usize, entry: Entry) {
        let data = u64::from(entry.best.map_or(u16::MAX, Move::code))
            | u64::from(lengthen(entry.score, -(ply as Score)) as u16) << 16
            | u64::from(entry.evaluation as u16) << 32
            | u64::from(entry.depth as u8) << 48
            | (entry.bound as u64) << 56
            | u64::from(self.age) << 58;
        let [deepest, newest] = self.bucket(key);
        let held = deepest.data.load(Relaxed);
        let gives_way = (held >> 58) as u8 != self.age
            || i32::from((held >> 48) as u8) <= entry.depth
            || deepest.check.load(Relaxed) ^ held == key;
        let slot = if gives_way { deepest } else { newest };
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 2] {
        &self.buckets[(key >> 32) as usize & (self.buckets.len() - 1)].0
    }
}

/// The search counts forced results from the root, and the table from the position itself.
fn lengthen(score: Score, plies: Score) -> Score {
    if is_proved(score) { score - score.signum() * plies } else { score }
}
