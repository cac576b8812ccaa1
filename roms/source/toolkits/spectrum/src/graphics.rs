//! The character set beyond the letters: quarter blocks from 128, user-defined graphics from 144.

use coverdisk_sdk::{fonts, video};

use crate::{Glyph, Spectrum};

const FIRST_BLOCK: u8 = 128;
const FIRST_UDG: u8 = 144;
const POUND: u8 = 127;

/// The quarter blocks in the Spectrum's order, so that they can be written as they look.
const BLOCKS: [char; 16] = [' ', '▝', '▘', '▀', '▗', '▐', '▚', '▜', '▖', '▞', '▌', '▛', '▄', '▟', '▙', '█'];

/// Graphics live in Unicode's private use area, where they can't be mistaken for text.
const PRIVATE_USE: u32 = 0xE000;

/// The character that prints one of the 21 user-defined graphics, `'A'` to `'U'`.
///
/// ```ignore
/// const BALL: char = udg('A');
/// ```
pub const fn udg(letter: char) -> char {
    let letter = letter.to_ascii_uppercase();
    assert!(matches!(letter, 'A'..='U'), "the user-defined graphics are A to U");
    character(FIRST_UDG + (letter as u8 - b'A'))
}

/// A character from eight rows of eight marks, in which `#` is ink.
pub const fn glyph(rows: [&str; 8]) -> Glyph {
    let mut glyph = [0; 8];
    let mut at = 0;
    while at < 64 {
        let row = rows[at / 8].as_bytes();
        assert!(row.len() == 8, "a glyph's rows are eight marks wide");
        glyph[at / 8] |= ((row[at % 8] == b'#') as u8) << (7 - at % 8);
        at += 1;
    }
    glyph
}

impl Spectrum {
    /// `POKE USR`: gives a [`udg`], or any other character, a new shape. What is on the screen stays as it is.
    pub fn define(&mut self, character: char, glyph: Glyph) {
        video::define_characters(code(character), &[glyph]);
    }
}

pub(crate) fn define_blocks() {
    for quarters in 0..16 {
        let half = |bits: u8| (bits & 1) * 0x0F + (bits >> 1 & 1) * 0xF0;
        let glyph = core::array::from_fn(|line| half(if line < 4 { quarters } else { quarters >> 2 }));
        video::define_characters(FIRST_BLOCK + quarters, &[glyph]);
    }
    // Until they are defined, the graphics look like their letters.
    video::define_characters(FIRST_UDG, &fonts::SPECTRUM[fonts::index('A')..=fonts::index('U')]);
}

/// Where `character` is in character RAM.
pub(crate) fn code(character: char) -> u8 {
    match character {
        ' '..='~' => character as u8,
        '\u{E090}'..='\u{E0FF}' => (character as u32 - PRIVATE_USE) as u8,
        _ => match BLOCKS.iter().position(|&block| block == character) {
            Some(quarters) => FIRST_BLOCK + quarters as u8,
            None => b' ' + fonts::index(character) as u8,
        },
    }
}

/// The character with this code.
pub(crate) const fn character(code: u8) -> char {
    match code {
        ..POUND => code as char,
        POUND => '£',
        FIRST_BLOCK..FIRST_UDG => BLOCKS[(code - FIRST_BLOCK) as usize],
        FIRST_UDG.. => char::from_u32(PRIVATE_USE + code as u32).unwrap(),
    }
}

/// Whether the character with this code can be read aloud.
pub(crate) const fn is_text(code: u8) -> bool {
    code < FIRST_BLOCK
}
