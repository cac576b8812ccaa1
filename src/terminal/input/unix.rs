//! Reading a Unix terminal. crossterm's reader won't do: it loops for ever on a terminal that has gone, and takes
//! some of a terminal's answers for keys.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
};

use super::{Event, sequences::Decoder};

pub struct Source {
    decoder: Decoder,
    last_read: Instant,
    is_resized: Arc<AtomicBool>,
}

impl Source {
    pub fn open() -> io::Result<Source> {
        let is_resized = Arc::<AtomicBool>::default();
        signal_hook::flag::register(signal_hook::consts::SIGWINCH, is_resized.clone())?;
        Ok(Source { decoder: Decoder::default(), last_read: Instant::now(), is_resized })
    }

    pub fn read(&mut self, timeout: Duration) -> Vec<Event> {
        if self.is_resized.swap(false, Ordering::Relaxed) {
            return vec![Event::Resized];
        }
        let (input, timeout, mut bytes) =
            (io::stdin(), Timespec::try_from(timeout).unwrap_or_default(), [0; 4096]);
        let read = match poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&timeout)) {
            Ok(0) => return self.decoder.after_silence(self.last_read.elapsed()).into_iter().collect(),
            ready => ready.and_then(|_| rustix::io::read(&input, &mut bytes)),
        };
        match read {
            Ok(length @ 1..) => {
                self.last_read = Instant::now();
                self.decoder.push(&bytes[..length])
            }
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            Ok(0) | Err(_) => vec![Event::Closed],
        }
    }
}
