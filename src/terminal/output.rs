//! Writing to the terminal from a thread of its own. A write blocks for as long as the terminal doesn't read, as over
//! a dead connection, and the program must still hear a signal then.

use std::{
    io::{self, Write},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    thread,
    time::Duration,
};

pub struct Output {
    queue: Sender<Vec<u8>>,
    written: Receiver<()>,
    waiting: usize,
}

impl Output {
    pub fn start() -> Output {
        let ((queue, queued), (report, written)) = (channel::<Vec<u8>>(), channel());
        thread::spawn(move || {
            for bytes in queued {
                let mut terminal = io::stdout().lock();
                if terminal.write_all(&bytes).and_then(|()| terminal.flush()).is_err()
                    || report.send(()).is_err()
                {
                    break;
                }
            }
        });
        Output { queue, written, waiting: 0 }
    }

    pub fn send(&mut self, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            self.waiting += 1;
            // `wait` reports a terminal that has gone.
            let _ = self.queue.send(bytes);
        }
    }

    /// Waits for all that was sent to be written, giving each part `patience`.
    pub fn wait(&mut self, patience: Duration) -> Progress {
        while self.waiting > 0 {
            match self.written.recv_timeout(patience) {
                Ok(()) => self.waiting -= 1,
                Err(RecvTimeoutError::Timeout) => return Progress::Writing,
                Err(RecvTimeoutError::Disconnected) => return Progress::Closed,
            }
        }
        Progress::Written
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Written,
    Writing,
    /// The terminal has gone.
    Closed,
}
