//! What a front end plugs in.

use coverdisk_friend::{Files, Network};

use crate::storage::{Storage, describe_setting_aside};

const MAX_FILE: u64 = 4 << 20;

/// A modem. Only text passes to it and from it, so that a browser can fetch it when it is first needed.
#[doc(hidden)]
pub trait Modem {
    /// Carries out a command.
    fn command(&mut self, command: &str, storage: &mut dyn Storage);

    /// Sends and receives what it can without waiting. Gives the report, if that has changed.
    fn poll(&mut self, storage: &mut dyn Storage) -> Option<String>;

    /// The record of a game that has ended, once.
    fn take_record(&mut self) -> Option<String>;

    /// For scripts: waits until something arrives, for a frame's time at most.
    fn wait(&mut self) {}
}

impl<N: Network> Modem for coverdisk_friend::Modem<N> {
    fn command(&mut self, command: &str, storage: &mut dyn Storage) {
        self.command(command, &mut Stored(storage));
    }

    fn poll(&mut self, storage: &mut dyn Storage) -> Option<String> {
        self.poll(&mut Stored(storage))
    }

    fn take_record(&mut self) -> Option<String> {
        self.take_record()
    }

    fn wait(&mut self) {
        self.wait();
    }
}

struct Stored<'a>(&'a mut dyn Storage);

impl Files for Stored<'_> {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        self.0.read(name, MAX_FILE).map_err(|error| error.to_string())
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.write(name, bytes);
    }

    fn flush(&mut self) {
        self.0.flush();
    }

    fn set_aside(&mut self, name: &str, cause: &str) -> Result<String, String> {
        let moved = self.0.set_aside(name);
        let news = describe_setting_aside(&self.0.locate(name), cause, &moved);
        if moved.is_ok() { Ok(news) } else { Err(news) }
    }
}
