//! What the host's own keys do, and the words for them on the card.

/// What the host's own keys do in any front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextDisplay,
    Mute,
    Screenshot,
    SaveSnapshot,
    LoadSnapshot,
    /// Brings back the game and scores that a snapshot or rewinding displaced.
    UndoLoad,
    /// Starts or stops an animated picture.
    Gif,
    /// Time runs backwards from this until [`Action::StopRewinding`].
    Rewind,
    StopRewinding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Card,
    Keyboard,
    Fullscreen,
    Quit,
    /// Presses the matrix's key with this name.
    Key(&'static str),
    Act(Action),
}

/// A line of the card.
pub struct HostKey {
    /// For a key that is pressed alone, this is the W3C's name for it too.
    pub name: &'static str,
    pub words: &'static str,
    pub command: Command,
}

const fn line(name: &'static str, words: &'static str, command: Command) -> HostKey {
    HostKey { name, words, command }
}

pub const HOST_KEYS: &[HostKey] = &[
    line("F1", "Close this card", Command::Card),
    line("F2", "Display", Command::Act(Action::NextDisplay)),
    line("F3", "Sound", Command::Act(Action::Mute)),
    line("F4", "Keyboard on screen", Command::Keyboard),
    line("F5", "Save a snapshot", Command::Act(Action::SaveSnapshot)),
    line("F6", "Rewind, while held", Command::Act(Action::Rewind)),
    line("F7", "Start or stop a GIF", Command::Act(Action::Gif)),
    line("F8", "The game's menu", Command::Key("menu")),
    line("F9", "Load the snapshot", Command::Act(Action::LoadSnapshot)),
    line("Shift F9", "Undo a load or rewind", Command::Act(Action::UndoLoad)),
    line("F10", "Disk menu", Command::Key("f10")),
    line("F11", "Fullscreen", Command::Fullscreen),
    line("F12", "Screenshot", Command::Act(Action::Screenshot)),
    line("Alt F4", "Switch off", Command::Quit),
];

impl Command {
    /// Whether its line on the card shows what it has done.
    pub fn is_a_setting(self) -> bool {
        matches!(self, Command::Fullscreen | Command::Act(Action::NextDisplay | Action::Mute))
    }
}
