//! The application's windows, and everything that can be asked of it.

use coverdisk_flow::{Command, Player};
use coverdisk_rules::Side;

/// A window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named by their titles")]
pub enum WindowId {
    Board,
    Options,
    Scores,
    Review,
    Moves,
    Coach,
    /// The pane with a reason, or with what may follow a game.
    Advice,
    Instructions,
    Library,
    /// The box that renames a game in the library.
    Name,
    Disk,
    Palette,
    /// The Task Manager.
    Tasks,
    Info,
}

/// What an icon or a menu item asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the rest are named by their menu items")]
pub enum Action {
    /// Nothing more than the Wimp does: taking the keyboard, or closing an error box.
    Nothing,
    /// Something for the game flow to do.
    Command(Command),
    Open(WindowId),
    Close(WindowId),
    MainMenu,
    /// An item of the icon bar's menu, by its place there, chosen in the Task Manager.
    BarItem(usize),
    /// A change in the options window, which waits for `ApplyOptions`.
    Set(Setting),
    ApplyOptions,
    ApplyName,
    /// The review's graph.
    Graph,
    /// Leaves for this cartridge on the disk.
    Run(usize),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Command(command)
    }
}

/// One change that can be made in the options window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Player(Side, Player),
    Level(u8),
    Wait,
    /// One of the game's own controls, by its number.
    Rules(u8),
}
