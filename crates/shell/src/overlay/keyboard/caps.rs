//! The keys of each machine's keyboard, and their places.
//!
//! A row is a list of keys. `name:12` is twelve eighths of a key wide, `name!` is two rows high, and `_4` is a gap.
//! The narrow forms have ten keys to a row, for a finger on a phone.

use std::sync::LazyLock;

use coverdisk_abi::{
    keys::{Key, Keys},
    video::Mode,
};

use crate::typing::shifted;

/// The parts of a key's width that places are counted in.
pub const EIGHTHS: i32 = 8;

/// The top row has keys that the Spectrum lacks or needs a shift for.
const SPECTRUM: &str = "escape tab menu help ctrl backspace left down up right
    1 2 3 4 5 6 7 8 9 0
    _3 q w e r t y u i o p
    _5 a s d f g h j k l enter
    caps:10 z x c v b n m symbol space:12";

const NARROW_SPECTRUM: &str = "escape tab menu help ctrl backspace left down up right
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l enter
    caps z x c v b n m symbol space";

const ARCHIMEDES: &str = "escape _8 f1 f2 f3 f4 _4 f5 f6 f7 f8 _4 f9 f10 f11 f12 _4 print scrolllock break
    ` 1 2 3 4 5 6 7 8 9 0 - = £ backspace _4 insert home pageup _4 numlock / * #
    tab:12 q w e r t y u i o p [ ] \\:12 _4 delete end pagedown _4 7 8 9 -
    ctrl:14 a s d f g h j k l ; ' return:18 _32 4 5 6 +
    shift:18 z x c v b n m , . / shift:22 _12 up _12 1 2 3 enter!
    capslock:12 _8 alt:12 space:56 alt:12 _8 ctrl:12 _4 left down right _4 0:16 .";

const NARROW_ARCHIMEDES: &str = "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l return
    shift z x c v b n m - backspace
    ` = [ ] \\ ; ' , . /
    escape tab ctrl space:24 left down up right";

const AMIGA: &str = "escape _4 f1:10 f2:10 f3:10 f4:10 f5:10 _4 f6:10 f7:10 f8:10 f9:10 f10:10
    `:10 1 2 3 4 5 6 7 8 9 0 - = \\ backspace _2 delete:12 help:12 _4 ( ) / *
    tab:14 q w e r t y u i o p [ ] return:12! _30 7 8 9 -
    ctrl:12 capslock:10 a s d f g h j k l ; ' _22 up _12 4 5 6 +
    shift:24 z x c v b n m , . / shift:18 _2 left down right _4 1 2 3 enter!
    _6 alt:10 amiga:10 space:72 amiga:10 alt:10 _34 0:16 .";

const NARROW_AMIGA: &str = "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l return
    shift z x c v b n m - backspace
    ` = [ ] \\ ; ' , . /
    escape tab amiga space:16 help left down up right";

/// How many eighths wide the forms are. The keypad is what lies past `DESKTOP`.
pub mod width {
    pub const NARROW: i32 = 80;
    pub const SPECTRUM: i32 = 86;
    pub const DESKTOP: i32 = 148;
    pub const WITH_KEYPAD: i32 = 184;
}

#[derive(Debug, PartialEq, Eq)]
pub struct Cap {
    pub name: &'static str,
    /// What it presses in the matrix. The desktops' Shift and their locks press nothing.
    pub chord: Keys,
    /// The same with the desktops' Shift.
    pub shifted: Keys,
    pub row: i32,
    pub rows: i32,
    pub left: i32,
    pub width: i32,
}

impl Cap {
    /// Whether it stays down until after the next key, as one finger can't hold two.
    pub fn latches(&self) -> bool {
        self.name == "shift" || !self.chord.is_empty() && self.chord == self.chord.shifts()
    }

    /// The letter, digit or sign that it types.
    pub fn character(&self) -> Option<char> {
        self.name.parse().ok()
    }

    pub fn is_on_keypad(&self) -> bool {
        self.left >= width::DESKTOP
    }
}

/// A row at a time, from the left.
pub fn of(machine: Mode, is_narrow: bool) -> &'static [Cap] {
    static CAPS: LazyLock<[[Vec<Cap>; 2]; 3]> = LazyLock::new(|| {
        [[SPECTRUM, NARROW_SPECTRUM], [ARCHIMEDES, NARROW_ARCHIMEDES], [AMIGA, NARROW_AMIGA]]
            .map(|it| it.map(parse))
    });
    let [spectrum, archimedes, amiga] = &*CAPS;
    let forms = match machine {
        Mode::Spectrum => spectrum,
        Mode::Archimedes => archimedes,
        Mode::Amiga => amiga,
    };
    &forms[usize::from(is_narrow)]
}

fn parse(rows: &'static str) -> Vec<Cap> {
    let mut caps = Vec::new();
    for (row, keys) in (0..).zip(rows.lines()) {
        let mut left = 0;
        for key in keys.split_whitespace() {
            if let Some(gap) = key.strip_prefix('_') {
                left += gap.parse::<i32>().expect("a gap has a width");
                continue;
            }
            let (key, rows) = key.strip_suffix('!').map_or((key, 1), |key| (key, 2));
            let (name, width) =
                key.split_once(':').map_or((key, Ok(EIGHTHS)), |(name, width)| (name, width.parse()));
            let chord = match name {
                "shift" | "capslock" | "numlock" | "scrolllock" | "print" => Keys::NONE,
                name => Keys::named(name).expect("any other cap is named after a chord"),
            };
            let shifted = match name.parse() {
                Ok(plain) if left < width::DESKTOP => Keys::typing(shifted(plain)).unwrap_or(chord),
                _ if name == "tab" => chord.with(Key::CAPS),
                _ => chord,
            };
            let width = width.expect("a width is a number");
            caps.push(Cap { name, chord, shifted, row, rows, left, width });
            left += width;
        }
    }
    caps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spectrum_has_its_forty_keys_and_the_others_type_all_of_ascii_even_when_narrow() {
        for is_narrow in [false, true] {
            let has = |machine, chord| {
                of(machine, is_narrow).iter().any(|cap| [cap.chord, cap.shifted].contains(&chord))
            };
            assert!(Key::all().take(40).all(|key| has(Mode::Spectrum, key.into())));
            for machine in [Mode::Archimedes, Mode::Amiga] {
                assert!((' '..='~').all(|character| has(machine, Keys::typing(character).unwrap())));
            }
        }
    }
}
