//! The three screens.

use crate::{Point, Rect};

crate::numbered! {
    /// How video memory becomes a picture.
    Mode {
        /// A 256x192 bitmap, then an attribute for each 8x8 cell, inside a border.
        Spectrum = 0,
        /// 640x512 in 16 colours, two pixels to a byte with the left one in the high bits.
        Archimedes = 1,
        /// 640x256, laid out the same way, with pixels twice as tall as they are wide.
        Amiga = 2,
    }
}

impl Mode {
    /// The whole picture, border and all.
    pub const fn screen(self) -> Rect {
        match self {
            Mode::Spectrum => Rect::new(0, 0, 320, 240),
            Mode::Archimedes => Rect::new(0, 0, 640, 512),
            Mode::Amiga => Rect::new(0, 0, 640, 256),
        }
    }

    /// A pixel's height, when its width is 1.
    pub const fn pixel_height(self) -> u32 {
        match self {
            Mode::Spectrum | Mode::Archimedes => 1,
            Mode::Amiga => 2,
        }
    }
}

/// Colours in the palette: 16, and 3 for the pointer.
pub const COLOURS: usize = 19;
/// Bytes from one row to the next in the 16-colour modes.
pub const ROW_BYTES: usize = 320;
/// The pointer sprite's width and height.
pub const POINTER_SIZE: usize = 32;

/// The Spectrum's layout.
pub mod spectrum {
    use super::{Point, Rect};

    /// Where the bitmap lies inside the border.
    pub const PAPER: Rect = Rect::new(32, 24, 256, 192);
    /// Where in video memory the attributes start.
    pub const ATTRIBUTES: usize = 6144;
    /// The attribute bit that swaps ink and paper every 16 frames.
    pub const FLASH: u8 = 0x80;
    /// The attribute bit that brightens ink and paper.
    pub const BRIGHT: u8 = 0x40;

    /// Where in video memory pixel row `y` of character column `column` lies.
    pub const fn bitmap_offset(column: usize, y: usize) -> usize {
        2048 * (y / 64) + 256 * (y % 8) + 32 * (y / 8 % 8) + column
    }

    /// Where in video memory a character cell's attribute lies.
    pub const fn attribute_offset(column: usize, row: usize) -> usize {
        ATTRIBUTES + 32 * row + column
    }

    /// The pixels of a block of character cells.
    pub const fn cells(column: i32, row: i32, columns: i32, rows: i32) -> Rect {
        Rect::new(8 * column, 8 * row, 8 * columns, 8 * rows).moved(Point::new(PAPER.x, PAPER.y))
    }
}
