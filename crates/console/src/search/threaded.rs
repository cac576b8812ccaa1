//! Searching on another thread, while the machine goes on.

use std::{
    collections::BTreeMap,
    sync::{Arc, Weak, mpsc},
};

use coverdisk_machine::{Answer, CoachReply, Query, TimeLimit};

use super::{
    Searcher, background,
    coach::CoachThread,
    job::{AnyJob, new_job},
};
use crate::Thinking;

pub struct ThreadedSearcher {
    thinking: Thinking,
    /// The searches that have not been ended, whether or not their turn has come.
    searches: BTreeMap<u32, Search>,
    /// The thread, which takes them in turn.
    worker: Option<mpsc::Sender<Weak<dyn AnyJob>>>,
    coach: CoachThread,
}

struct Search {
    query: Query,
    job: Arc<dyn AnyJob>,
    /// What it had found when it gave way to another. That stands until the new job has caught up.
    earlier: Option<Answer>,
}

impl Search {
    fn answer(&self) -> Result<Answer, String> {
        let answer = self.job.answer()?;
        let is_better = |earlier: &&Answer| {
            answer.progress.finished == 0 && earlier.progress.nodes > answer.progress.nodes
        };
        Ok(self.earlier.as_ref().filter(is_better).cloned().unwrap_or(answer))
    }
}

impl ThreadedSearcher {
    pub fn new(thinking: Thinking) -> Self {
        ThreadedSearcher { thinking, searches: BTreeMap::new(), worker: None, coach: CoachThread::default() }
    }

    fn start(&mut self, handle: u32, query: &Query) -> Result<(), String> {
        let worker = self.worker.get_or_insert_with(start_worker);
        let queue_job = |query: &Query| {
            let job = new_job(query, self.thinking)?;
            worker.send(Arc::downgrade(&job)).map_err(|_| "the engines' thread could not start")?;
            Ok::<_, String>(job)
        };
        let job = queue_job(query)?;
        // A search with no time limit would keep the thread for ever, so it starts again behind the new one.
        for search in self.searches.values_mut().filter(|search| search.query.time == TimeLimit::Open) {
            if let Ok(found) = search.answer()
                && found.progress.finished == 0
            {
                std::mem::replace(&mut search.job, queue_job(&search.query)?).cancel();
                search.earlier = Some(found);
            }
        }
        self.searches.insert(handle, Search { query: query.clone(), job, earlier: None });
        Ok(())
    }
}

impl Searcher for ThreadedSearcher {
    fn search(&mut self, handle: u32, query: &Query) -> Result<Answer, String> {
        if !self.searches.contains_key(&handle) {
            self.start(handle, query)?;
        }
        self.searches[&handle].answer()
    }

    fn end_search(&mut self, handle: u32) {
        self.searches.remove(&handle).inspect(|search| search.job.cancel());
    }

    fn coach(&mut self, handle: u32, question: &str) -> CoachReply {
        self.coach.ask(handle, question, self.thinking)
    }

    fn end_coach(&mut self, handle: u32) {
        self.coach.end(handle);
    }
}

fn start_worker() -> mpsc::Sender<Weak<dyn AnyJob>> {
    background::start("engines", |job: Weak<dyn AnyJob>, engine| {
        job.upgrade().inspect(|job| job.run(engine));
    })
}
