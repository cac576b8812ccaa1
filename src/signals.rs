//! The signals that ask the program to end. They are caught so that it can write its files first.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::consts;

/// Raised by SIGTERM, SIGINT, SIGQUIT or SIGHUP.
#[derive(Clone)]
pub struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    pub fn catch() -> io::Result<QuitSignal> {
        let (flag, signals) = (Arc::<AtomicBool>::default(), consts::TERM_SIGNALS.iter());
        #[cfg(unix)]
        let signals = signals.chain([&consts::SIGHUP].into_iter().filter(|&&signal| !is_ignored(signal)));
        for &signal in signals {
            signal_hook::flag::register(signal, flag.clone())?;
        }
        Ok(QuitSignal(flag))
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Whether the program was started with `signal` ignored, as by `nohup`. Only Linux says so without `unsafe`.
#[cfg(unix)]
fn is_ignored(signal: std::ffi::c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
