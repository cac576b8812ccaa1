//! Bevels and lettering.

use coverdisk_guide::{Ink, Style};
use coverdisk_sdk::{Point, Rect, blitter::Canvas};

use crate::pen::{BLACK, BLUE, WHITE};

/// Which way a bevel faces. The light comes from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relief {
    /// A button.
    Raised,
    /// A display, or a button that is held down.
    Sunk,
}

impl Relief {
    pub(crate) fn pressed(is_pressed: bool) -> Relief {
        if is_pressed { Relief::Sunk } else { Relief::Raised }
    }
}

/// A gadget's edge: two pixels at the sides and one at the top and bottom, which look the same.
pub fn bevel(canvas: Canvas, area: Rect, relief: Relief) {
    thin_bevel(canvas, area, relief);
    let (lit, shaded) = pens(relief);
    canvas.fill(Rect::new(area.x + 1, area.y, 1, area.height - 1), lit);
    canvas.fill(Rect::new(area.right() - 2, area.y + 1, 1, area.height - 1), shaded);
}

/// The edge of a window and of its furniture.
pub(crate) fn thin_bevel(canvas: Canvas, area: Rect, relief: Relief) {
    let (lit, shaded) = pens(relief);
    canvas.fill(Rect { height: 1, ..area }, lit);
    canvas.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, shaded);
    canvas.fill(Rect { width: 1, ..area }, lit);
    canvas.fill(Rect { x: area.right() - 1, width: 1, ..area }, shaded);
}

fn pens(relief: Relief) -> (u8, u8) {
    match relief {
        Relief::Raised => (WHITE, BLACK),
        Relief::Sunk => (BLACK, WHITE),
    }
}

/// Paints every other pixel.
pub fn chequer(canvas: Canvas, area: Rect, pen: u8) {
    canvas.pattern(area, &[0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55], pen);
}

/// Dots over something that can't be used.
pub(crate) fn ghost(canvas: Canvas, area: Rect, pen: u8) {
    canvas.pattern(area, &[0x88, 0x22, 0x88, 0x22, 0x88, 0x22, 0x88, 0x22], pen);
}

/// The pixels across a line of text.
pub fn width(text: &str) -> i32 {
    8 * text.chars().count() as i32
}

/// Writes a line with its corner `at`.
pub fn text(canvas: Canvas, text: &str, at: Point, pen: u8) {
    canvas.text(text, at, Point::new(1, 1), pen);
}

/// Writes a line in the middle of `area`.
pub fn centred(canvas: Canvas, words: &str, area: Rect, pen: u8) {
    let corner = Point::new(area.x + (area.width - width(words)) / 2, area.y + (area.height - 7) / 2);
    text(canvas, words, corner, pen);
}

/// Writes a line as the Amiga styles one: bold is struck twice, and italic is sheared.
pub(crate) fn styled(canvas: Canvas, words: &str, at: Point, style: Style) {
    let pen = match style.ink {
        Ink::Text => BLACK,
        Ink::Shine => WHITE,
        Ink::Fill => BLUE,
    };
    let bands: &[_] = if style.italic { &[(0, 2, 1), (2, 3, 0), (5, 3, -1)] } else { &[(0, 8, 0)] };
    for &(top, height, shear) in bands {
        let band = canvas.within(Rect { y: at.y + top, height, ..canvas.clip });
        for strike in 0..=i32::from(style.bold) {
            text(band, words, at + Point::new(shear + strike, 0), pen);
        }
    }
    if style.underlined {
        canvas.fill(Rect::new(at.x, at.y + 8, width(words), 1), pen);
    }
}
