//! How threads keep out of each other's way.
//!
//! All search the same tree and share its table. Once a board's best moves have failed, a thread puts off any
//! move that another is busy with (Weill's ABDADA).

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::table::Key;

const SLOTS: usize = 2048;

/// What the threads of one test tell each other. A mark that gets lost costs only time.
pub struct SharedState {
    busy: Vec<AtomicU64>,
    done: AtomicBool,
}

/// Says that a board is being searched, until it is dropped.
pub struct Busy<'a>(Option<&'a AtomicU64>);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        if let Some(slot) = self.0 {
            slot.store(0, Relaxed);
        }
    }
}

impl SharedState {
    /// Within this many plies of the end of a test, trees are too small to share.
    pub const ALONE_WITHIN: i8 = 11;

    /// Whether to share out a board's other moves once this many better ones have `failed`. The work is wasted if
    /// one of them succeeds, so the more `plies` are left, the surer we must be that none will.
    #[inline]
    pub fn shares(plies: i8, failed: usize) -> bool {
        failed > usize::from(plies > 17) + usize::from(plies > 23)
    }

    /// No board is being searched yet.
    pub fn new() -> SharedState {
        SharedState { busy: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(), done: AtomicBool::new(false) }
    }

    /// Tells the others that this board is being searched.
    pub fn announce(&self, key: Key) -> Busy<'_> {
        let slot = self.slot(key);
        let free = slot.load(Relaxed) == 0;
        if free {
            slot.store(key.digest(), Relaxed);
        }
        Busy(free.then_some(slot))
    }

    /// Whether a thread is searching this board.
    #[inline]
    pub fn is_busy(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.digest()
    }

    /// Tells every thread to stop.
    pub fn finish(&self) {
        self.done.store(true, Relaxed);
    }

    /// Whether a thread has finished the test.
    pub fn is_done(&self) -> bool {
        self.done.load(Relaxed)
    }

    #[inline]
    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.busy[key.digest() as usize % SLOTS]
    }
}
