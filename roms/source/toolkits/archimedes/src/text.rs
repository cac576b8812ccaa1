//! Writing in the desktop's font: 8x8, with each row doubled.

use coverdisk_sdk::{Point, Rect, blitter::Canvas};

/// A character's width.
pub const WIDTH: i32 = 8;
/// A character's height.
pub const HEIGHT: i32 = 16;

/// Where in its area a line of text goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named by their places")]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How wide `text` is. The desktop writes only ASCII.
pub const fn width(text: &str) -> i32 {
    WIDTH * text.len() as i32
}

/// Writes a line halfway down `area`, cut off at its sides. One that is too long keeps its start.
pub fn write(canvas: Canvas, text: &str, area: Rect, align: Align, colour: u8) {
    let spare = (area.width - width(text)).max(0);
    let indent = match align {
        Align::Left => 0,
        Align::Centre => spare / 2,
        Align::Right => spare,
    };
    // The bottom row is blank but for descenders, so the line looks centred when it is a little low.
    let drop = (area.height - HEIGHT + 2).min(2 * (area.height - HEIGHT)) / 2;
    canvas.within(area).text(text, area.origin() + Point::new(indent, drop), Point::new(1, 2), colour);
}

/// Writes at half height around `centre`, for figures on a board.
pub fn write_small(canvas: Canvas, text: &str, centre: Point, colour: u8) {
    canvas.text(text, centre - Point::new(width(text) / 2, 3), Point::new(1, 1), colour);
}
