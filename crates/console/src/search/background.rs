//! A thread that takes jobs in turn, and gives way to the picture and the sound.

use std::{sync::mpsc, thread};

use super::job::CachedEngine;

/// If the thread can't start, the receiver is dropped with it and sending fails.
pub fn start<J: Send + 'static>(
    name: &str,
    run: impl Fn(J, &mut CachedEngine) + Send + 'static,
) -> mpsc::Sender<J> {
    let (sender, jobs) = mpsc::channel();
    let work = move || {
        // On Linux this lowers only this thread and those it starts.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        let mut engine = None;
        jobs.iter().for_each(|job| run(job, &mut engine));
    };
    let _ = thread::Builder::new().name(name.into()).stack_size(16 << 20).spawn(work);
    sender
}
