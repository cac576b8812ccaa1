//! The key matrix, what its chords mean, and the mouse's buttons.

/// Rows in the matrix.
pub const ROWS: usize = 13;
/// Keys in a row.
pub const COLUMNS: usize = 5;

/// Each key's name, a row a line with bit 0 first. The first eight rows are the Spectrum's.
#[rustfmt::skip]
const NAMES: [&str; ROWS * COLUMNS] = [
    "caps", "z", "x", "c", "v",
    "a", "s", "d", "f", "g",
    "q", "w", "e", "r", "t",
    "1", "2", "3", "4", "5",
    "0", "9", "8", "7", "6",
    "p", "o", "i", "u", "y",
    "enter", "l", "k", "j", "h",
    "space", "symbol", "m", "n", "b",
    "ctrl", "amiga", "escape", "tab", "menu",
    "home", "end", "pageup", "pagedown", "delete",
    "f1", "f2", "f3", "f4", "f5",
    "f6", "f7", "f8", "f9", "f10",
    "f11", "f12", "help", "insert", "alt",
];

/// What SYMBOL SHIFT makes of the Spectrum's keys, in the same order; a space where it makes nothing.
const SYMBOLS: &str = concat!(" :£?/", "~|\\{}", "   <>", "!@#$%", "_)('&", "\";`][", " =+-^", "  .,*");

/// One switch in the matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(u8);

impl Key {
    /// CAPS SHIFT.
    pub const CAPS: Key = Key(0);
    /// SYMBOL SHIFT.
    pub const SYMBOL: Key = Key(36);
    /// The Archimedes's Ctrl.
    pub const CTRL: Key = Key(40);
    /// The Amiga key.
    pub const AMIGA: Key = Key(41);
    /// Alt.
    pub const ALT: Key = Key(64);

    /// Every key, a row at a time.
    pub fn all() -> impl Iterator<Item = Key> {
        (0..NAMES.len() as u8).map(Key)
    }

    /// The key with this name, in any letter case.
    pub fn named(name: &str) -> Option<Key> {
        Key::all().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        NAMES[self.0 as usize]
    }

    /// The bit of `KEY_SELECT` that selects it.
    pub const fn row(self) -> usize {
        self.0 as usize / COLUMNS
    }

    /// The bit of `KEY_COLUMNS` that shows it.
    pub const fn column(self) -> usize {
        self.0 as usize % COLUMNS
    }

    /// The letter, digit or space that it types alone.
    pub fn character(self) -> Option<char> {
        match self.name().as_bytes() {
            b"space" => Some(' '),
            &[only] => Some(only.into()),
            _ => None,
        }
    }

    /// The sign that it types with SYMBOL SHIFT.
    pub fn symbol(self) -> Option<char> {
        SYMBOLS.chars().nth(self.0.into()).filter(|&sign| sign != ' ')
    }
}

/// Keys that are down together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Keys(u128);

impl Keys {
    /// No key.
    pub const NONE: Keys = Keys(0);
    /// The keys that only change what others mean.
    pub const SHIFTS: Keys =
        Keys::NONE.with(Key::CAPS).with(Key::SYMBOL).with(Key::CTRL).with(Key::AMIGA).with(Key::ALT);

    /// These keys and one more.
    pub const fn with(self, key: Key) -> Keys {
        Keys(self.0 | 1 << key.0)
    }

    /// These keys and the ones whose bits are set in `columns` of `row`.
    pub const fn with_row(self, row: usize, columns: u8) -> Keys {
        Keys(self.0 | ((columns & 0x1F) as u128) << (row * COLUMNS))
    }

    /// A set bit for each of these keys in `row`.
    pub const fn row(self, row: usize) -> u8 {
        (self.0 >> (row * COLUMNS)) as u8 & 0x1F
    }

    /// Whether `key` is one of them.
    pub const fn contains(self, key: Key) -> bool {
        self.0 >> key.0 & 1 == 1
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The keys in either.
    pub const fn union(self, other: Keys) -> Keys {
        Keys(self.0 | other.0)
    }

    /// The keys that are not also in `other`.
    pub const fn without(self, other: Keys) -> Keys {
        Keys(self.0 & !other.0)
    }

    /// The shift keys among them.
    pub const fn shifts(self) -> Keys {
        Keys(self.0 & Keys::SHIFTS.0)
    }

    /// Each of them.
    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::all().filter(move |&key| self.contains(key))
    }

    /// The chord that types `character`.
    pub fn typing(character: char) -> Option<Keys> {
        Key::all().find_map(|key| match key.character() {
            Some(plain) if plain == character => Some(key.into()),
            Some(plain) if plain.to_ascii_uppercase() == character => Some(Keys::from(key).with(Key::CAPS)),
            _ => (key.symbol() == Some(character)).then(|| Keys::from(key).with(Key::SYMBOL)),
        })
    }

    /// The chord with a name such as `enter`, `left`, `?` or `amiga+n`.
    pub fn named(name: &str) -> Option<Keys> {
        let mut letters = name.chars();
        if let (Some(only), None) = (letters.next(), letters.next()) {
            return Keys::typing(only.to_ascii_lowercase());
        }
        if let Some((first, rest)) = name.split_once('+').filter(|_| name.len() <= 64) {
            return Some(Keys::named(first)?.union(Keys::named(rest)?));
        }
        match ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name)) {
            Some((_, meaning)) => Keys::named(meaning),
            None => Key::named(name).map(Keys::from),
        }
    }
}

impl From<Key> for Keys {
    fn from(key: Key) -> Keys {
        Keys::NONE.with(key)
    }
}

/// What a key press means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the rest are named by their keys")]
pub enum Stroke {
    /// A letter, digit, sign or space.
    Char(char),
    /// A letter, in lower case, or a digit, with Ctrl or the Amiga key.
    Command(char),
    /// Escape, or the Spectrum's BREAK.
    Escape,
    /// Help, or F1 where the host leaves that alone.
    Help,
    /// The key that opens a menu: a gamepad's Start.
    Menu,
    /// Tab with shift.
    BackTab,
    /// Any other function key.
    Function(u8),
    Enter,
    Backspace,
    Delete,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

const ALIASES: [(&str, &str); 13] = [
    ("left", "caps+5"),
    ("down", "caps+6"),
    ("up", "caps+7"),
    ("right", "caps+8"),
    ("backspace", "caps+0"),
    ("break", "caps+space"),
    ("return", "enter"),
    ("esc", "escape"),
    ("shift", "caps"),
    ("sym", "symbol"),
    ("control", "ctrl"),
    ("cmd", "amiga"),
    ("del", "delete"),
];

crate::numbered! {
    /// A mouse button, numbered by its mask in `MOUSE_BUTTONS`.
    Button {
        /// Select, on the Archimedes.
        Left = 1,
        /// Menu, on the Archimedes.
        Middle = 2,
        /// Adjust on the Archimedes; the menu button on the Amiga.
        Right = 4,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_character_has_its_own_chord() {
        let chords = || (' '..='~').chain(['£']).map(|character| Keys::typing(character).unwrap());
        for chord in chords() {
            assert_eq!(chords().filter(|&other| other == chord).count(), 1);
        }
    }

    #[test]
    fn signs_are_where_the_spectrum_has_them() {
        for (sign, chord) in [('"', "symbol+p"), ('+', "symbol+k"), (',', "symbol+n"), ('£', "symbol+x")] {
            assert_eq!(Keys::typing(sign), Keys::named(chord));
        }
    }

    #[test]
    fn the_shift_constants_match_their_names() {
        let names = [Key::CAPS, Key::SYMBOL, Key::CTRL, Key::AMIGA, Key::ALT].map(Key::name);
        assert_eq!(names, ["caps", "symbol", "ctrl", "amiga", "alt"]);
    }

    #[test]
    fn unknown_names_are_no_chord() {
        for name in ["", "caps+", "+a", "wibble", "é"] {
            assert_eq!(Keys::named(name), None, "{name}");
        }
    }
}
