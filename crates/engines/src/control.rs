//! The link between a running search and whoever asked for it.

use std::{
    fmt,
    ops::ControlFlow,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use crate::Report;

/// Lets another thread watch a search and cancel it.
#[derive(Debug)]
pub struct Control<M> {
    cancelled: Arc<AtomicBool>,
    /// The part of a level's nodes that the search may use.
    share: f64,
    progress: Mutex<Report<M>>,
    observer: Option<Mutex<Observer<M>>>,
}

struct Observer<M>(Box<Callback<M>>);

type Callback<M> = dyn FnMut(&Report<M>) -> ControlFlow<()> + Send;

impl<M> fmt::Debug for Observer<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Observer")
    }
}

impl<M> Default for Control<M> {
    fn default() -> Self {
        Control { cancelled: Arc::default(), share: 1.0, progress: Mutex::default(), observer: None }
    }
}

impl<M: Clone> Control<M> {
    /// A control that also shows `observer` each report as it is published, on the thread that called the search:
    /// for a caller with no second thread to watch from. Returning `Break` cancels the search.
    pub fn with_observer(observer: impl FnMut(&Report<M>) -> ControlFlow<()> + Send + 'static) -> Self {
        Control { observer: Some(Mutex::new(Observer(Box::new(observer)))), ..Control::default() }
    }

    /// A control for one of the many searches in a review. It is cancelled together with this one, and allows
    /// `share` times as many nodes.
    #[doc(hidden)]
    pub fn for_part(&self, share: f64) -> Self {
        Control { cancelled: Arc::clone(&self.cancelled), share: self.share * share, ..Control::default() }
    }

    /// How many of a level's `nodes` the search may use.
    pub(crate) fn share_of(&self, nodes: u64) -> u64 {
        (nodes as f64 * self.share) as u64
    }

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
        if let Some(observer) = &self.observer
            && (observer.lock().unwrap_or_else(PoisonError::into_inner).0)(&report).is_break()
        {
            self.cancel();
        }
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
