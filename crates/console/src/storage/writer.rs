//! The thread that writes files.

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
};

use super::files;

/// Only a cartridge that floods the host gets this far ahead of the disk, and what more it files is dropped.
const MAX_NEW_FILES_WAITING: usize = 32;

struct Order {
    path: PathBuf,
    bytes: Vec<u8>,
    /// Whether it is a new numbered file, rather than a replacement.
    is_new: bool,
}

#[derive(Default)]
struct Desk {
    orders: VecDeque<Order>,
    is_manned: bool,
    has_failed: bool,
    /// The first failure, until someone has been told.
    failure: Option<String>,
}

/// Writes files in the order asked. Its thread lives only while there is work.
#[derive(Default)]
pub struct Writer {
    desk: Arc<Mutex<Desk>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn replace(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.submit(Order { path, bytes, is_new: false });
    }

    pub fn create(&mut self, pattern: PathBuf, bytes: Vec<u8>) {
        if lock(&self.desk).orders.len() < MAX_NEW_FILES_WAITING {
            self.submit(Order { path: pattern, bytes, is_new: true });
        }
    }

    fn submit(&mut self, order: Order) {
        let mut desk = lock(&self.desk);
        // Only a file's latest contents matter, so a slow disk can't make the queue grow.
        desk.orders.retain(|earlier| earlier.is_new || earlier.path != order.path);
        desk.orders.push_back(order);
        if !std::mem::replace(&mut desk.is_manned, true) {
            let desk = self.desk.clone();
            self.thread = Some(thread::spawn(move || work(&desk)));
        }
    }

    pub fn flush(&mut self) {
        self.thread.take().map(JoinHandle::join);
    }

    pub fn has_failed(&self) -> bool {
        lock(&self.desk).has_failed
    }

    pub fn take_failure(&mut self) -> Option<String> {
        lock(&self.desk).failure.take()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn work(desk: &Mutex<Desk>) {
    let next_order = || {
        let mut desk = lock(desk);
        desk.is_manned = !desk.orders.is_empty();
        desk.orders.pop_front()
    };
    while let Some(Order { path, bytes, is_new }) = next_order() {
        let written = if is_new {
            files::create_numbered(&path, &bytes).map(drop)
        } else {
            files::replace(&path, &bytes)
        };
        let mut desk = lock(desk);
        if let Err(error) = written
            && !std::mem::replace(&mut desk.has_failed, true)
        {
            desk.failure =
                Some(format!("can't save {}: {error}; play goes on, but may not be kept", path.display()));
        }
    }
}

fn lock(desk: &Mutex<Desk>) -> MutexGuard<'_, Desk> {
    desk.lock().unwrap_or_else(PoisonError::into_inner)
}
