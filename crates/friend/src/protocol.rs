//! The messages. Each is one WebSocket text message, in JSON.

use serde::{Deserialize, Serialize};

use crate::{GameState, Offer, Phrase, RoomId, Seat, TimeControl, Token};

/// The protocol's version. Every version starts with `{"hello":{"version":N}}` and has the same `refused`, so that a
/// mismatch can be explained.
pub const VERSION: u32 = 1;
/// Where a server's WebSocket is, below its site.
pub const SOCKET_PATH: &str = "/play";
/// The longest message that a server takes.
pub const MAX_MESSAGE_BYTES: usize = 4096;
/// How many messages a connection may keep sending. Twice as many may come at once.
pub const MESSAGES_A_SECOND: u32 = 25;
/// The longest name.
pub const MAX_NAME_CHARS: usize = 20;

/// What a program sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The first message on a connection.
    Hello(Hello),
    /// Something that a player does.
    Act {
        /// One more than the player's `acts`. An act that is sent again keeps its number, and so is done once.
        number: u32,
        /// What to do.
        act: Act,
    },
    /// Asks for a [`Reply::Pong`], to show that the connection still works.
    Ping,
}

/// Who is calling, and for which room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// [`VERSION`].
    pub version: u32,
    /// The room.
    pub room: RoomId,
    /// What the caller's seat belongs to, or will.
    pub token: Token,
    /// What the caller wants. If the token has a seat there already, all three come back to it.
    pub entry: Entry,
}

/// The ways into a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// Opens a new room, and takes a seat.
    Invite {
        /// The caller's name.
        name: String,
        /// What is to be played.
        terms: Terms,
    },
    /// Takes the free seat, or else watches.
    Join {
        /// The caller's name.
        name: String,
    },
    /// Comes back to a seat, and is refused if the token has none.
    Resume,
}

/// What an invitation is to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The game line to start from, such as `game=hex size=9 swap=on`.
    pub line: String,
    /// The inviter's. `None` is whichever moves first.
    pub seat: Option<Seat>,
    /// `None` for no time limit.
    pub clock: Option<TimeControl>,
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// Makes a move.
    Move {
        /// The [`GameState::step`] that it was chosen at.
        step: u32,
        /// The move, in its game's notation.
        text: String,
    },
    /// Gives up the game.
    Resign,
    /// Asks the other player. If both offer a draw or a rematch, it is agreed.
    Offer(Offer),
    /// Agrees to the other's offer.
    Accept(Offer),
    /// Turns down the other's offer, or withdraws one's own.
    Decline,
    /// Says a phrase.
    Say(Phrase),
}

/// What a server sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// The game as it is stored.
    State {
        /// The seat of whoever is sent this. A watcher has none.
        seat: Option<Seat>,
        /// The game.
        game: GameState,
    },
    /// A request changed nothing.
    Refused(Refusal),
    /// The answer to [`Request::Ping`].
    Pong,
}

/// Why a request changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// For programs.
    pub cause: Cause,
    /// For people.
    pub text: String,
    /// The act that is refused. Without one, the connection is, and it closes.
    pub number: Option<u32>,
}

impl Refusal {
    /// One that names no act.
    pub fn new(cause: Cause, text: impl Into<String>) -> Refusal {
        Refusal { cause, text: text.into(), number: None }
    }
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The move breaks a rule, or the invitation is to no legal game.
    Illegal,
    /// It is the other's turn, or the board has changed since.
    OutOfTurn,
    /// Watchers can't act.
    Watching,
    /// The game's state doesn't allow it, as with accepting what nobody offers.
    NotNow,
    /// The token has no seat in that room.
    WrongToken,
    /// There is no such room, or no longer.
    NoRoom,
    /// The two sides speak different versions.
    Version,
    /// The message is not in the protocol.
    Unreadable,
    /// The message passes [`MAX_MESSAGE_BYTES`].
    TooLarge,
    /// The connection passes [`MESSAGES_A_SECOND`].
    TooFast,
    /// The server takes no more games or watchers.
    Full,
    /// The server can't store anything just now.
    Unavailable,
    /// One from a later version.
    #[serde(other)]
    Other,
}

/// A name as it is shown: on one line, of at most [`MAX_NAME_CHARS`], with nothing that commands a terminal or turns
/// the text around it.
pub fn clean_name(name: &str) -> String {
    one_line(name, MAX_NAME_CHARS)
}

pub(crate) fn one_line(text: &str, max_chars: usize) -> String {
    let is_shown =
        |c: &char| !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.chars().filter(is_shown).take(max_chars).collect::<String>().trim().into()
}

impl Request {
    /// Reads a program's message.
    pub fn read(text: &str) -> Result<Request, Refusal> {
        #[derive(Deserialize)]
        struct AnyHello {
            hello: Versioned,
        }
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        if let Ok(AnyHello { hello: Versioned { version } }) = serde_json::from_str(text)
            && version != VERSION
        {
            let older = if version > VERSION { "the server" } else { "your Coverdisk" };
            let text =
                format!("The server speaks version {VERSION}, and you speak {version}: update {older}.");
            return Err(Refusal::new(Cause::Version, text));
        }
        serde_json::from_str(text).map_err(|error| {
            Refusal::new(Cause::Unreadable, one_line(&format!("That is not a message: {error}"), 160))
        })
    }

    /// The message.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a request has no map, so it can be written")
    }
}

impl Reply {
    /// Reads a server's message.
    pub fn read(text: &str) -> Option<Reply> {
        serde_json::from_str(text).ok()
    }

    /// The message.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a reply has no map, so it can be written")
    }
}
