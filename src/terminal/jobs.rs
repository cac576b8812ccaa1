//! Job control: being stopped, and going on in the foreground or the background.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{
    consts::{SIGCONT, SIGSTOP, SIGTSTP},
    flag, low_level,
};

#[derive(Default)]
pub struct JobSignals {
    stop: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl JobSignals {
    pub fn catch() -> io::Result<JobSignals> {
        let signals = JobSignals::default();
        flag::register(SIGTSTP, signals.stop.clone())?;
        flag::register(SIGCONT, signals.continued.clone())?;
        Ok(signals)
    }

    pub fn take_stop(&self) -> bool {
        self.stop.swap(false, Ordering::Relaxed)
    }

    pub fn take_continued(&self) -> bool {
        self.continued.swap(false, Ordering::Relaxed)
    }
}

/// Returns once the program has been continued.
pub fn stop() -> io::Result<()> {
    low_level::raise(SIGSTOP)
}

/// Whether another job has the terminal, so that reading it or setting its modes would stop the program.
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != rustix::process::getpgrp())
}
