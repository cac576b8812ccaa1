//! The masthead's lettering: slanted blocks with cut corners, in airbrushed chrome.

use coverdisk_sdk::{Point, Rect};

use crate::paint::{BLACK, BLUE, CREAM, MAROON, NAVY, ORANGE, PAGE, SKY, WHITE, YELLOW};

/// `#` is a whole block. `F`, `7`, `L` and `J` are the halves that those signs hug: `F` is the top left.
const LETTERS: [&str; 5] = [
    "J###F J###L ## ## J###F ####L ####L ## J###F ## JF",
    "##    ## ## ## ## ##    ## ## ## ## ## ##    ##JF ",
    "##    ## ## ## ## ####  ####F ## ## ## 7###L ###L ",
    "##    ## ## 7###F ##    ##7#L ## ## ##    ## ##7#L",
    "7###L 7###F  7#F  7###L ## ## ####F ## J###F ## ##",
];
const BLOCK: Point = Point::new(11, 14);
const HEIGHT: i32 = BLOCK.y * LETTERS.len() as i32;
/// Rows for each pixel of lean.
const SLANT: i32 = 4;

/// Where it goes.
pub const AREA: Rect = Rect::new(34, 34, BLOCK.x * LETTERS[0].len() as i32 + HEIGHT / SLANT, HEIGHT);

/// A sky over a desert, which is what chrome reflects: each colour and the row at which it starts.
const CHROME: [(i32, u8); 14] = [
    (0, BLUE),
    (6, SKY),
    (8, BLUE),
    (10, SKY),
    (20, WHITE),
    (22, SKY),
    (24, WHITE),
    (36, NAVY),
    (38, MAROON),
    (40, ORANGE),
    (48, YELLOW),
    (50, ORANGE),
    (52, YELLOW),
    (64, CREAM),
];

pub fn draw() {
    for_each_stroke(|stroke| {
        PAGE.fill(Rect { width: stroke.width + 9, height: 12, ..stroke.moved(Point::new(-2, -2)) }, BLACK)
    });
    for_each_stroke(|stroke| {
        let band = CHROME.iter().rfind(|(start, _)| *start <= stroke.y - AREA.y);
        PAGE.fill(stroke, band.map_or(WHITE, |&(_, colour)| colour));
    });
}

/// Gives each unbroken run of the letters, a row of pixels at a time.
fn for_each_stroke(mut visit: impl FnMut(Rect)) {
    for y in 0..HEIGHT {
        let cut = (y % BLOCK.y + 1) * BLOCK.x / BLOCK.y;
        let mut left = AREA.x + (HEIGHT - y) / SLANT;
        let mut stroke = Rect::new(left, AREA.y + y, 0, 1);
        for mark in LETTERS[(y / BLOCK.y) as usize].bytes().chain([b' ']) {
            let (from, to) = match mark {
                b'#' => (0, BLOCK.x),
                b'F' => (0, BLOCK.x - cut),
                b'7' => (cut, BLOCK.x),
                b'L' => (0, cut),
                b'J' => (BLOCK.x - cut, BLOCK.x),
                _ => (BLOCK.x, BLOCK.x),
            };
            if left + from != stroke.right() {
                if !stroke.is_empty() {
                    visit(stroke);
                }
                stroke.x = left + from;
            }
            stroke.width = left + to - stroke.x;
            left += BLOCK.x;
        }
    }
}
