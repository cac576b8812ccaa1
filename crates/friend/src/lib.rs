//! Games with a friend: the links, and what a program and a server say to each other.
//!
//! This crate is internal: programs should rely on the protocol in `docs/server.md`, and not on these types.

#![forbid(unsafe_code)]

mod call;
mod link;
mod modem;
mod post;
mod protocol;
mod state;
mod token;

pub use call::{Call, Order, Status};
pub use link::{BadLink, Link, RoomId, Server};
pub use modem::{Event, Files, Modem, Network};
pub use protocol::{
    Act, Cause, Entry, Hello, MAX_MESSAGE_BYTES, MAX_NAME_CHARS, MESSAGES_A_SECOND, Refusal, Reply, Request,
    SOCKET_PATH, Terms, VERSION, clean_name,
};
pub use state::{Clock, End, Ending, GameState, Offer, Phrase, Player, Said, Seat, TimeControl};
pub use token::Token;

/// Whether `text` is meant as a link from a friend, to a server's game or by post, though it may be damaged.
pub fn is_link(text: &str) -> bool {
    Link::is_intended(text) || post::Post::is_intended(text)
}
