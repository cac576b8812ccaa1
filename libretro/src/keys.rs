//! libretro's keys, by the W3C's names for them, which the shell takes.

use std::ffi::c_uint;

use coverdisk_shell::typing::{Modifiers, Press};

use crate::api::modifier;

const F1: c_uint = 282;
const KEYPAD_0: c_uint = 256;

/// The keys that type nothing: libretro's number, the place, and the legend.
const NAMED: [(c_uint, &str, &str); 28] = [
    (8, "Backspace", "Backspace"),
    (9, "Tab", "Tab"),
    (13, "Enter", "Enter"),
    (19, "Pause", "Pause"),
    (27, "Escape", "Escape"),
    (32, "Space", " "),
    (127, "Delete", "Delete"),
    (271, "NumpadEnter", "Enter"),
    (273, "ArrowUp", "ArrowUp"),
    (274, "ArrowDown", "ArrowDown"),
    (275, "ArrowRight", "ArrowRight"),
    (276, "ArrowLeft", "ArrowLeft"),
    (277, "Insert", "Insert"),
    (278, "Home", "Home"),
    (279, "End", "End"),
    (280, "PageUp", "PageUp"),
    (281, "PageDown", "PageDown"),
    (303, "ShiftRight", "Shift"),
    (304, "ShiftLeft", "Shift"),
    (305, "ControlRight", "Control"),
    (306, "ControlLeft", "Control"),
    (307, "AltRight", "Alt"),
    (308, "AltLeft", "Alt"),
    (309, "MetaRight", "Meta"),
    (310, "MetaLeft", "Meta"),
    (311, "MetaLeft", "Meta"),
    (315, "Help", "Help"),
    (319, "ContextMenu", "ContextMenu"),
];

/// The signs' keys on an American keyboard, and what they type with Shift.
const SIGNS: [(char, &str, char); 11] = [
    ('`', "Backquote", '~'),
    ('-', "Minus", '_'),
    ('=', "Equal", '+'),
    ('[', "BracketLeft", '{'),
    (']', "BracketRight", '}'),
    ('\\', "Backslash", '|'),
    (';', "Semicolon", ':'),
    ('\'', "Quote", '"'),
    (',', "Comma", '<'),
    ('.', "Period", '>'),
    ('/', "Slash", '?'),
];
const SHIFTED_DIGITS: &[u8; 10] = b")!@#$%^&*(";

/// A key, unless it is one that the machine has no use for. Many of RetroArch's drivers give no `character`, and
/// then the keyboard is taken to be American, as libretro's numbers are.
pub fn press(keycode: c_uint, character: u32, held: u16) -> Option<Press> {
    let [shift, control, alt, meta] =
        [modifier::SHIFT, modifier::CONTROL, modifier::ALT, modifier::META].map(|bit| held & bit != 0);
    let (code, key) = match NAMED.iter().find(|&&(number, ..)| number == keycode) {
        Some(&(_, code, key)) => (code.into(), key.into()),
        None if (F1..F1 + 12).contains(&keycode) => [(); 2].map(|()| format!("F{}", keycode - F1 + 1)).into(),
        None => {
            let (code, plain, shifted) = typing_key(keycode)?;
            let typed = char::from_u32(character).filter(|typed| !typed.is_control());
            (code, typed.unwrap_or(if shift { shifted } else { plain }).into())
        }
    };
    Some(Press { code, key, modifiers: Modifiers { shift, control, alt, meta } })
}

/// Its place, and what it types without Shift and with it.
fn typing_key(keycode: c_uint) -> Option<(String, char, char)> {
    if let Some(digit) = keycode.checked_sub(KEYPAD_0).and_then(|digit| char::from_digit(digit, 10)) {
        return Some((format!("Numpad{digit}"), digit, digit));
    }
    match char::from_u32(keycode)? {
        letter @ 'a'..='z' => {
            let capital = letter.to_ascii_uppercase();
            Some((format!("Key{capital}"), letter, capital))
        }
        digit @ '0'..='9' => {
            Some((format!("Digit{digit}"), digit, SHIFTED_DIGITS[digit as usize - '0' as usize].into()))
        }
        sign => SIGNS.iter().find(|it| it.0 == sign).map(|&(_, code, shifted)| (code.into(), sign, shifted)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(keycode: c_uint, character: char, held: u16) -> Option<[String; 2]> {
        press(keycode, character.into(), held).map(|press| [press.code, press.key])
    }

    #[test]
    fn a_key_types_the_drivers_character_or_else_an_american_keyboards() {
        assert_eq!(names('q'.into(), 'a', 0).unwrap(), ["KeyQ", "a"]);
        assert_eq!(names('/'.into(), '\0', modifier::SHIFT).unwrap(), ["Slash", "?"]);
        assert_eq!(names('1'.into(), '\0', modifier::SHIFT).unwrap(), ["Digit1", "!"]);
        assert_eq!(names('n'.into(), '\u{E}', modifier::CONTROL).unwrap(), ["KeyN", "n"]);
        assert_eq!(names(F1 + 7, '\0', 0).unwrap(), ["F8", "F8"]);
        assert_eq!(names(KEYPAD_0 + 4, '\0', 0).unwrap(), ["Numpad4", "4"]);
    }

    #[test]
    fn a_character_with_no_key_is_not_typed_again() {
        assert_eq!(names(0, 'a', 0), None);
    }
}
