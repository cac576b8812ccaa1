//! Searching by the clock on a thread that has nothing else to do, such as a Web Worker's.

use coverdisk_coach::work::{Found, Link};
use coverdisk_engines::DataFile;
use coverdisk_machine::{Answer, CoachReply, Query};

use super::{
    coach,
    job::{CachedEngine, new_job, new_observed_job},
};
use crate::Thinking;

const ON_ONE_THREAD: Thinking = Thinking::Live { threads: 1, time: None };

/// The far end of a [`Searcher`](super::Searcher) that passes its queries on. An engine's tables last from one
/// search to the next.
#[derive(Default)]
pub struct BlockingSearch {
    engine: CachedEngine,
}

impl BlockingSearch {
    /// The books and weights that must be loaded first, or why the question makes no sense.
    pub fn data_files(query: &Query) -> Result<Vec<DataFile>, String> {
        Ok(new_job(query, ON_ONE_THREAD)?.data_files())
    }

    /// Searches to the end, showing `observer` what it has found as it goes.
    pub fn run(&mut self, query: &Query, observer: fn(Answer)) -> Result<Answer, String> {
        let job = new_observed_job(query, ON_ONE_THREAD, Some(observer))?;
        job.run(&mut self.engine);
        job.answer()
    }

    /// Works on a question of the coach's to the end, likewise.
    pub fn coach(&mut self, question: &str, observer: fn(CoachReply)) -> CoachReply {
        let link = Link::with_observer(move |found: &Found| observer(coach::reply(found)));
        coach::run(question, ON_ONE_THREAD, &link, &mut self.engine)
    }
}
