//! Searching on another thread, while the machine goes on.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::{Arc, Weak, mpsc},
    thread,
};

use coverdisk_machine::{Answer, Question};

use super::{
    Searcher,
    job::{AnyJob, new_job},
};
use crate::Thinking;

pub struct ThreadedSearcher {
    thinking: Thinking,
    /// The searches that are open, whether or not their turn has come.
    jobs: HashMap<u32, Arc<dyn AnyJob>>,
    /// The thread, which takes them in turn.
    worker: Option<mpsc::Sender<Weak<dyn AnyJob>>>,
}

impl ThreadedSearcher {
    pub fn new(thinking: Thinking) -> Self {
        ThreadedSearcher { thinking, jobs: HashMap::new(), worker: None }
    }
}

impl Searcher for ThreadedSearcher {
    fn search(&mut self, handle: u32, question: &Question) -> Result<Answer, String> {
        match self.jobs.entry(handle) {
            Entry::Occupied(known) => known.get().answer(),
            Entry::Vacant(slot) => {
                let job = new_job(question, self.thinking)?;
                let worker = self.worker.get_or_insert_with(start_worker);
                worker.send(Arc::downgrade(&job)).map_err(|_| "the engines' thread could not start")?;
                slot.insert(job).answer()
            }
        }
    }

    fn end_search(&mut self, handle: u32) {
        self.jobs.remove(&handle).inspect(|job| job.cancel());
    }
}

fn start_worker() -> mpsc::Sender<Weak<dyn AnyJob>> {
    let (sender, jobs) = mpsc::channel::<Weak<dyn AnyJob>>();
    let work = move || {
        // The picture and the sound come first. On Linux this lowers only this thread and those it starts.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        let mut engine = None;
        jobs.iter().filter_map(|job| job.upgrade()).for_each(|job| job.run(&mut engine));
    };
    // If the thread can't start, the receiver is dropped with it and sending fails.
    let _ = thread::Builder::new().name("engines".into()).stack_size(16 << 20).spawn(work);
    sender
}
