//! The keys that the host's commands may be put on: those that no game needs for typing.

use std::{fmt, str::FromStr};

use crate::{
    bindings::{Bindable, Job},
    command::{Action, Command},
};

/// By the W3C's names.
const SPARE_KEYS: [&str; 9] =
    ["Insert", "Delete", "Home", "End", "PageUp", "PageDown", "Pause", "ScrollLock", "PrintScreen"];
const LAST_FUNCTION_KEY: u8 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Function(u8),
    Spare(&'static str),
    /// A capital letter or a digit. It needs Alt.
    Letter(char),
}

/// A key with its modifiers, such as `Shift+F9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    key: Key,
    control: bool,
    alt: bool,
    shift: bool,
}

impl Shortcut {
    /// The key with this W3C name, or why it can't be the host's.
    pub fn new(name: &str, [control, alt, shift]: [bool; 3]) -> Result<Shortcut, &'static str> {
        let number = name.strip_prefix(['F', 'f']).and_then(|number| number.parse().ok());
        let spare = SPARE_KEYS.into_iter().find(|spare| spare.eq_ignore_ascii_case(name));
        let key = match (number, spare, name.parse::<char>()) {
            (Some(4), ..) if alt => return Err("Alt+F4 switches off"),
            (Some(1 | 10), ..) if shift => {
                return Err("Shift+F1 and Shift+F10 are the machine's Help and Menu");
            }
            (Some(number @ 1..=LAST_FUNCTION_KEY), ..) => Key::Function(number),
            (_, Some(spare), _) => Key::Spare(spare),
            (.., Ok(letter)) if letter.is_ascii_alphanumeric() && alt && !control => {
                Key::Letter(letter.to_ascii_uppercase())
            }
            _ => return Err("Use a function key, Alt with a letter, or a spare key such as Insert"),
        };
        Ok(Shortcut { key, control, alt, shift })
    }

    const fn function(number: u8, shift: bool) -> Option<Shortcut> {
        Some(Shortcut { key: Key::Function(number), control: false, alt: false, shift })
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (is_held, name) in [(self.control, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")] {
            f.write_str(if is_held { name } else { "" })?;
        }
        match self.key {
            Key::Function(number) => write!(f, "F{number}"),
            Key::Spare(name) => f.write_str(name),
            Key::Letter(letter) => write!(f, "{letter}"),
        }
    }
}

impl FromStr for Shortcut {
    type Err = String;

    fn from_str(text: &str) -> Result<Shortcut, String> {
        let (mut held, mut name) = ([false; 3], String::new());
        for word in text.split(['+', '-', ' ']) {
            match word.to_ascii_lowercase().as_str() {
                "ctrl" | "control" => held[0] = true,
                "alt" | "option" => held[1] = true,
                "shift" => held[2] = true,
                // So that "Page Up" is PageUp.
                _ => name += word,
            }
        }
        Shortcut::new(&name, held).map_err(|cause| format!("{text:?} can't be used. {cause}"))
    }
}

const fn job(name: &'static str, words: &'static str, meaning: Command, number: u8) -> Job<Shortcut> {
    Job { name, words, meaning, usual: Shortcut::function(number, false) }
}

impl Bindable for Shortcut {
    type Meaning = Command;
    const TABLE: &'static str = "keys";
    const NOUN: &'static str = "key";
    /// In the order of the card.
    const JOBS: &'static [Job<Shortcut>] = &[
        job("card", "Card of keys", Command::Card, 1),
        job("display", "Display", Command::Act(Action::NextDisplay), 2),
        job("sound", "Sound", Command::Act(Action::Mute), 3),
        job("keyboard", "Keyboard on screen", Command::Keyboard, 4),
        job("save", "Save a snapshot", Command::Act(Action::SaveSnapshot), 5),
        job("rewind", "Rewind, while held", Command::Act(Action::Rewind), 6),
        job("gif", "Start or stop a GIF", Command::Act(Action::Gif), 7),
        job("game_menu", "The game's menu", Command::Key("menu"), 8),
        job("load", "Load the snapshot", Command::Act(Action::LoadSnapshot), 9),
        Job {
            name: "undo_load",
            words: "Undo a load or rewind",
            meaning: Command::Act(Action::UndoLoad),
            usual: Shortcut::function(9, true),
        },
        job("disk_menu", "Disk menu", Command::Key("f10"), 10),
        job("fullscreen", "Fullscreen", Command::Fullscreen, 11),
        job("screenshot", "Screenshot", Command::Act(Action::Screenshot), 12),
    ];

    fn command(meaning: Command) -> Option<Command> {
        Some(meaning)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_read_as_people_write_it() {
        for (text, tidy) in [
            ("shift + f9", "Shift+F9"),
            ("Shift-Control-F24", "Ctrl+Shift+F24"),
            ("Option+s", "Alt+S"),
            ("alt f", "Alt+F"),
            (" Page Up ", "PageUp"),
        ] {
            assert_eq!(text.parse::<Shortcut>().unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn keys_that_the_games_and_the_desktop_need_are_refused() {
        for text in
            ["", "s", "Ctrl+Z", "Enter", "Alt+Tab", "Alt+F4", "Shift+F1", "F0", "F25", "Cmd+F5", "Ctrl+Alt+Q"]
        {
            assert!(text.parse::<Shortcut>().is_err(), "{text}");
        }
    }
}
