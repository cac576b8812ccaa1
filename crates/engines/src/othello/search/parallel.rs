//! Sharing one search between threads, by Weill's ABDADA.
//!
//! Every thread walks the same tree. Once a position's first move has been searched, a thread puts off any move
//! that another is busy with, and comes back to help when it has run out of others. Results travel through
//! the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{Entries, Question, worker::Task};
use crate::othello::board::Key;

const MARKS: usize = 1024;

/// Whether a search is big enough to repay the cost of telling other threads about it.
#[inline(always)]
pub(super) fn repays_sharing(depth: u32, empties: u32) -> bool {
    depth >= if depth >= empties { 13 } else { 6 }
}

/// Whether a search is big enough to repay the cost of starting threads.
pub(super) fn repays_threads(question: Question) -> bool {
    repays_sharing(question.draft.depth.saturating_sub(3), question.board.empties().saturating_sub(3))
}

/// What the threads of one search tell each other.
pub(super) struct SharedState {
    busy: [AtomicU64; MARKS],
    finished: AtomicBool,
}

impl Default for SharedState {
    fn default() -> SharedState {
        SharedState { busy: [const { AtomicU64::new(0) }; MARKS], finished: AtomicBool::new(false) }
    }
}

impl SharedState {
    #[inline(always)]
    fn mark(&self, key: Key) -> &AtomicU64 {
        &self.busy[key.place as usize % MARKS]
    }

    /// Whether some thread is searching this position. A wrong answer costs only time.
    #[inline(always)]
    pub fn is_busy(&self, key: Key) -> bool {
        self.mark(key).load(Relaxed) == key.check
    }

    #[inline(always)]
    pub fn set_busy(&self, key: Key, busy: bool) {
        self.mark(key).store(if busy { key.check } else { 0 }, Relaxed);
    }

    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub fn has_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }
}

/// Why a search returned with no score.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    /// The whole search is to stop.
    Stopped,
    /// Another thread found the score of the task that is pending at this level.
    Overtaken { level: u8, score: i16 },
}

/// Gives up the outermost of a thread's `pending` tasks that the table can now answer.
pub(super) fn check_overtaken(pending: &[Task], table: Entries) -> Result<(), Halt> {
    for (level, task) in pending.iter().enumerate() {
        let entry = table.get(task.key);
        if let Some(score) = entry.and_then(|entry| entry.answer(task.draft, task.alpha, task.beta)) {
            return Err(Halt::Overtaken { level: level as u8, score: score as i16 });
        }
    }
    Ok(())
}
