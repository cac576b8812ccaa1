//! From a key on the person's keyboard to a chord in the matrix.

use coverdisk_abi::keys::{Key, Keys};
use coverdisk_console::ClipboardCommand;

use crate::command::{Action, Command, HOST_KEYS};

/// The first character beyond the Latin alphabets.
const BEYOND_LATIN: char = '\u{370}';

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
    pub fn meaning(&self, authentic: bool) -> Option<Meaning> {
        if let Some(chord) = self.by_position().filter(|_| authentic) {
            return Some(Meaning::Chord(chord));
        }
        match self.key.parse() {
            Ok(' ') | Err(_) => self.of_named(),
            Ok(character) => self.of_character(character).map(Meaning::Chord),
        }
    }

    /// Ctrl+C and Ctrl+V, or on a Mac the same with Cmd. The other of those two keys, or Shift as well, sends the
    /// chord to the machine.
    pub fn clipboard_command(&self, is_on_a_mac: bool) -> Option<ClipboardCommand> {
        let modifier = if is_on_a_mac { "amiga" } else { "ctrl" };
        let meaning = self.meaning(false).filter(|_| !self.modifiers.shift)?;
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
            "F9" if shift => return Some(Meaning::Host(Command::Act(Action::UndoLoad))),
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
            _ if self.modifiers.meta => return None,
            _ => {
                return HOST_KEYS
                    .iter()
                    .find(|line| line.name == self.key)
                    .map(|line| Meaning::Host(line.command));
            }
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
        let character = match self.by_position().and_then(|keys| keys.iter().next()?.character()) {
            Some(latin) if character >= BEYOND_LATIN && character.is_alphabetic() => latin,
            _ => character,
        };
        let Some(command) = self.command_key() else { return Keys::typing(character) };
        let chord = Keys::typing(character.to_ascii_lowercase())?;
        chord.shifts().is_empty().then(|| chord.with(command))
    }

    /// The Spectrum's key in the same place. SYMBOL SHIFT is on the right, as it was.
    fn by_position(&self) -> Option<Keys> {
        let key = match self.code.as_str() {
            "ShiftLeft" => Key::CAPS,
            "ShiftRight" => Key::SYMBOL,
            "ControlLeft" | "ControlRight" => Key::CTRL,
            "MetaLeft" | "MetaRight" => Key::AMIGA,
            code => Key::named(code.strip_prefix("Key").or(code.strip_prefix("Digit"))?)?,
        };
        Some(key.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Modifiers = Modifiers { shift: false, control: false, alt: false, meta: false };
    const ALT: Modifiers = Modifiers { alt: true, ..NONE };

    fn press(code: &str, key: &str, modifiers: Modifiers) -> Press {
        Press { code: code.into(), key: key.into(), modifiers }
    }

    fn typed(code: &str, key: &str, modifiers: Modifiers) -> Option<Meaning> {
        press(code, key, modifiers).meaning(false)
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
        let with_alt = |code, name| press(code, name, ALT).meaning(false);
        assert_eq!(with_alt("Enter", "Enter"), Some(Meaning::Host(Command::Fullscreen)));
        assert_eq!(with_alt("Tab", "Tab"), None);
    }

    #[test]
    fn authentic_keys_go_by_position() {
        let authentic = |code, legend| press(code, legend, NONE).meaning(true);
        assert_eq!(authentic("KeyQ", "a"), chord("q"));
        assert_eq!(authentic("Digit5", "%"), chord("5"));
        assert_eq!(authentic("ShiftLeft", "Shift"), chord("caps"));
        assert_eq!(authentic("ShiftRight", "Shift"), chord("symbol"));
        assert_eq!(authentic("Backspace", "Backspace"), chord("caps+0"));
    }
}
