//! What runs the engines for a console.

use coverdisk_machine::{Answer, CoachReply, Query};

/// Runs searches. Each is known by its handle until it is ended.
pub trait Searcher {
    /// What has been found so far, or why the question makes no sense. A new handle starts a search.
    /// One that is left [open](coverdisk_machine::TimeLimit::Open) must not keep a later one waiting.
    fn search(&mut self, handle: u32, query: &Query) -> Result<Answer, String>;

    /// Forgets a search, cancelling it if it is running.
    fn end_search(&mut self, handle: u32);

    /// The whole of the coach's answer so far. A new handle starts the work. These are numbered apart from searches.
    fn coach(&mut self, _handle: u32, _question: &str) -> CoachReply {
        CoachReply::refusal("This host has no coach.")
    }

    /// Forgets a question of the coach's, cancelling any work on it.
    fn end_coach(&mut self, _handle: u32) {}

    /// Says that a frame is starting.
    fn start_frame(&mut self) {}
}
