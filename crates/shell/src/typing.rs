//! From a key on the person's keyboard to a chord in the matrix.

use coverdisk_abi::{
    keys::{Key, Keys},
    video::Mode,
};
use coverdisk_console::ClipboardCommand;

use crate::{bindings::Bindings, command::Command, shortcut::Shortcut};

/// The first character beyond the Latin alphabets.
const BEYOND_LATIN: char = '\u{370}';

/// The signs' keys on the Archimedes and the Amiga: each one's place, and what it types alone and with Shift.
const SIGN_KEYS: [(&str, char, char); 21] = [
    ("Backquote", '`', '~'),
    ("Digit1", '1', '!'),
    ("Digit2", '2', '@'),
    ("Digit3", '3', '#'),
    ("Digit4", '4', '$'),
    ("Digit5", '5', '%'),
    ("Digit6", '6', '^'),
    ("Digit7", '7', '&'),
    ("Digit8", '8', '*'),
    ("Digit9", '9', '('),
    ("Digit0", '0', ')'),
    ("Minus", '-', '_'),
    ("Equal", '=', '+'),
    ("BracketLeft", '[', '{'),
    ("BracketRight", ']', '}'),
    ("Backslash", '\\', '|'),
    ("Semicolon", ';', ':'),
    ("Quote", '\'', '"'),
    ("Comma", ',', '<'),
    ("Period", '.', '>'),
    ("Slash", '/', '?'),
];

/// What a key of the Archimedes or the Amiga types with Shift.
pub fn shifted(plain: char) -> char {
    SIGN_KEYS.iter().find(|key| key.1 == plain).map_or(plain.to_ascii_uppercase(), |key| key.2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Chord(Keys),
    Host(Command),
}

/// The modifier keys that are held. `meta` is Cmd, or the Windows key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub control: bool,
    pub alt: bool,
    pub meta: bool,
}

/// A key that has gone down, in the terms of the W3C's `KeyboardEvent`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Press {
    /// Its place, such as `KeyQ`.
    pub code: String,
    /// What it types on the person's layout, with Shift and AltGr allowed for, or a name such as `ArrowUp`.
    pub key: String,
    pub modifiers: Modifiers,
}

impl Press {
    /// With the usual shortcuts, and with keys typing what is printed on them.
    pub fn usual_meaning(&self) -> Option<Meaning> {
        self.meaning(&Bindings::default(), None)
    }

    /// With `positions`, a key is the one in the same place on that machine's keyboard.
    pub fn meaning(&self, keys: &Bindings<Shortcut>, positions: Option<Mode>) -> Option<Meaning> {
        let bound = |press: &Press| keys.meaning_of(press.shortcut().ok()?).map(Meaning::Host);
        let placed = || positions.and_then(|machine| self.by_position(machine)).map(Meaning::Chord);
        // A function key that has no job with Ctrl or Shift does its own.
        let without_modifiers = || {
            let plainer = |shift| Modifiers { control: false, shift, ..self.modifiers };
            let mut presses = [self.modifiers.shift, false].into_iter();
            presses.find_map(|shift| bound(&Press { modifiers: plainer(shift), ..self.clone() }))
        };
        (self.fixed_command().map(Meaning::Host))
            .or_else(|| bound(self))
            .or_else(placed)
            .or_else(|| self.as_printed())
            .or_else(without_modifiers)
    }

    /// It as a key for one of the host's commands, or why it can't be one.
    pub fn shortcut(&self) -> Result<Shortcut, &'static str> {
        let Modifiers { shift, control, alt, meta } = self.modifiers;
        if meta {
            return Err("Cmd is the Amiga key");
        }
        // On a Mac, Option and S type a letter of their own.
        let is_exotic = !self.key.is_ascii() || self.key == "Dead" || self.key == "Unidentified";
        let name = self.letter_in_place().filter(|_| is_exotic).unwrap_or(&self.key);
        Shortcut::new(name, [control, alt, shift])
    }

    pub fn is_a_modifier(&self) -> bool {
        ["Shift", "Control", "Alt", "AltGraph", "Meta", "Super", "CapsLock", "Fn"]
            .contains(&self.key.as_str())
    }

    /// These need no function key and can't be moved, so the set-up screen is always in reach.
    fn fixed_command(&self) -> Option<Command> {
        self.command_key()?;
        match self.key.as_str() {
            "," => Some(Command::SetUp),
            "/" => Some(Command::Card),
            // Such as a Russian keyboard, which has a letter there.
            key if self.code == "Comma" && key.chars().all(|it| it >= BEYOND_LATIN) => Some(Command::SetUp),
            _ => None,
        }
    }

    fn as_printed(&self) -> Option<Meaning> {
        match self.key.parse() {
            Ok(' ') | Err(_) => self.of_named(),
            Ok(character) => self.of_character(character).map(Meaning::Chord),
        }
    }

    /// Ctrl+C and Ctrl+V, or on a Mac the same with Cmd. The other of those two keys, or Shift as well, sends the
    /// chord to the machine.
    pub fn clipboard_command(&self, is_on_a_mac: bool) -> Option<ClipboardCommand> {
        let modifier = if is_on_a_mac { "amiga" } else { "ctrl" };
        let meaning = self.as_printed().filter(|_| !self.modifiers.shift)?;
        let is = |letter| Keys::named(&format!("{modifier}+{letter}")).map(Meaning::Chord) == Some(meaning);
        is('c').then_some(ClipboardCommand::Copy).or(is('v').then_some(ClipboardCommand::Paste))
    }

    fn of_named(&self) -> Option<Meaning> {
        let Modifiers { alt, shift, .. } = self.modifiers;
        let chord = match self.key.as_str() {
            "Enter" if alt => return Some(Meaning::Host(Command::Fullscreen)),
            "F4" if alt => return Some(Meaning::Host(Command::Quit)),
            // Alt+Tab and its like are the desktop's.
            _ if alt => return None,
            "F1" if shift => "help",
            "F10" if shift => "menu",
            "Tab" if shift => "caps+tab",
            "ContextMenu" => "menu",
            "ArrowLeft" => "left",
            "ArrowRight" => "right",
            "ArrowUp" => "up",
            "ArrowDown" => "down",
            "Enter" => "enter",
            " " => "space",
            "Backspace" => "backspace",
            "Escape" => "escape",
            "Pause" => "break",
            "Tab" => "tab",
            "Home" => "home",
            "End" => "end",
            "PageUp" => "pageup",
            "PageDown" => "pagedown",
            "Insert" => "insert",
            "Delete" => "delete",
            "Help" => "help",
            _ => return None,
        };
        let chord = Keys::named(chord)?;
        Some(Meaning::Chord(self.command_key().map_or(chord, |key| chord.with(key))))
    }

    /// The matrix's key for Ctrl or Cmd, if one is held.
    fn command_key(&self) -> Option<Key> {
        match self.modifiers {
            held if held.meta => Some(Key::AMIGA),
            // Windows may report AltGr as Ctrl with Alt.
            held if held.control && !held.alt => Some(Key::CTRL),
            _ => None,
        }
    }

    fn of_character(&self, character: char) -> Option<Keys> {
        // The matrix has no Greek or Cyrillic, but such keyboards have the Latin letters printed on them too.
        let character = match self.plain_in_place() {
            Some(latin) if character >= BEYOND_LATIN && character.is_alphabetic() => latin,
            _ => character,
        };
        let Some(command) = self.command_key() else { return Keys::typing(character) };
        let chord = Keys::typing(character.to_ascii_lowercase())?;
        chord.shifts().is_empty().then(|| chord.with(command))
    }

    fn letter_in_place(&self) -> Option<&str> {
        self.code.strip_prefix("Key").or(self.code.strip_prefix("Digit"))
    }

    /// The small letter or the digit that QWERTY has in this place.
    fn plain_in_place(&self) -> Option<char> {
        self.letter_in_place()?.parse().ok().map(|letter: char| letter.to_ascii_lowercase())
    }

    fn by_position(&self, machine: Mode) -> Option<Keys> {
        let character = match (self.code.as_str(), machine) {
            ("ControlLeft" | "ControlRight", _) => return Some(Key::CTRL.into()),
            ("MetaLeft" | "MetaRight", _) => return Some(Key::AMIGA.into()),
            ("ShiftLeft", Mode::Spectrum) => return Some(Key::CAPS.into()),
            ("ShiftRight", Mode::Spectrum) => return Some(Key::SYMBOL.into()),
            (_, Mode::Spectrum) => return Keys::typing(self.plain_in_place()?),
            // The extra key of a European or Japanese keyboard stands for the one beside Backspace.
            ("IntlBackslash" | "IntlYen", Mode::Archimedes) => '£',
            ("IntlBackslash" | "IntlYen", Mode::Amiga) => '\\',
            (code, _) => {
                self.plain_in_place().or(SIGN_KEYS.iter().find(|key| key.0 == code).map(|key| key.1))?
            }
        };
        Keys::typing(if self.modifiers.shift { shifted(character) } else { character })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::Action;

    const NONE: Modifiers = Modifiers { shift: false, control: false, alt: false, meta: false };
    const ALT: Modifiers = Modifiers { alt: true, ..NONE };

    fn press(code: &str, key: &str, modifiers: Modifiers) -> Press {
        Press { code: code.into(), key: key.into(), modifiers }
    }

    fn typed(code: &str, key: &str, modifiers: Modifiers) -> Option<Meaning> {
        press(code, key, modifiers).usual_meaning()
    }

    fn chord(name: &str) -> Option<Meaning> {
        Some(Meaning::Chord(Keys::named(name).unwrap()))
    }

    #[test]
    fn keys_type_what_is_printed_on_them_on_azerty_qwertz_and_a_russian_keyboard() {
        assert_eq!(typed("KeyQ", "a", NONE), chord("a"));
        assert_eq!(typed("Digit1", "1", Modifiers { shift: true, ..NONE }), chord("1"));
        assert_eq!(typed("Semicolon", "m", NONE), chord("m"));
        assert_eq!(typed("KeyZ", "y", NONE), chord("y"));
        assert_eq!(typed("KeyY", "н", NONE), chord("y"));
        assert_eq!(typed("Digit2", "é", NONE), None);
    }

    #[test]
    fn altgr_types_its_sign_and_sets_off_no_shortcut() {
        for modifiers in [NONE, ALT, Modifiers { control: true, ..ALT }] {
            assert_eq!(typed("KeyQ", "@", modifiers), chord("@"));
            assert_eq!(typed("KeyE", "€", modifiers), None);
        }
    }

    #[test]
    fn ctrl_and_cmd_make_shortcuts_even_with_caps_lock() {
        assert_eq!(typed("KeyN", "N", Modifiers { control: true, ..NONE }), chord("ctrl+n"));
        assert_eq!(typed("KeyN", "n", Modifiers { meta: true, ..NONE }), chord("amiga+n"));
    }

    #[test]
    fn the_clipboard_has_ctrl_or_on_a_mac_cmd_and_leaves_the_other_to_the_machine() {
        let (control, meta) = (Modifiers { control: true, ..NONE }, Modifiers { meta: true, ..NONE });
        let on_each = |press: Press| [false, true].map(|is_on_a_mac| press.clipboard_command(is_on_a_mac));
        assert_eq!(on_each(press("KeyC", "c", control)), [Some(ClipboardCommand::Copy), None]);
        assert_eq!(on_each(press("KeyV", "м", meta)), [None, Some(ClipboardCommand::Paste)]);
        assert_eq!(on_each(press("KeyV", "V", Modifiers { shift: true, ..control })), [None, None]);
    }

    #[test]
    fn alt_enter_is_fullscreen_and_alt_tab_is_left_to_the_desktop() {
        let with_alt = |code, name| press(code, name, ALT).usual_meaning();
        assert_eq!(with_alt("Enter", "Enter"), Some(Meaning::Host(Command::Fullscreen)));
        assert_eq!(with_alt("Tab", "Tab"), None);
    }

    #[test]
    fn authentic_keys_go_by_position() {
        let authentic =
            |code, legend| press(code, legend, NONE).meaning(&Bindings::default(), Some(Mode::Spectrum));
        assert_eq!(authentic("KeyQ", "a"), chord("q"));
        assert_eq!(authentic("Digit5", "%"), chord("5"));
        assert_eq!(authentic("ShiftLeft", "Shift"), chord("caps"));
        assert_eq!(authentic("ShiftRight", "Shift"), chord("symbol"));
        assert_eq!(authentic("Backspace", "Backspace"), chord("caps+0"));
    }

    #[test]
    fn the_desktops_keys_go_by_their_own_positions() {
        for machine in [Mode::Archimedes, Mode::Amiga] {
            let authentic = |code, legend, shift| {
                press(code, legend, Modifiers { shift, ..NONE }).meaning(&Bindings::default(), Some(machine))
            };
            assert_eq!(authentic("KeyQ", "A", true), chord("caps+q"));
            assert_eq!(authentic("Digit5", "5", true), chord("%"));
            assert_eq!(authentic("Semicolon", "m", false), chord(";"));
            assert_eq!(authentic("ShiftRight", "Shift", true), None);
            assert_eq!(
                authentic("IntlBackslash", "<", false),
                chord(if machine == Mode::Amiga { "\\" } else { "£" })
            );
        }
    }

    #[test]
    fn a_function_key_does_its_job_with_a_modifier_that_has_none() {
        let act = |action| Some(Meaning::Host(Command::Act(action)));
        let (shift, both) =
            (Modifiers { shift: true, ..NONE }, Modifiers { shift: true, control: true, ..NONE });
        assert_eq!(typed("F5", "F5", both), act(Action::SaveSnapshot));
        assert_eq!(typed("F9", "F9", both), act(Action::UndoLoad));
        assert_eq!(typed("F1", "F1", shift), chord("help"));
        assert_eq!(typed("F5", "F5", ALT), None);
    }

    #[test]
    fn a_command_can_be_moved_to_alt_and_a_letter_even_on_a_mac() {
        let mut keys = Bindings::default();
        keys.assign(0, "Alt+S".parse().ok());
        for legend in ["s", "ß"] {
            assert_eq!(press("KeyS", legend, ALT).meaning(&keys, None), Some(Meaning::Host(Command::Card)));
        }
        assert_eq!(press("F1", "F1", NONE).meaning(&keys, None), None);
    }
}
