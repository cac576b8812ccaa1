//! The coach at work on a question that takes time, while another thread watches the answer grow.

use std::{
    any::Any,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use coverdisk_engines::{Budget, Control, Engine};

/// An answer so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Whole lines.
    pub text: String,
    /// How much of the work is done, from 0 to 100.
    pub percent: u8,
    /// Once the work is over, whether it succeeded, or else a sentence that says why not.
    pub end: Option<Result<(), String>>,
}

/// What joins the work on one question to whoever asked it.
#[derive(Default)]
pub struct Link {
    state: Mutex<State>,
    observer: Option<Box<Observer>>,
}

type Observer = dyn Fn(&Found) + Send + Sync;

#[derive(Default)]
struct State {
    found: Found,
    is_cancelled: bool,
    is_to_be_continued: bool,
    /// Each gives up one of the searches that have been started.
    cancellers: Vec<Box<dyn Fn() + Send>>,
}

impl Link {
    /// A link that also shows `observer` each change, for a caller with no second thread to watch from.
    pub fn with_observer(observer: impl Fn(&Found) + Send + Sync + 'static) -> Self {
        Link { observer: Some(Box::new(observer)), ..Link::default() }
    }

    /// The answer so far.
    pub fn found(&self) -> Found {
        self.state().found.clone()
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        let mut state = self.state();
        state.is_cancelled = true;
        state.cancellers.drain(..).for_each(|cancel| cancel());
    }

    pub(crate) fn finish(&self, end: Result<(), String>) {
        let State { found, is_to_be_continued, .. } = &mut *self.state();
        if !std::mem::take(is_to_be_continued) {
            (found.percent, found.end) = (100, Some(end));
        }
    }

    fn change(&self, change: impl FnOnce(&mut Found)) {
        let found = &mut self.state().found;
        change(found);
        self.observer.as_ref().inspect(|observer| observer(found));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The engine that the coach used last. Keeping only one bounds the memory that their tables take.
pub type KeptEngine = Option<Box<dyn Any + Send>>;

/// What the coach may use while it works on a question.
pub struct Work<'a> {
    /// The most threads.
    pub threads: usize,
    /// Whether the same question must always get the same answer.
    pub is_reproducible: bool,
    /// Where the answer goes.
    pub link: &'a Link,
    /// It lasts from one question to the next.
    pub kept: &'a mut KeptEngine,
}

impl Work<'_> {
    /// Adds a line to the answer.
    pub fn say(&self, line: impl AsRef<str>) {
        self.link.change(|found| found.text.extend([line.as_ref(), "\n"]));
    }

    /// Says how much is done, from 0 to 100.
    pub fn report(&self, percent: u8) {
        self.link.change(|found| found.percent = percent);
    }

    /// Leaves the answer unfinished, for the question to be worked on again with the same link. Only reproducible
    /// work may do so.
    pub(crate) fn continue_later(&self) {
        self.link.state().is_to_be_continued = true;
    }

    /// Whether the answer is no longer wanted.
    pub fn is_cancelled(&self) -> bool {
        self.link.state().is_cancelled
    }

    /// A control for searches, which is cancelled with the question.
    pub fn control<M: Clone + Send + 'static>(&self) -> Arc<Control<M>> {
        let (control, mut state) = (Arc::new(Control::default()), self.link.state());
        if state.is_cancelled {
            control.cancel();
        }
        let shared = control.clone();
        state.cancellers.push(Box::new(move || shared.cancel()));
        control
    }

    /// A level's own time, or its count of nodes where answers must be reproducible.
    pub fn budget(&self) -> Budget {
        if self.is_reproducible { Budget::Nodes } else { Budget::Usual }
    }

    /// An engine, with what it remembers from the last question if that was of the same game.
    pub fn engine<E: Engine>(&mut self) -> &mut E {
        self.kept.take_if(|kept| !kept.is::<E>());
        let kept = self.kept.get_or_insert_with(|| Box::new(E::default()));
        kept.downcast_mut().expect("any other engine was dropped")
    }
}
