//! 8x8 fonts, kept as readable text and turned into bytes while compiling.
//!
//! A sheet is bands of eight lines. Each line crosses up to 16 glyphs of eight marks, with a space between
//! glyphs: `#` is ink and `.` is paper. Lines that start with anything else are comments.

#![no_std]
#![forbid(unsafe_code)]

/// A character's eight rows, high bit leftmost.
pub type Glyph = [u8; 8];

/// The glyphs from the space to code 127, which is the pound sign.
pub type Font = [Glyph; 96];

/// The machine's own font.
pub const SYSTEM: Font = sheet(include_str!("../system.txt"));

/// The Archimedes desktop's font: bold, without serifs.
pub const ARCHIMEDES: Font = sheet(include_str!("../archimedes.txt"));

/// The Workbench's font: wide, with slab serifs.
pub const AMIGA: Font = sheet(include_str!("../amiga.txt"));

/// A thin font in the manner of the ZX Spectrum's.
pub const SPECTRUM: Font = sheet(include_str!("../spectrum.txt"));

/// Where `character` is in a [`Font`]. One that is not there shows as a question mark.
pub const fn index(character: char) -> usize {
    match character {
        ' '..='~' => character as usize - 32,
        '£' => 95,
        _ => '?' as usize - 32,
    }
}

/// Reads a sheet of exactly `N` glyphs. A sheet that is drawn wrongly doesn't compile.
pub const fn sheet<const N: usize>(text: &str) -> [Glyph; N] {
    let text = text.as_bytes();
    let mut glyphs = [[0; 8]; N];
    let (mut at, mut band_start, mut row) = (0, 0, 0);
    while at < text.len() {
        while at < text.len() && text[at] == b' ' {
            at += 1;
        }
        let is_drawing = at < text.len() && matches!(text[at], b'#' | b'.');
        let mut marks = 0;
        while at < text.len() && text[at] != b'\n' {
            if is_drawing && matches!(text[at], b'#' | b'.') {
                glyphs[band_start + marks / 8][row] |= ((text[at] == b'#') as u8) << (7 - marks % 8);
                marks += 1;
            }
            at += 1;
        }
        at += 1;
        assert!(marks % 8 == 0, "every glyph is eight marks wide");
        if is_drawing {
            row = (row + 1) % 8;
            band_start += if row == 0 { marks / 8 } else { 0 };
        }
    }
    assert!(row == 0 && band_start == N, "the sheet has the wrong number of rows or glyphs");
    glyphs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_is_read_across_then_down() {
        let line = "#....... .......#\n";
        let text = ["a comment\n", line, line, line, line, line, line, line, "######## ........\n"].concat();
        assert_eq!(sheet::<2>(&text), [[128, 128, 128, 128, 128, 128, 128, 255], [1, 1, 1, 1, 1, 1, 1, 0]]);
    }

    fn pixels_apart(a: Glyph, b: Glyph) -> u32 {
        (u64::from_be_bytes(a) ^ u64::from_be_bytes(b)).count_ones()
    }

    #[test]
    fn characters_that_are_easily_confused_differ_wherever_they_stand_in_the_cell() {
        for font in [ARCHIMEDES, AMIGA, SPECTRUM] {
            for (a, b) in [('l', '1'), ('l', 'I'), ('1', 'I'), ('0', 'O'), ('8', 'S'), ('8', 'B')] {
                let shifted = |by| font[index(b)].map(|row: u8| row.rotate_left(by));
                let nearest = (0..8).map(|by| pixels_apart(font[index(a)], shifted(by))).min();
                assert!(nearest >= Some(2), "{a} and {b}");
            }
            // A foot on both sides is what makes an `l` read as a `1`.
            let [l, one] = ['l', '1'].map(|character| font[index(character)][6].count_ones());
            assert!(l + 3 <= one);
        }
    }

    #[test]
    fn the_desktops_share_no_letter_or_figure() {
        for character in ('a'..='z').chain('A'..='Z').chain('0'..='9') {
            let [acorn, amiga] = [ARCHIMEDES, AMIGA].map(|font| font[index(character)]);
            assert_ne!(acorn, amiga, "{character}");
        }
    }
}
