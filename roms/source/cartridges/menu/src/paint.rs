//! The printer's inks, and the shapes and lettering that the cover is made of.

use coverdisk_sdk::{
    Point, Rect, Sprite,
    blitter::Canvas,
    sprite,
    video::{self, Mode},
};

pub const BLACK: u8 = 0;
pub const NIGHT: u8 = 1;
pub const NAVY: u8 = 2;
pub const BLUE: u8 = 3;
pub const SKY: u8 = 4;
pub const WHITE: u8 = 5;
pub const SILVER: u8 = 6;
pub const GREY: u8 = 7;
pub const CREAM: u8 = 8;
pub const YELLOW: u8 = 9;
pub const ORANGE: u8 = 10;
pub const RED: u8 = 11;
pub const MAROON: u8 = 12;
pub const GREEN: u8 = 13;
pub const PURPLE: u8 = 14;
pub const TAN: u8 = 15;

/// Those sixteen, then the pointer's two.
const PALETTE: [u32; 18] = [
    0x000000, 0x111133, 0x222266, 0x2255DD, 0x66CCFF, 0xFFFFFF, 0xBBBBCC, 0x777788, 0xFFEECC, 0xFFDD22,
    0xFF8811, 0xDD2222, 0x881122, 0x22AA44, 0x552288, 0xCCAA77, 0x000000, 0xFFFFFF,
];

/// The whole cover.
pub const PAGE: Canvas = Canvas { clip: Mode::Archimedes.screen() };

/// Sizes of type. Scanlines pair this mode's rows, so nothing is less than two rows to a stroke.
pub const BODY: Point = Point::new(1, 2);
pub const HEADING: Point = Point::new(2, 2);
pub const HEADLINE: Point = Point::new(2, 3);

const ARROW: Sprite = sprite!(
    [('#', 1), ('o', 2)],
    [
        "##..........",
        "#o#.........",
        "#oo#........",
        "#ooo#.......",
        "#oooo#......",
        "#ooooo#.....",
        "#oooooo#....",
        "#ooooooo#...",
        "#oooooooo#..",
        "#ooooooooo#.",
        "#oooooo#####",
        "#ooo#oo#....",
        "#oo##ooo#...",
        "#o#..#oo#...",
        "##...#ooo#..",
        "......#oo#..",
        "......####..",
    ]
);

pub fn set_up_screen() {
    video::set_mode(Mode::Archimedes);
    video::set_palette(0, &PALETTE);
    video::show_pointer(&ARROW, Point::default());
}

/// How wide `text` is in type of this `size`.
pub fn width(text: &str, size: Point) -> i32 {
    8 * size.x * text.chars().count() as i32
}

/// As much of `text` as fits in `pixels`.
pub fn cropped(text: &str, size: Point, pixels: i32) -> &str {
    text.char_indices().nth((pixels / (8 * size.x)) as usize).map_or(text, |(end, _)| &text[..end])
}

/// Where `text` starts if the middle of its top edge is at `top`.
pub fn centred(text: &str, size: Point, top: Point) -> Point {
    Point::new(top.x - width(text, size) / 2, top.y)
}

/// Lettering that stands off the page.
pub fn shadowed(text: &str, at: Point, size: Point, colour: u8) {
    PAGE.text(text, at + Point::new(2, 2), size, BLACK);
    PAGE.text(text, at, size, colour);
}

/// Fills `area` but for its corners, which are cut to `radius`. A square with half its side is a disc.
pub fn rounded(canvas: Canvas, area: Rect, radius: i32, colour: u8) {
    canvas.fill(area.inset(0, radius), colour);
    for step in 0..radius {
        let height = 2 * (radius - step) - 1;
        let cut = radius - ((4 * radius * radius - height * height).isqrt() + 1) / 2;
        for y in [area.y + step, area.bottom() - 1 - step] {
            canvas.fill(Rect { y, height: 1, ..area.inset(cut, 0) }, colour);
        }
    }
}

/// Fills a convex polygon.
pub fn polygon(corners: &[Point], colour: u8) {
    let (top, bottom) =
        corners.iter().fold((i32::MAX, i32::MIN), |(top, bottom), c| (top.min(c.y), bottom.max(c.y)));
    for y in top..bottom {
        let (mut left, mut right) = (i32::MAX, i32::MIN);
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if (from.y <= y) != (to.y <= y) {
                let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                (left, right) = (left.min(x), right.max(x));
            }
        }
        PAGE.fill(Rect::new(left, y, right - left + 1, 1), colour);
    }
}

/// Shades `area` from one colour at the top to another at the bottom, in ever thicker lines.
pub fn fade(area: Rect, top: u8, bottom: u8) {
    const PITCH: i32 = 12;
    PAGE.fill(area, top);
    let lines = area.height / PITCH;
    for line in 0..lines {
        let thickness = 2 * (1 + line * (PITCH / 2 - 1) / lines);
        PAGE.fill(Rect { y: area.y + (line + 1) * PITCH - thickness, height: thickness, ..area }, bottom);
    }
}
