//! All that a server tells of a game. It is sent whole after each change, so nothing can be missed.

use std::ops::Not;

use coverdisk_rules::{Outcome, Side};
use serde::{Deserialize, Serialize};

/// A [`Side`], as the protocol names it. Players change seats for a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// Black, blue, the Swedes or yellow.
    First,
    /// White, red or the Muskovits.
    Second,
}

impl Seat {
    /// Both, in the order of [`Seat::index`].
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// Its place in an array of two.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The side that it plays.
    pub const fn side(self) -> Side {
        Side::BOTH[self.index()]
    }
}

impl From<Side> for Seat {
    fn from(side: Side) -> Seat {
        Seat::BOTH[side.index()]
    }
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        Seat::from(!self.side())
    }
}

/// A game between two people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameState {
    /// 1, and one more for each rematch.
    pub round: u32,
    /// Rises whenever the board changes. A move names it, so that it can't land on another position.
    pub step: u32,
    /// The game line. The server makes forced passes itself.
    pub line: String,
    /// Whose turn it is.
    pub to_move: Seat,
    /// By seat. `None` is a seat that waits for the friend.
    pub players: [Option<Player>; 2],
    /// How many others are connected.
    pub watchers: u32,
    /// `None` in a game with no time limit.
    pub clock: Option<Clock>,
    /// Who offers what, until it is answered or play goes on.
    pub offer: Option<(Seat, Offer)>,
    /// The latest phrase.
    pub said: Option<Said>,
    /// How it ended, once it has.
    pub end: Option<End>,
}

impl GameState {
    /// Whoever has a seat.
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players[seat.index()].as_ref()
    }
}

/// Someone with a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// As they gave it. It may be empty.
    pub name: String,
    /// Whether they are connected.
    pub present: bool,
    /// How many of their acts have been stored. This is the acknowledgement.
    pub acts: u32,
}

/// The time that each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// For the whole game.
    pub seconds: u32,
    /// Seconds that each move adds.
    pub increment: u32,
}

/// Both sides' clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// What they started with.
    pub control: TimeControl,
    /// By seat, when this was sent.
    pub left_ms: [u64; 2],
    /// Whether the mover's is running. It starts once each side has moved.
    pub running: bool,
}

/// What takes both players to agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    /// To end in a draw, which Hex doesn't have.
    Draw,
    /// To take back the asker's last move, and any answer to it.
    TakeBack,
    /// To play again, with sides changed.
    Rematch,
}

/// What can be said, in place of chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`text` gives each")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    BackSoon,
    GoodGame,
    Thanks,
    Goodbye,
}

impl Phrase {
    /// In the order of a menu.
    pub const ALL: [Phrase; 8] = [
        Phrase::Hello,
        Phrase::GoodLuck,
        Phrase::NiceMove,
        Phrase::Oops,
        Phrase::BackSoon,
        Phrase::GoodGame,
        Phrase::Thanks,
        Phrase::Goodbye,
    ];

    /// The words.
    pub const fn text(self) -> &'static str {
        match self {
            Phrase::Hello => "Hello!",
            Phrase::GoodLuck => "Good luck",
            Phrase::NiceMove => "Nice move",
            Phrase::Oops => "Oops!",
            Phrase::BackSoon => "Back soon",
            Phrase::GoodGame => "Good game",
            Phrase::Thanks => "Thanks",
            Phrase::Goodbye => "Goodbye",
        }
    }
}

/// A phrase that was said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    /// How many have been said in this room, so that a repeated one is noticed.
    pub number: u32,
    /// Who said it.
    pub by: Seat,
    /// What they said.
    pub phrase: Phrase,
}

/// The result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    /// `None` in a draw.
    pub winner: Option<Seat>,
    /// What decided it.
    pub by: Ending,
}

impl End {
    /// As the rules give a result.
    pub fn outcome(self) -> Outcome {
        self.winner.map_or(Outcome::Draw, |seat| Outcome::Win(seat.side()))
    }
}

/// What decides a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// The moves.
    Play,
    /// The loser resigned.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// They agreed a draw.
    Agreement,
    /// It is drawn, as a record can hold no more moves.
    Length,
}
