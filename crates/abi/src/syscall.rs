//! The calls that `ecall` makes: the number in `a7`, arguments from `a0`, and the result in `a0`.
//! None waits, and none takes a path. A bad argument is a fault.

use bytemuck::{Pod, Zeroable};

pub use crate::compat::Syscall;

/// The result that means "there is none".
pub const NONE: u32 = u32::MAX;
/// The most bytes in a game line or move list.
pub const MAX_LINE: u32 = 32 * 1024;

crate::numbered! {
    /// What a cartridge can ask of the host.
    #[non_exhaustive]
    SyscallId {
        /// Leaves for the disk menu.
        Quit = 1,
        /// `(text, length)`: stops with this message on the fault screen.
        Panic = 2,
        /// `(name, length, buffer, capacity)`: copies what fits of an option's value; gives its length or `NONE`.
        ReadOption = 3,
        /// `(labels, count)`: says what is on the screen.
        ShowLabels = 4,
        /// `(text, length)`: says what moves have been made, as a plain move list.
        ShowMoves = 5,
        /// `(buffer, capacity)`: takes the game line that the person opened, if it fits; gives its length or `NONE`.
        TakeRecord = 6,
        /// `(text, length)`: files a finished game's line among the person's records.
        FileRecord = 7,
        /// `(index, header)`: copies the header of a cartridge on the disk; gives 0 or `NONE`.
        ReadCartridge = 8,
        /// `(index, demo)`: leaves for that cartridge, with the option `demo` on unless `demo` is 0.
        StartCartridge = 9,
        /// `(request)`: starts a search; gives its handle, or `NONE` when too many are open.
        StartSearch = 16,
        /// `(handle, progress)`: copies what the search has found.
        PollSearch = 17,
        /// `(handle)`: cancels the search if it is running, and frees the handle.
        EndSearch = 18,
        /// `(handle, buffer, capacity)`: copies the move values as last polled; gives how many there are.
        ReadMoveValues = 19,
        /// `(handle, index, step)`: copies a step of the trace as last polled; gives 0 or `NONE`.
        ReadTrace = 20,
        /// `(request, milliseconds)`: as `StartSearch`, with a time limit or
        /// [none](crate::search::NO_TIME_LIMIT).
        StartTimedSearch = 21,
        /// `(filing)`: as `FileRecord`, with the players and their times.
        FileGame = 32,
        /// `(request, buffer, capacity)`: copies what fits of the [library's](crate::library) reply; gives its length,
        /// with [`REFUSED`](crate::library::REFUSED) set if nothing was done.
        UseLibrary = 33,
        /// `(request, status, buffer, capacity)`: copies the next piece of the [coach's](crate::coach) answer; gives
        /// its length.
        AskCoach = 40,
        /// `(ticket)`: cancels that question if the coach is still at work on it, and forgets it.
        EndCoach = 41,
        /// `(text, length)`: gives the [modem](crate::modem) a command.
        CommandModem = 48,
        /// `(stamp, buffer, capacity)`: copies what fits of the modem's stamp and report; gives their length, or
        /// `NONE` if there is no later report than the one with this stamp.
        ReadModem = 49,
    }
}

impl SyscallId {
    /// The first version of the hardware that has it.
    pub const fn hardware(self) -> u16 {
        match self {
            SyscallId::StartTimedSearch | SyscallId::FileGame | SyscallId::UseLibrary => 2,
            SyscallId::AskCoach | SyscallId::EndCoach => 3,
            SyscallId::CommandModem | SyscallId::ReadModem => 3,
            _ => 1,
        }
    }
}

/// UTF-8 in the cartridge's memory.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Text {
    /// Its first byte.
    pub address: u32,
    /// Bytes.
    pub length: u32,
}

/// The names of the options that the host may set. A switch's value is `on` or `off`.
pub mod option {
    /// The level asked for: a number, `max`, or `even` for Even match.
    pub const LEVEL: &str = "level";
    /// The size of board asked for.
    pub const SIZE: &str = "size";
    /// The rule set asked for.
    pub const RULES: &str = "rules";
    /// Off to skip loading screens.
    pub const LOADING: &str = "loading";
    /// Off to have the computer move as soon as it can.
    pub const PACE: &str = "pace";
    /// Off when nothing may flash.
    pub const FLASHING: &str = "flashing";
    /// On when keys and buttons should do just what the original machine's did.
    pub const AUTHENTIC: &str = "authentic";
    /// On when the game should play itself. Nothing is stored, and any key or click leaves.
    pub const DEMO: &str = "demo";
    /// On after a fault at start-up, once the host has kept a copy of the store: read only the scores, and save afresh.
    pub const RECOVER: &str = "recover";
    /// What the record that was offered last is for: `study`, `review`, or `list` when it is the first of a file of
    /// many. Without this, play goes on from it.
    pub const OPENED: &str = "opened";
    /// On in a terminal, where the host has no help card and no full screen.
    pub const TERMINAL: &str = "terminal";
    /// On in the libretro core, whose front end keeps the function keys, and names the buttons of a RetroPad.
    pub const RETROPAD: &str = "retropad";
}
