//! What a console is handed from outside, so that it runs wherever these three can be had.

use std::time::Duration;

use crate::{Searcher, storage::Storage};

/// Tells the date and time. The machine's own time is counted in frames, and needs none.
pub trait Clock {
    /// The time since the start of 1970, in UTC.
    fn now(&self) -> Duration;
}

/// The services that a console runs on.
pub struct Platform {
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) searcher: Box<dyn Searcher>,
    pub(crate) clock: Box<dyn Clock>,
}

impl Platform {
    /// Gathers them.
    pub fn new(storage: Box<dyn Storage>, searcher: Box<dyn Searcher>, clock: Box<dyn Clock>) -> Self {
        Platform { storage, searcher, clock }
    }
}
