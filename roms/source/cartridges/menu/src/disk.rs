//! The 3.5-inch disk, taped to the cover with its shutter at the bottom.

use alloc::format;

use coverdisk_sdk::{Point, Rect};

use crate::paint::*;

/// The disk.
pub const AREA: Rect = Rect::new(20, 190, 204, 208);
/// How far the shutter slides.
pub const SHUTTER_TRAVEL: i32 = 32;

const LABEL: Rect = part(18, 0, 168, 124);
const RECESS: Rect = part(26, 138, 136, 70);
const SHUTTER: Rect = part(58, 140, 102, 68);
const WINDOW: Rect = part(72, 148, 24, 52);
/// Where the chosen game's name is written.
const WRITING: Rect = part(22, 62, 160, 56);

const fn part(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x, y, width, height).moved(AREA.origin())
}

pub fn draw() {
    rounded(PAGE, AREA.moved(Point::new(6, 6)), 8, BLACK);
    rounded(PAGE, AREA, 8, SKY);
    rounded(PAGE, part(2, 2, AREA.width - 2, AREA.height - 2), 8, BLUE);
    for x in [5, AREA.width - 13] {
        PAGE.fill(part(x, 14, 8, 10), NIGHT);
    }
    let arrow = part(184, 176, 12, 20);
    PAGE.fill(arrow.inset(4, 0), NAVY);
    let tip = Point::new(arrow.centre().x, arrow.bottom() + 4);
    polygon(&[tip, tip + Point::new(-7, -12), tip + Point::new(6, -12)], NAVY);
    draw_label();
    draw_shutter(0);
    draw_tape();
}

/// Draws the shutter `slide` pixels open. The disk itself shows where its window passes the one in the case.
pub fn draw_shutter(slide: i32) {
    let shift = Point::new(-slide, 0);
    let (shutter, window) = (SHUTTER.moved(shift), WINDOW.moved(Point::new(48, 0) + shift));
    PAGE.fill(RECESS, NAVY);
    PAGE.fill(shutter, SILVER);
    PAGE.fill(Rect { height: 2, ..shutter }, WHITE);
    PAGE.fill(Rect { x: shutter.right() - 2, width: 2, ..shutter }, GREY);
    PAGE.text("2DD", shutter.origin() + Point::new(16, 18), BODY, GREY);
    PAGE.text("135TPI", shutter.origin() + Point::new(6, 38), BODY, GREY);
    PAGE.fill(window.inset(-1, -2), GREY);
    PAGE.fill(window, NAVY);
    PAGE.within(window).fill(WINDOW.moved(Point::new(48 - SHUTTER_TRAVEL, 0)), BLACK);
}

/// Writes the chosen game's number and title on the label's ruled lines.
pub fn write_on_label(number: usize, title: &str) {
    PAGE.fill(WRITING, CREAM);
    let size = if width(title, HEADING) <= WRITING.width { HEADLINE } else { Point::new(1, 3) };
    let (title, command) = (cropped(title, size, WRITING.width), format!("Press {number} to load"));
    let top = Point::new(WRITING.centre().x, WRITING.y);
    PAGE.text(title, centred(title, size, top + Point::new(0, 2)), size, NAVY);
    PAGE.text(&command, centred(&command, BODY, top + Point::new(0, 36)), BODY, RED);
    for y in [28, 54] {
        PAGE.fill(Rect { y: WRITING.y + y, height: 2, ..WRITING }, TAN);
    }
}

fn draw_label() {
    let top_cut_off = Rect { y: LABEL.y - 8, height: LABEL.height + 8, ..LABEL };
    rounded(PAGE.within(AREA), top_cut_off.inset(-2, -2), 6, NAVY);
    rounded(PAGE.within(AREA), top_cut_off, 5, CREAM);
    PAGE.fill(Rect { height: 46, ..LABEL }, RED);
    for (y, colour) in [(46, ORANGE), (50, YELLOW)] {
        PAGE.fill(Rect { y: LABEL.y + y, height: 4, ..LABEL }, colour);
    }
    PAGE.text("DISK 1", LABEL.origin() + Point::new(66, 26), HEADING, WHITE);
}

/// Sticky tape is see-through, so it is drawn as every other pixel.
fn draw_tape() {
    const SHEEN: [u8; 8] = [0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55];
    for row in (0..48).step_by(2) {
        PAGE.pattern(part(150 - row / 8 * 2, row - 28, 36, 2), &SHEEN, CREAM);
    }
}
