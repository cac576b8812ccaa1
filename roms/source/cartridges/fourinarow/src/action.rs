//! Everything that the person can ask for.

use amiga::viewer::Go;
use coverdisk_rules::{Side, four::Column};
use coverdisk_table::Player;

use crate::switches::Switch;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Drop(Column),
    /// Opens the game's window.
    Start,
    New,
    /// Asks how many moves, and is also what the answer comes back with.
    Undo,
    About,
    Help,
    Quit,
    AskToEject,

    ChangeSide,
    Seat(Side, Player),
    Set(Switch, bool),
    Level(u8),
    /// What the slider's stops come back with.
    Slider,

    TakeBack,
    Redo,
    Hint,
    Review,
    /// Shows the board under review after this many moves.
    Seek(usize),
    PlayOn,
    Tally,
    AskToResetTally,
    ResetTally,
    RestoreTally,

    Read(Go),
}

impl From<Go> for Action {
    fn from(go: Go) -> Action {
        Action::Read(go)
    }
}
