//! What the flow tells a cartridge.

use alloc::borrow::Cow;
use core::fmt;

use coverdisk_rules::Position;

use crate::Player;

/// Something that the cartridge should show.
#[derive(Clone, Debug)]
pub enum FlowEvent<P: Position> {
    /// A move was made.
    Moved {
        /// The position that it was made in.
        before: P,
        /// The move.
        mv: P::Move,
        /// Who made it.
        by: Player,
    },
    /// That move, or a resignation, ended the game.
    Ended,
    /// The board changed in some other way: a new game, undo, redo, a resignation, or a step in a review.
    Replaced,
    /// The person opened a record, which is now the game.
    Opened,
    /// Undo or redo has brought back another game.
    GameRestored,
    /// The options have changed, and any hint has gone.
    ChoicesChanged,
    /// A [`DisplaySwitch`](crate::DisplaySwitch) has changed, or the move list has scrolled.
    DisplayChanged,
    /// A line for the person to read.
    Message(Cow<'static, str>),
    /// A clock that counts down shows another second.
    ClockChanged,
    /// What the computer is thinking has changed.
    Thought,
    /// The hint that was asked for.
    Hint(P::Move),
    /// The coach has said [why](crate::GameFlow::why).
    Explained,
    /// The moves' values, or the field, have changed.
    Valued,
    /// The person wants to read the instructions.
    HelpOpened,
    /// The person wants to see the [library](crate::GameFlow::library).
    LibraryOpened,
    /// It has changed, or closed.
    LibraryChanged,
    /// The person wants to see the review.
    ReviewOpened,
    /// The review has judged another move.
    Reviewed,
    /// The coach's [page](crate::GameFlow::sheet) has opened, changed or closed.
    PageChanged,
    /// Something about the game with a friend has changed, other than its moves and clocks.
    FriendChanged,
    /// The modem makes a sound.
    Sounded(Tone),
}

/// A sound of the modem's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Dialling and shaking hands, for about two seconds.
    Dialling,
    /// The friend has joined, spoken or asked for something.
    Ring,
}

/// Why the person's move was not made.
#[derive(Clone, Copy, Debug)]
pub enum Refusal<Illegal> {
    /// It breaks a rule, or the game is over.
    Illegal(Illegal),
    /// The side to move has given up.
    Resigned,
    /// The computer is to move.
    NotYourTurn,
    /// A friend is to move, or the person is only watching.
    FriendsTurn,
    /// The board is showing a review.
    Reviewing,
    /// The game has reached the most moves that can be kept.
    TooLong,
}

impl<Illegal: fmt::Display> fmt::Display for Refusal<Illegal> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::Illegal(rule) => rule.fmt(f),
            Refusal::Resigned => f.write_str("the game is over"),
            Refusal::NotYourTurn => f.write_str("it is the computer's turn"),
            Refusal::FriendsTurn => f.write_str("it is not your turn"),
            Refusal::Reviewing => f.write_str("this is a review"),
            Refusal::TooLong => f.write_str("the game is too long to go on"),
        }
    }
}
