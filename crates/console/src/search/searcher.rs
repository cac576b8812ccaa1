//! What runs the engines for a console.

use coverdisk_machine::{Answer, Query};

/// Runs searches. Each is known by its handle until it is ended.
pub trait Searcher {
    /// What has been found so far, or why the question makes no sense. A new handle starts a search.
    /// One that is left [open](coverdisk_machine::TimeLimit::Open) must not keep a later one waiting.
    fn search(&mut self, handle: u32, query: &Query) -> Result<Answer, String>;

    /// Forgets a search, cancelling it if it is running.
    fn end_search(&mut self, handle: u32);

    /// Says that a frame is starting.
    fn start_frame(&mut self) {}
}
