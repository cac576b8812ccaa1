//! Something for the host to draw on, in the machine's own font.

use coverdisk_abi::{Point, Rect};
use coverdisk_fonts::{Glyph, SYSTEM, index, sheet};

/// `0xAARRGGBB`, either opaque or [`CLEAR`].
pub type Colour = u32;

pub const CLEAR: Colour = 0;
pub const BLACK: Colour = 0xFF00_0000;
pub const CASE: Colour = 0xFF16_161A;
pub const SHADE: Colour = 0xFF30_3038;
pub const GREY: Colour = 0xFF90_909C;
pub const WHITE: Colour = 0xFFF4_F4F4;
pub const RED: Colour = 0xFFF0_3C32;
pub const YELLOW: Colour = 0xFFFF_D820;
pub const GREEN: Colour = 0xFF28_C846;
pub const CYAN: Colour = 0xFF28_D2F0;

/// A character's width and height.
pub const LETTER: i32 = 8;
/// The same for the small capitals, with their gap.
pub const SMALL_LETTER: Point = Point::new(4, 5);

/// 0 to 9 and A to Z, three pixels by five, for the legends on keys.
const SMALL: [Glyph; 36] = sheet(include_str!("small.txt"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(width: i32, height: i32, colour: Colour) -> Self {
        Canvas { width, height, pixels: vec![colour; (width * height) as usize] }
    }

    pub fn area(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.intersection(self.area());
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            self.pixels[(y * self.width + area.x) as usize..][..area.width as usize].fill(colour);
        }
    }

    /// A block with its corner pixels left out.
    pub fn fill_rounded(&mut self, area: Rect, colour: Colour) {
        self.fill(area.inset(1, 0), colour);
        self.fill(area.inset(0, 1), colour);
    }

    /// A rounded block with a line round it.
    pub fn plate(&mut self, area: Rect, edge: Colour, inside: Colour) {
        self.fill_rounded(area, edge);
        self.fill(area.inset(1, 1), inside);
    }

    /// The Spectrum's four slanting stripes, each `stripe` wide, ending at the top right corner of `area`.
    pub fn rainbow(&mut self, area: Rect, stripe: i32) {
        for down in 0..area.height {
            for (n, colour) in (1..).zip([CYAN, GREEN, YELLOW, RED]) {
                let run = Rect::new(area.right() - n * stripe - down / 2, area.y + down, stripe, 1);
                self.fill(run.intersection(area), colour);
            }
        }
    }

    /// Draws the set bits of `rows`, each as a square of side `zoom`.
    pub fn glyph(&mut self, at: Point, rows: &[u8], zoom: i32, colour: Colour) {
        for (y, &row) in (0..).zip(rows).filter(|&(_, &row)| row != 0) {
            for x in (0..8).filter(|x| row << x & 0x80 != 0) {
                self.fill(Rect::new(at.x + x * zoom, at.y + y * zoom, zoom, zoom), colour);
            }
        }
    }

    /// Writes a line, and gives the place where it ends.
    pub fn text(&mut self, mut at: Point, text: &str, colour: Colour) -> Point {
        for character in text.chars() {
            self.glyph(at, &SYSTEM[index(character)], 1, colour);
            at.x += LETTER;
        }
        at
    }

    /// Writes letters and digits as small capitals, in the middle of `area`.
    pub fn small_text(&mut self, area: Rect, text: &str, colour: Colour) {
        let width = text.chars().count() as i32 * SMALL_LETTER.x - 1;
        let start =
            Point::new(area.x + (area.width - width) / 2, area.y + (area.height - SMALL_LETTER.y) / 2);
        for (n, character) in (0..).zip(text.chars()) {
            if let Some(number) = character.to_digit(36) {
                self.glyph(start + Point::new(n * SMALL_LETTER.x, 0), &SMALL[number as usize], 1, colour);
            }
        }
    }
}

/// How wide a line of text is.
pub fn width_of(text: &str) -> i32 {
    text.chars().count() as i32 * LETTER
}
