//! The application's windows, and everything that can be asked of it.

use coverdisk_rules::Side;

use super::options::Setting;

/// A window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named by their titles")]
pub enum Sheet {
    Board,
    Options,
    Scores,
    Review,
    Instructions,
    Disk,
    Palette,
}

/// What an icon or a menu item asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the rest are named by their menu items")]
pub enum Action {
    /// Nothing more than the Wimp does: taking the keyboard, or closing an error box.
    Nothing,
    Open(Sheet),
    Close(Sheet),
    MainMenu,
    BarMenu,
    NewGame,
    /// This side starts the next game.
    Starter(Side),
    /// The move with this code, for those that have no place on the board.
    Play(u16),
    Undo,
    Redo,
    Hint,
    ToggleValues,
    ToggleField,
    Level(u8),
    ResetScores,
    RestoreScores,
    /// A change in the options window, which waits for `ApplyOptions`.
    Set(Setting),
    ApplyOptions,
    SaveOptions,
    /// The review's graph.
    Graph,
    /// Moves the review this many moves on, or as far as it can go.
    Step(isize),
    /// Shows the position after this many moves in the review.
    Visit(usize),
    PlayOn,
    /// Leaves for this cartridge on the disk.
    Run(usize),
    Quit,
}
