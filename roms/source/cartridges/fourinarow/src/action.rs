//! Everything that the person can ask for.

use amiga::viewer::Go;
use coverdisk_flow::Command;
use coverdisk_rules::four::Column;
use coverdisk_sdk::library::GameId;

use crate::trace::TraceStyle;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Something for the game flow to do.
    Command(Command),
    Drop(Column),
    /// Opens the game's window.
    Start,
    /// Asks how many moves, and is also what the answer comes back with.
    UndoMoves,
    About,
    AskToEject,
    ToggleTrace(TraceStyle),
    /// What the slider's stops come back with.
    Slider,
    /// What a game's new name comes back with.
    Name(GameId),
    Tally,
    AskToResetTally,
    Read(Go),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Command(command)
    }
}

impl From<Go> for Action {
    fn from(go: Go) -> Action {
        Action::Read(go)
    }
}
