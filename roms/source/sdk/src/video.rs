//! The mode, the palette, the pointer, and the bytes of the picture and the characters.

pub use coverdisk_abi::video::{Mode, spectrum};
use coverdisk_abi::{Point, video::POINTER_SIZE};
use coverdisk_fonts::Glyph;

use crate::{
    Sprite,
    registers::{
        BORDER, CHARACTERS, HOLD, MODE, PALETTE, POINTER, POINTER_SHOWN, POINTER_TIP_X, POINTER_TIP_Y, VIDEO,
    },
};

/// Chooses the screen. Video memory is left as it is.
pub fn set_mode(mode: Mode) {
    MODE.write(mode as u8);
}

/// Colours the Spectrum's border from the line that the beam is on. A frame has 240 lines.
pub fn set_border(colour: u8) {
    BORDER.write(colour);
}

/// Sets colours, as `0xRRGGBB`, from number `first` on. 16 to 18 are the pointer's 1 to 3.
pub fn set_palette(first: u8, colours: &[u32]) {
    for (number, colour) in (usize::from(first)..).zip(colours) {
        PALETTE.poke(3 * number, &colour.to_be_bytes()[1..]);
    }
}

/// Runs `draw` with the picture held, so that nothing is seen half drawn however long it takes.
pub fn unseen<T>(draw: impl FnOnce() -> T) -> T {
    let was_held = HOLD.read();
    HOLD.write(1);
    let result = draw();
    HOLD.write(was_held);
    result
}

/// Shows a pointer of up to 32x32 in colours 1 to 3, with its pixel `tip` at the mouse's position.
pub fn show_pointer(sprite: &Sprite, tip: Point) {
    let mut rows = sprite.pixels.chunks(sprite.width as usize);
    for y in 0..POINTER_SIZE {
        let mut row = [0; POINTER_SIZE];
        for (slot, &pixel) in row.iter_mut().zip(rows.next().unwrap_or_default()) {
            *slot = if pixel <= 3 { pixel } else { 0 };
        }
        POINTER.poke(y * POINTER_SIZE, &row);
    }
    POINTER_TIP_X.write(tip.x as u8);
    POINTER_TIP_Y.write(tip.y as u8);
    POINTER_SHOWN.write(1);
}

/// Hides the pointer.
pub fn hide_pointer() {
    POINTER_SHOWN.write(0);
}

/// Writes video memory from `offset`.
pub fn poke(offset: usize, bytes: &[u8]) {
    VIDEO.poke(offset, bytes);
}

/// Reads video memory from `offset`.
pub fn peek(offset: usize, bytes: &mut [u8]) {
    VIDEO.peek(offset, bytes);
}

/// Redefines characters from code `first` on: a whole font at 32, or user-defined graphics at 144.
pub fn define_characters(first: u8, glyphs: &[Glyph]) {
    CHARACTERS.poke(8 * usize::from(first), glyphs.as_flattened());
}

/// The character with this code.
pub fn character(code: u8) -> Glyph {
    let mut glyph = Glyph::default();
    CHARACTERS.peek(8 * usize::from(code), &mut glyph);
    glyph
}
