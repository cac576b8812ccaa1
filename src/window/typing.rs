//! From a key on the person's keyboard to a chord in the matrix.

use coverdisk_abi::keys::{Key, Keys};
use winit::keyboard::{Key as Legend, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use super::command::{Command, HOST_KEYS};

/// The first character beyond the Latin alphabets.
const BEYOND_LATIN: char = '\u{370}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Chord(Keys),
    Host(Command),
}

/// A key that has gone down.
#[derive(Clone, Debug)]
pub struct Press {
    pub place: PhysicalKey,
    /// What it types on the person's layout, with Shift and AltGr allowed for.
    pub legend: Legend,
    pub modifiers: ModifiersState,
}

impl Press {
    pub fn meaning(&self, authentic: bool) -> Option<Meaning> {
        if let Some(chord) = self.by_position().filter(|_| authentic) {
            return Some(Meaning::Chord(chord));
        }
        match &self.legend {
            &Legend::Named(name) => self.of_named(name),
            Legend::Character(text) => self.of_character(text.chars().next()?).map(Meaning::Chord),
            Legend::Dead(_) | Legend::Unidentified(_) => None,
        }
    }

    fn of_named(&self, name: NamedKey) -> Option<Meaning> {
        let (alt, shift) = (self.modifiers.alt_key(), self.modifiers.shift_key());
        let chord = match name {
            NamedKey::Enter if alt => return Some(Meaning::Host(Command::Fullscreen)),
            NamedKey::F4 if alt => return Some(Meaning::Host(Command::Quit)),
            // Alt+Tab and its like are the desktop's.
            _ if alt => return None,
            NamedKey::F1 if shift => "help",
            NamedKey::F10 if shift => "menu",
            NamedKey::Tab if shift => "caps+tab",
            NamedKey::ContextMenu => "menu",
            NamedKey::ArrowLeft => "left",
            NamedKey::ArrowRight => "right",
            NamedKey::ArrowUp => "up",
            NamedKey::ArrowDown => "down",
            NamedKey::Enter => "enter",
            NamedKey::Space => "space",
            NamedKey::Backspace => "backspace",
            NamedKey::Escape => "escape",
            NamedKey::Pause => "break",
            NamedKey::Tab => "tab",
            NamedKey::Home => "home",
            NamedKey::End => "end",
            NamedKey::PageUp => "pageup",
            NamedKey::PageDown => "pagedown",
            NamedKey::Insert => "insert",
            NamedKey::Delete => "delete",
            NamedKey::Help => "help",
            _ if self.modifiers.super_key() => return None,
            _ => {
                return HOST_KEYS
                    .iter()
                    .find(|line| line.key == Some(name))
                    .map(|line| Meaning::Host(line.command));
            }
        };
        let chord = Keys::named(chord)?;
        Some(Meaning::Chord(self.command_key().map_or(chord, |key| chord.with(key))))
    }

    /// The matrix's key for Ctrl or Cmd, if one is held.
    fn command_key(&self) -> Option<Key> {
        match self.modifiers {
            held if held.super_key() => Some(Key::AMIGA),
            // Windows may report AltGr as Ctrl with Alt.
            held if held.control_key() && !held.alt_key() => Some(Key::CTRL),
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
        let PhysicalKey::Code(code) = self.place else { return None };
        let key = match code {
            KeyCode::ShiftLeft => Key::CAPS,
            KeyCode::ShiftRight => Key::SYMBOL,
            KeyCode::ControlLeft | KeyCode::ControlRight => Key::CTRL,
            KeyCode::SuperLeft | KeyCode::SuperRight => Key::AMIGA,
            _ => {
                // The W3C's names for the places, which winit follows, are KeyA to KeyZ and Digit0 to Digit9.
                let name = format!("{code:?}");
                Key::named(name.strip_prefix("Key").or(name.strip_prefix("Digit"))?)?
            }
        };
        Some(key.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: ModifiersState = ModifiersState::empty();

    fn press(code: KeyCode, legend: impl Into<Legend>, modifiers: ModifiersState) -> Press {
        Press { place: code.into(), legend: legend.into(), modifiers }
    }

    fn typed(code: KeyCode, text: &str, modifiers: ModifiersState) -> Option<Meaning> {
        press(code, Legend::Character(text.into()), modifiers).meaning(false)
    }

    fn chord(name: &str) -> Option<Meaning> {
        Some(Meaning::Chord(Keys::named(name).unwrap()))
    }

    #[test]
    fn keys_type_what_is_printed_on_them_on_azerty_qwertz_and_a_russian_keyboard() {
        assert_eq!(typed(KeyCode::KeyQ, "a", NONE), chord("a"));
        assert_eq!(typed(KeyCode::Digit1, "1", ModifiersState::SHIFT), chord("1"));
        assert_eq!(typed(KeyCode::Semicolon, "m", NONE), chord("m"));
        assert_eq!(typed(KeyCode::KeyZ, "y", NONE), chord("y"));
        assert_eq!(typed(KeyCode::KeyY, "н", NONE), chord("y"));
        assert_eq!(typed(KeyCode::Digit2, "é", NONE), None);
    }

    #[test]
    fn altgr_types_its_sign_and_sets_off_no_shortcut() {
        for modifiers in [NONE, ModifiersState::ALT, ModifiersState::CONTROL | ModifiersState::ALT] {
            assert_eq!(typed(KeyCode::KeyQ, "@", modifiers), chord("@"));
            assert_eq!(typed(KeyCode::KeyE, "€", modifiers), None);
        }
    }

    #[test]
    fn ctrl_and_cmd_make_shortcuts_even_with_caps_lock() {
        assert_eq!(typed(KeyCode::KeyN, "N", ModifiersState::CONTROL), chord("ctrl+n"));
        assert_eq!(typed(KeyCode::KeyN, "n", ModifiersState::SUPER), chord("amiga+n"));
    }

    #[test]
    fn alt_enter_is_fullscreen_and_alt_tab_is_left_to_the_desktop() {
        let with_alt = |code, name: NamedKey| press(code, name, ModifiersState::ALT).meaning(false);
        assert_eq!(with_alt(KeyCode::Enter, NamedKey::Enter), Some(Meaning::Host(Command::Fullscreen)));
        assert_eq!(with_alt(KeyCode::Tab, NamedKey::Tab), None);
    }

    #[test]
    fn authentic_keys_go_by_position() {
        let authentic = |code, legend: Legend| press(code, legend, NONE).meaning(true);
        assert_eq!(authentic(KeyCode::KeyQ, Legend::Character("a".into())), chord("q"));
        assert_eq!(authentic(KeyCode::Digit5, Legend::Character("%".into())), chord("5"));
        assert_eq!(authentic(KeyCode::ShiftLeft, NamedKey::Shift.into()), chord("caps"));
        assert_eq!(authentic(KeyCode::ShiftRight, NamedKey::Shift.into()), chord("symbol"));
        assert_eq!(authentic(KeyCode::Backspace, NamedKey::Backspace.into()), chord("caps+0"));
    }
}
