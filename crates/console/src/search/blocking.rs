//! Searching by the clock on a thread that has nothing else to do, such as a Web Worker's.

use coverdisk_engines::DataFile;
use coverdisk_machine::{Answer, Query};

use super::job::{CachedEngine, new_job, new_observed_job};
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
}
