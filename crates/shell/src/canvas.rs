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
pub const DIM: Colour = 0xFF5C_5C68;
pub const RUBBER: Colour = 0xFF4E_5A66;
pub const WHITE: Colour = 0xFFF4_F4F4;
pub const RED: Colour = 0xFFF0_3C32;
pub const YELLOW: Colour = 0xFFFF_D820;
pub const GREEN: Colour = 0xFF28_C846;
pub const CYAN: Colour = 0xFF28_D2F0;

/// A character's width and height.
pub const LETTER: i32 = 8;
/// From one line of words to the next.
pub const LINE: i32 = 11;

const SMALL_CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ$#<>=[]~|\\/{}©+-,.←↓↑→:?";
const SMALL: [Glyph; 60] = sheet(include_str!("small.txt"));

/// A font in which each character is only as wide as its ink.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Plain,
    /// Capitals that are five pixels high, for the legends on keys.
    Small,
}

impl Font {
    /// A character's rows, moved to the left, and how far along the next one starts.
    fn glyph(self, character: char) -> (Glyph, i32) {
        let small = || SMALL_CHARACTERS.chars().position(|it| it == character.to_ascii_uppercase());
        let (rows, space) = match self {
            Font::Plain => (SYSTEM[index(character)], 4),
            Font::Small => (small().map_or([0; 8], |place| SMALL[place]), 2),
        };
        match rows.iter().fold(0, |ink, row| ink | row) {
            0 => (rows, space),
            ink => {
                let (left, right) = (ink.leading_zeros(), ink.trailing_zeros());
                (rows.map(|row| row << left), 9 - (left + right) as i32)
            }
        }
    }

    fn height(self) -> i32 {
        if self == Font::Plain { 7 } else { 5 }
    }

    pub fn width_of(self, text: &str) -> i32 {
        (text.chars().map(|character| self.glyph(character).1).sum::<i32>() - 1).max(0)
    }

    /// Breaks text into lines of at most `width` pixels: between words, or where a long path has to be cut.
    pub fn wrap(self, text: &str, width: i32, most_lines: usize) -> Vec<String> {
        let characters: Vec<char> = text.chars().map(|it| if it.is_control() { ' ' } else { it }).collect();
        let (mut rest, mut lines) = (&characters[..], Vec::new());
        while !rest.is_empty() && lines.len() < most_lines {
            let mut used = 0;
            let fits = |&&character: &&char| {
                used += self.glyph(character).1;
                used <= width + 1 || character == ' '
            };
            let fitting = rest.iter().take_while(fits).count().max(1);
            let at_a_gap = || rest[..fitting].iter().rposition(|it| matches!(it, ' ' | '/' | '\\'));
            let length =
                if fitting == rest.len() { fitting } else { at_a_gap().map_or(fitting, |gap| gap + 1) };
            lines.push(String::from_iter(&rest[..length]).trim_end().into());
            rest = &rest[length..];
        }
        lines
    }
}

/// Where words go across an area. They are always in the middle of its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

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
        self.stripes(area, area.right(), stripe);
    }

    /// The same, ending at `right` on the top line. What falls outside `area` is left out.
    pub fn stripes(&mut self, area: Rect, right: i32, stripe: i32) {
        for down in 0..area.height {
            for (n, colour) in (1..).zip([CYAN, GREEN, YELLOW, RED]) {
                let run = Rect::new(right - n * stripe - down / 2, area.y + down, stripe, 1);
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

    /// Writes a line in characters of equal width, and gives the place where it ends.
    pub fn text(&mut self, mut at: Point, text: &str, colour: Colour) -> Point {
        for character in text.chars() {
            self.glyph(at, &SYSTEM[index(character)], 1, colour);
            at.x += LETTER;
        }
        at
    }

    pub fn write(&mut self, font: Font, area: Rect, align: Align, text: &str, colour: Colour) {
        let spare = area.width - font.width_of(text);
        let indent = match align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        let mut at = Point::new(area.x + indent, area.y + (area.height - font.height()) / 2);
        for (rows, width) in text.chars().map(|character| font.glyph(character)) {
            self.glyph(at, &rows, 1, colour);
            at.x += width;
        }
    }

    /// Writes in the plain font.
    pub fn words(&mut self, area: Rect, align: Align, text: &str, colour: Colour) {
        self.write(Font::Plain, area, align, text, colour);
    }

    /// Writes small capitals in the middle of `area`, with a line break for each `\n`.
    pub fn small_text(&mut self, area: Rect, text: &str, colour: Colour) {
        let first = -3 * text.matches('\n').count() as i32;
        for (n, line) in (0..).zip(text.lines()) {
            self.write(Font::Small, area.moved(Point::new(0, first + 6 * n)), Align::Centre, line, colour);
        }
    }

    pub fn paste(&mut self, at: Point, other: &Canvas) {
        for (n, &colour) in (0..).zip(&other.pixels) {
            self.fill(Rect::new(at.x + n % other.width, at.y + n / other.width, 1, 1), colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_in_paths() {
        let width = Font::Plain.width_of("Saved /home/");
        let lines = Font::Plain.wrap("Saved /home/somebody/aaaaaaaaaaaaaaaa.png", width, 9);
        assert_eq!(lines[..2], ["Saved /home/", "somebody/"]);
        assert_eq!(lines[2..].concat(), "aaaaaaaaaaaaaaaa.png");
        assert!(lines.iter().all(|line| Font::Plain.width_of(line) <= width));
    }
}
