//! What the host's own keys do, and the words for them on the card.

use winit::keyboard::NamedKey;

use crate::live::Action;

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
    pub key: Option<NamedKey>,
    pub name: &'static str,
    pub words: &'static str,
    pub command: Command,
}

const fn line(key: NamedKey, name: &'static str, words: &'static str, command: Command) -> HostKey {
    HostKey { key: Some(key), name, words, command }
}

pub const HOST_KEYS: &[HostKey] = &[
    line(NamedKey::F1, "F1", "Close this card", Command::Card),
    line(NamedKey::F2, "F2", "Display", Command::Act(Action::NextDisplay)),
    line(NamedKey::F3, "F3", "Sound", Command::Act(Action::Mute)),
    line(NamedKey::F4, "F4", "Keyboard on screen", Command::Keyboard),
    line(NamedKey::F5, "F5", "Save a snapshot", Command::Act(Action::SaveSnapshot)),
    line(NamedKey::F6, "F6", "Rewind, while held", Command::Act(Action::Rewind)),
    line(NamedKey::F7, "F7", "Start or stop a GIF", Command::Act(Action::Film)),
    line(NamedKey::F8, "F8", "The game's menu", Command::Key("menu")),
    line(NamedKey::F9, "F9", "Load the snapshot", Command::Act(Action::LoadSnapshot)),
    line(NamedKey::F10, "F10", "Disk menu", Command::Key("f10")),
    line(NamedKey::F11, "F11", "Fullscreen", Command::Fullscreen),
    line(NamedKey::F12, "F12", "Screenshot", Command::Act(Action::Screenshot)),
    HostKey { key: None, name: "Alt F4", words: "Switch off", command: Command::Quit },
];

impl Command {
    /// Whether its line on the card shows what it has done.
    pub fn is_a_setting(self) -> bool {
        matches!(self, Command::Fullscreen | Command::Act(Action::NextDisplay | Action::Mute))
    }
}
