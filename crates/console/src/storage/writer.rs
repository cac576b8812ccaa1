//! The thread that writes files.

use std::{
    collections::{HashMap, VecDeque},
    path::{Path, PathBuf},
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
struct WriteQueue {
    orders: VecDeque<Order>,
    has_thread: bool,
    /// What should be in each file that couldn't be replaced.
    unwritten: HashMap<PathBuf, Vec<u8>>,
    has_failed: bool,
    /// The first failure, until someone has been told.
    failure: Option<String>,
}

/// Writes files in the order asked. Its thread lives only while there is work.
#[derive(Default)]
pub struct Writer {
    queue: Arc<Mutex<WriteQueue>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn replace(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.submit(Order { path, bytes, is_new: false });
    }

    pub fn create(&mut self, pattern: PathBuf, bytes: Vec<u8>) {
        if lock(&self.queue).orders.len() < MAX_NEW_FILES_WAITING {
            self.submit(Order { path: pattern, bytes, is_new: true });
        }
    }

    fn submit(&mut self, order: Order) {
        let mut queue = lock(&self.queue);
        // Only a file's latest contents matter, so a slow disk can't make the queue grow.
        queue.orders.retain(|earlier| earlier.is_new || earlier.path != order.path);
        queue.orders.push_back(order);
        if !std::mem::replace(&mut queue.has_thread, true) {
            let queue = self.queue.clone();
            self.thread = Some(thread::spawn(move || work(&queue)));
        }
    }

    pub fn flush(&mut self) {
        self.thread.take().map(JoinHandle::join);
    }

    /// Waits for the queue, and gives what should be in each file that couldn't be replaced.
    pub fn unwritten(&mut self) -> HashMap<PathBuf, Vec<u8>> {
        self.flush();
        lock(&self.queue).unwritten.clone()
    }

    /// Waits for the queue, drops what couldn't be written to a file, and says whether there was any.
    pub fn forget(&mut self, path: &Path) -> bool {
        self.flush();
        lock(&self.queue).unwritten.remove(path).is_some()
    }

    pub fn take_failure(&mut self) -> Option<String> {
        lock(&self.queue).failure.take()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn work(queue: &Mutex<WriteQueue>) {
    let next_order = || {
        let mut queue = lock(queue);
        queue.has_thread = !queue.orders.is_empty();
        queue.orders.pop_front()
    };
    while let Some(Order { path, bytes, is_new }) = next_order() {
        let written = if is_new {
            files::create_numbered(&path, &bytes).map(drop)
        } else {
            files::replace(&path, &bytes)
        };
        let mut queue = lock(queue);
        queue.unwritten.remove(&path);
        if written.is_err() && !is_new {
            queue.unwritten.insert(path.clone(), bytes);
        }
        if let Err(error) = written
            && !std::mem::replace(&mut queue.has_failed, true)
        {
            queue.failure =
                Some(format!("can't save {}: {error}; play goes on, but may not be kept", path.display()));
        }
    }
}

fn lock(queue: &Mutex<WriteQueue>) -> MutexGuard<'_, WriteQueue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
