//! All that the flow needs of the machine. A cartridge's host makes syscalls, and a test's only keeps notes.

use alloc::{boxed::Box, string::String, vec::Vec};

use coverdisk_abi::{
    coach::Status,
    library::{Action, Entry, GameId, Page, Source},
    search::{MoveValue, Progress, Purpose, TraceStep},
};

/// The machine, as the flow sees it.
pub trait Host {
    /// The value of one of the [options](coverdisk_abi::syscall::option), if it is set.
    fn option(&self, name: &str) -> Option<String>;

    /// Frames since power-on.
    fn frame(&self) -> u32;

    /// A number to seed randomness with.
    fn seed(&self) -> u32;

    /// What was last saved: nothing, the first time.
    fn load(&self) -> String;

    /// Keeps `text` for the next run.
    fn save(&self, text: &str);

    /// The game line of a record that the person has opened since the last call.
    fn take_record(&self) -> Option<String>;

    /// Files a game line, with the seconds that each side spent and the level that played it, or 0 for a person.
    fn file_game(&self, line: &str, seconds: [u32; 2], levels: [u32; 2]);

    /// Up to `count` games from place `first` in a list, or why the host refuses.
    fn list_games(&self, source: Source, first: u32, count: u16) -> Result<(Page, Vec<Entry>), String>;

    /// Asks for anything else of the library. Either way it gives what to tell the person, which may be nothing.
    fn use_library(&self, action: Action, source: Source, game: GameId, text: &str)
    -> Result<String, String>;

    /// Says what moves have been made, as a plain move list.
    fn show_moves(&self, list: &str);

    /// Starts an engine on a question.
    fn start_search(&self, question: Question, purpose: Purpose) -> Box<dyn Search>;

    /// Starts an engine on finding a move to play within a time limit.
    fn start_timed_search(&self, question: Question, milliseconds: u32) -> Box<dyn Search>;

    /// Starts an engine on valuing every move, and leaves it to find better values until it is dropped.
    fn start_open_analysis(&self, question: Question) -> Box<dyn Search>;

    /// Makes ready a question for the coach, who hears it at the first poll.
    fn ask_coach(&self, question: String) -> Box<dyn CoachQuestion>;

    /// Gives the modem a command, which it carries out before the next frame.
    fn command_modem(&self, command: &str);

    /// The modem's report, unless it is the one with this `stamp`, which is brought up to date.
    fn read_modem(&self, stamp: &mut u32) -> Option<String>;

    /// Leaves for the disk menu.
    fn quit(&self);
}

/// What an engine needs to know to answer a question about a game.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// The game so far, as a game line.
    pub line: &'a str,
    /// The computer's strength.
    pub level: u8,
    /// Bits from [`switch`](coverdisk_abi::search::switch).
    pub switches: u16,
    /// Decides every choice made at random.
    pub seed: u32,
}

/// An engine at work. Dropping it cancels it.
pub trait Search {
    /// What it has found so far.
    fn poll(&self) -> Progress;

    /// The value of each move that has one, as of the last poll.
    fn move_values(&self) -> Vec<MoveValue>;

    /// A step of the trace, as of the last poll.
    fn trace(&self, index: u32) -> Option<TraceStep>;
}

/// A question for the coach. Dropping it cancels it.
pub trait CoachQuestion {
    /// Adds the next piece of the answer to `answer`, having emptied that if the answer has started again.
    fn poll(&self, answer: &mut Vec<u8>) -> Status;
}
