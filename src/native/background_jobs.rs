//! Slow jobs, such as writing a picture, that must not hold up a frame.

use std::thread::{self, JoinHandle};

use coverdisk_shell::Notice;

#[derive(Default)]
pub struct BackgroundJobs {
    running: Vec<JoinHandle<anyhow::Result<String>>>,
    done: Vec<Notice>,
}

impl BackgroundJobs {
    /// Starts a job that ends with something to say.
    pub fn start(&mut self, job: impl FnOnce() -> anyhow::Result<String> + Send + 'static) {
        self.running.push(thread::spawn(job));
    }

    /// Takes what the jobs that have ended had to say.
    pub fn finished(&mut self) -> Vec<Notice> {
        self.collect(JoinHandle::is_finished);
        std::mem::take(&mut self.done)
    }

    /// Waits for every job to end.
    pub fn wait(&mut self) {
        self.collect(|_| true);
    }

    fn collect(&mut self, is_wanted: impl Fn(&JoinHandle<anyhow::Result<String>>) -> bool) {
        let ended = self.running.extract_if(.., |job| is_wanted(job));
        self.done.extend(ended.filter_map(|job| job.join().ok()).map(Notice::from));
    }
}
