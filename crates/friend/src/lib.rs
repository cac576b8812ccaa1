//! Games with a friend: the links, and what a program and a server say to each other.
//!
//! This crate is internal: programs should rely on the protocol in `docs/server.md`, and not on these types.

#![forbid(unsafe_code)]

mod call;
mod link;
mod protocol;
mod state;
mod token;

pub use call::{Call, Order, Status};
pub use link::{BadLink, Link, RoomId, Server};
pub use protocol::{
    Act, Cause, Entry, Hello, MAX_MESSAGE_BYTES, MAX_NAME_CHARS, MESSAGES_A_SECOND, Refusal, Reply, Request,
    SOCKET_PATH, Terms, VERSION, clean_name,
};
pub use state::{Clock, End, Ending, GameState, Offer, Phrase, Player, Said, Seat, TimeControl};
pub use token::Token;
