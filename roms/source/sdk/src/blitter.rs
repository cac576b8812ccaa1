//! Drawing in the 16-colour modes. Filling the whole screen takes a fifteenth of a frame.

use coverdisk_abi::{
    Point, Rect,
    blit::{Blit, Operation},
    map::CHARACTERS,
    register::BLIT,
};
use coverdisk_fonts::Glyph;

use crate::{Sprite, bus};

/// A part of the screen to draw in. Places are the screen's own, and whatever falls outside is cut off.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    /// The pixels that may change.
    pub clip: Rect,
}

impl Canvas {
    /// The part of this canvas that is inside `area`.
    pub fn within(self, area: Rect) -> Canvas {
        Canvas { clip: self.clip.intersection(area) }
    }

    /// Whether drawing in `area` would change anything.
    pub fn touches(self, area: Rect) -> bool {
        self.clip.overlaps(area)
    }

    /// Paints `area`.
    pub fn fill(self, area: Rect, colour: u8) {
        run(&self.order(Operation::Fill, area, colour));
    }

    /// Paints the outermost pixels of `area`.
    pub fn outline(self, area: Rect, colour: u8) {
        self.fill(Rect { height: 1, ..area }, colour);
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, colour);
        self.fill(Rect { width: 1, ..area }, colour);
        self.fill(Rect { x: area.right() - 1, width: 1, ..area }, colour);
    }

    /// Paints a line that includes both ends.
    pub fn line(self, from: Point, to: Point, colour: u8) {
        let span = to - from;
        let steps = span.x.abs().max(span.y.abs()).max(1);
        let along = |distance: i32, step: i32| (2 * distance * step + steps).div_euclid(2 * steps);
        for step in 0..=steps {
            self.fill(Rect::new(from.x + along(span.x, step), from.y + along(span.y, step), 1, 1), colour);
        }
    }

    /// Exclusive-ors the colours in `area` with `mask`.
    pub fn invert(self, area: Rect, mask: u8) {
        run(&self.order(Operation::Invert, area, mask));
    }

    /// Paints the set bits of `tile`, repeated over `area` from its corner.
    pub fn pattern(self, area: Rect, tile: &Glyph, colour: u8) {
        let order = self.order(Operation::Pattern, area, colour);
        run(&Blit { source: bus::address(tile), from: area.origin(), ..order });
    }

    /// Fills `area` from the block of the screen whose corner is `from`.
    pub fn copy(self, from: Point, area: Rect) {
        run(&Blit { from, ..self.order(Operation::Copy, area, 0) });
    }

    /// Draws `sprite` with its corner `at`.
    pub fn sprite(self, sprite: &Sprite, at: Point) {
        self.scaled_sprite(sprite, at, Point::new(1, 1));
    }

    /// Draws `sprite` with each pixel `scale.x` wide and `scale.y` tall.
    pub fn scaled_sprite(self, sprite: &Sprite, at: Point, scale: Point) {
        let area = Rect::new(at.x, at.y, sprite.width * scale.x, sprite.height() * scale.y);
        let order = stretched(self.order(Operation::Sprite, area, 0), scale);
        run(&Blit { source: bus::address(sprite.pixels), stride: sprite.width as u32, ..order });
    }

    /// Paints the set bits of `bits`, whose rows are each a whole number of bytes, over `area`.
    pub fn stencil(self, area: Rect, bits: &[u8], colour: u8) {
        let order = self.order(Operation::Stencil, area, colour);
        run(&Blit { source: bus::address(bits), stride: (area.width as u32).div_ceil(8), ..order });
    }

    /// Writes `text` in the machine's characters, with each pixel `scale.x` wide and `scale.y` tall.
    /// Gives the area that it covers.
    pub fn text(self, text: &str, at: Point, scale: Point, colour: u8) -> Rect {
        let cell = Rect::new(at.x, at.y, 8 * scale.x, 8 * scale.y);
        let area = Rect { width: cell.width * text.chars().count() as i32, ..cell };
        if self.touches(area) {
            let mut order =
                Blit { stride: 1, ..stretched(self.order(Operation::Stencil, cell, colour), scale) };
            for character in text.chars() {
                order.source = CHARACTERS.start + 8 * code_of(character);
                run(&order);
                order.target.x += cell.width;
            }
        }
        area
    }

    fn order(self, operation: Operation, target: Rect, colour: u8) -> Blit {
        Blit { operation: operation as u8, colour, target, clip: self.clip, ..Blit::default() }
    }
}

/// Characters from U+0080 to U+00FF, the pound sign apart, are the user-defined ones with those codes.
fn code_of(character: char) -> u32 {
    match character {
        '\u{80}'..='\u{FF}' if character != '£' => character.into(),
        _ => 32 + coverdisk_fonts::index(character) as u32,
    }
}

fn stretched(order: Blit, scale: Point) -> Blit {
    Blit { stretch_x: (scale.x - 1) as u8, stretch_y: (scale.y - 1) as u8, ..order }
}

fn run(order: &Blit) {
    // SAFETY: the blitter takes such an order, and writes only video memory.
    unsafe { bus::write_address(BLIT, order) }
}
