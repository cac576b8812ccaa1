//! The link between a running search and whoever asked for it.

use std::sync::{
    Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use crate::Report;

/// Lets another thread watch a search and cancel it.
#[derive(Debug)]
pub struct Control<M> {
    cancelled: AtomicBool,
    progress: Mutex<Report<M>>,
}

impl<M> Default for Control<M> {
    fn default() -> Self {
        Control { cancelled: AtomicBool::new(false), progress: Mutex::default() }
    }
}

impl<M: Clone> Control<M> {
    /// Asks the search to return, which it does within 50 ms.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the search should return.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Shows what the search has found so far.
    pub fn publish(&self, report: Report<M>) {
        *self.latest() = report;
    }

    /// What the search last published.
    pub fn progress(&self) -> Report<M> {
        self.latest().clone()
    }

    fn latest(&self) -> MutexGuard<'_, Report<M>> {
        // A report is replaced whole, so a panic elsewhere can't leave half of one.
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
