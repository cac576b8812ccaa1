//! What a front end gives the modem.

use std::time::Duration;

/// What a socket has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// It has opened.
    Opened,
    /// It has given a message.
    Received(String),
    /// It has closed, or failed to open, for this reason.
    Closed(String),
}

/// One WebSocket at a time, and the system's time and randomness. Only [`Network::wait`] may wait.
pub trait Network {
    /// Starts opening a socket, in place of any other.
    fn open(&mut self, url: &str);

    /// Sends a message, if the socket is open.
    fn send(&mut self, text: &str);

    /// Closes the socket. Nothing more is heard of it.
    fn close(&mut self);

    /// The oldest thing that the socket has done.
    fn next_event(&mut self) -> Option<Event>;

    /// For scripts: waits until there is an event, for a frame's time at most.
    fn wait(&mut self) {}

    /// The time since any one start.
    fn now(&self) -> Duration;

    /// Fills `bytes` from the system's source of secrets.
    fn random(&mut self, bytes: &mut [u8]);

    /// The address of the page that the person has open, in a browser.
    fn site(&self) -> Option<String> {
        None
    }

    /// Whether [`Network::host`] can work.
    fn can_host(&self) -> bool {
        false
    }

    /// Starts a server in this program, unless it has one, and gives its address.
    fn host(&mut self) -> Result<String, String> {
        Err("Only the program can host a game.".into())
    }
}
