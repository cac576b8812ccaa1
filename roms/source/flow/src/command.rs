//! What can be asked of the flow. `commands.rs` lists each for the menus, and runs it.

use coverdisk_rules::Side;

use crate::{Browse, DisplaySwitch, PageCommand, Player, Switch};

/// Something that a menu item, a button or a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Clears the board.
    NewGame,
    /// Clears the board, for the same players.
    Rematch,
    /// Clears the board, and makes a few random moves that leave the game even.
    EvenOpening,
    /// Clears the board, for a game against the opponent that follows the person's rating.
    EvenMatch,
    /// Has this side start the next game.
    Starter(Side),
    /// Makes the move with this code, for those that have no place on the board.
    Play(u16),
    /// Takes back the person's last move, a new game, or a reset of the scores.
    Undo,
    /// Reverses an undo.
    Redo,
    /// Asks for the best move, which comes as [`FlowEvent::Hint`].
    Hint,
    /// Gives the game up, on a person's turn.
    Resign,
    /// Asks for the instructions, as [`FlowEvent::HelpOpened`].
    Help,
    /// Leaves for the disk menu.
    Quit,

    /// Opens the library, as [`FlowEvent::LibraryOpened`].
    Library,
    /// Does something there.
    Browse(Browse),
    /// Has the host put the game on the clipboard.
    Copy,
    /// Has it open the game that is there.
    Paste,

    /// Gives a side to a person or the computer.
    SetPlayer(Side, Player),
    /// Gives a person's side to the computer, or the computer's to a person.
    TogglePlayer(Side),
    /// Says who plays each side.
    SetPlayers([Player; 2]),
    /// Has the players exchange sides.
    SwapPlayers,
    /// Changes the level, and has the computer think again.
    Level(u8),
    /// Changes the level, and lets the computer finish its move.
    LevelAfterThinking(u8),
    /// Goes on to the next time control, or to none.
    NextTimeControl,
    /// Turns a switch on or off.
    Set(Switch, bool),
    /// Turns a switch the other way.
    Toggle(Switch),
    /// Stores the present options for the next run.
    KeepChoices,
    /// Sets every score back to nothing.
    ResetScores,
    /// Adds the scores that were last reset to those since.
    RestoreScores,

    /// Stops play and shows the board a move earlier, with nothing judged.
    LookBack,
    /// Likewise, after this many moves. Play goes on when the last is shown.
    LookAt(usize),
    /// Scrolls the move list down by this many rows.
    ScrollList(isize),

    /// Stops play and starts going over the game.
    Review,
    /// Shows the board under review after this many moves.
    Seek(usize),
    /// Moves the review this many moves on, or as far as it can go.
    Step(isize),
    /// Goes back to the nearest of the [listed moves](GameFlow::listed_moves).
    PreviousListed,
    /// Goes on to the nearest of them.
    NextListed,
    /// Ends any review or study, and plays on from the board that is shown.
    PlayOn,
    /// Goes back to the game as it was left.
    EndReview,

    /// Opens the modem's page: for inviting a friend, or about the game with one.
    Friend,

    /// Opens the coach's contents page.
    Coach,
    /// Steps through the line that proves the [reason](GameFlow::why) that is shown.
    Why,
    /// Has the person try again where they went wrong in this game.
    Retry,
    /// Does something on the page that is open.
    Page(PageCommand),

    /// Starts analysing a copy of the game, or goes back to the game.
    Analyse,
    /// Goes to the next of the lines that have been tried there.
    NextLine,

    /// Starts setting up a position, or starts a game from it.
    SetUp,
    /// Takes every piece off that position.
    ClearBoard,
    /// Gives the move in it to the other side.
    ChangeMover,
}

impl From<PageCommand> for Command {
    fn from(command: PageCommand) -> Command {
        Command::Page(command)
    }
}

impl Command {
    /// Turns a switch of the display's the other way.
    pub const fn toggle(switch: DisplaySwitch) -> Command {
        Command::Toggle(Switch::Display(switch))
    }
}
