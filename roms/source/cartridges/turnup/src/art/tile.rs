//! Pictures two characters square, printed as four user-defined graphics.

use core::ops::{BitOr, BitXor};

use coverdisk_spectrum::{Spectrum, Style, sdk::fonts, udg};

const FIGURES: &str = "0123456789+-";
/// Figures narrow enough for three to share a square.
const NARROW: [&str; 7] = [
    "### .#. ### ### #.# ### ### ### ### ### ... ...",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... ...",
    "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# .#. ...",
    "#.# .#. ### .## ### ### ### ..# ### ### ### ###",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# .#. ...",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ... ...",
    "### ### ### ### ..# ### ### .#. ### ### ... ...",
];

/// Sixteen rows of sixteen pixels, high bit leftmost.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tile([u16; 16]);

impl Tile {
    pub const BLANK: Tile = Tile([0; 16]);

    /// A tile from rows of marks, in which `#` is ink.
    pub const fn drawn(rows: [&str; 16]) -> Tile {
        let mut tile = [0; 16];
        let mut at = 0;
        while at < 256 {
            tile[at / 16] |= ((rows[at / 16].as_bytes()[at % 16] == b'#') as u16) << (15 - at % 16);
            at += 1;
        }
        Tile(tile)
    }

    /// Up to three figures and signs, in the middle of a square.
    pub fn figures(text: &str) -> Tile {
        let mut tile = Tile::BLANK;
        let places = (8 - 2 * text.len().min(3)..).step_by(4);
        for (figure, left) in text.chars().take(3).filter_map(|figure| FIGURES.find(figure)).zip(places) {
            for (row, marks) in tile.0[4..].iter_mut().zip(NARROW) {
                for (x, mark) in (left..).zip(marks[4 * figure..][..3].bytes()) {
                    *row |= u16::from(mark == b'#') << (15 - x);
                }
            }
        }
        tile
    }

    /// A character in the middle of a square.
    pub fn character(character: char) -> Tile {
        let mut tile = Tile::BLANK;
        for (row, bits) in tile.0[4..].iter_mut().zip(fonts::SYSTEM[fonts::index(character)]) {
            *row = u16::from(bits) << 4;
        }
        tile
    }

    /// Prints it with its top left cell at `row`, `column`.
    pub fn print(self, zx: &mut Spectrum, row: i32, column: i32, style: Style) {
        const QUARTERS: [char; 4] = [udg('A'), udg('B'), udg('C'), udg('D')];
        for (index, quarter) in QUARTERS.into_iter().enumerate() {
            let (down, across) = (index / 2, index % 2);
            zx.define(quarter, core::array::from_fn(|line| self.0[8 * down + line].to_be_bytes()[across]));
            zx.at(row + down as i32, column + across as i32).style(style).print(quarter);
        }
    }
}

impl BitOr for Tile {
    type Output = Tile;

    fn bitor(self, other: Tile) -> Tile {
        Tile(core::array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

/// `OVER 1`.
impl BitXor for Tile {
    type Output = Tile;

    fn bitxor(self, other: Tile) -> Tile {
        Tile(core::array::from_fn(|row| self.0[row] ^ other.0[row]))
    }
}
