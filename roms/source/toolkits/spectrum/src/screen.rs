//! The screen as character cells: their colours, their pixels and what is said about them.

use alloc::boxed::Box;

use coverdisk_sdk::{
    Labels, Role,
    video::{
        self,
        spectrum::{attribute_offset, bitmap_offset},
    },
};

use crate::{Area, Colour, Glyph, Pen, Spectrum, Style, graphics, transcript::Mark};

impl Spectrum {
    /// `PRINT AT`: a pen at `row` (0 to 23) and `column` (0 to 31), in the current colours.
    pub fn at(&mut self, row: i32, column: i32) -> Pen<'_> {
        Pen::new(self, row, column)
    }

    /// `INK`: the colour of what is printed and plotted from now on.
    pub fn ink(&mut self, colour: Colour) {
        self.style = self.style.ink(colour);
    }

    /// `PAPER`: the colour behind what is printed from now on.
    pub fn paper(&mut self, colour: Colour) {
        self.style = self.style.paper(colour);
    }

    /// `INK`, `PAPER`, `BRIGHT` and `FLASH` at once.
    pub fn style(&mut self, style: Style) {
        self.style = style;
    }

    /// `BORDER`.
    pub fn border(&mut self, colour: Colour) {
        self.is_border_split |= core::mem::replace(&mut self.border, colour) != colour;
        video::set_border(colour as u8);
    }

    /// Whether the person allows flashing. `FLASH` heeds this by itself; a strobing border should ask.
    pub fn may_flash(&self) -> bool {
        self.may_flash
    }

    /// `CLS`: clears the screen to the current paper, and forgets its description and its panel.
    pub fn cls(&mut self) {
        self.clear(Area::SCREEN, self.style);
        self.transcript.describe(None);
        self.transcript.set_panel(None);
    }

    /// Empties `area` and gives it `style`.
    pub fn clear(&mut self, area: Area, style: Style) {
        for (row, column) in area.cells() {
            self.put(row, column, &[0; 8], style, Mark::BLANK);
        }
    }

    /// Fills `area` with a picture: `is_ink` is asked about each pixel, from 0, 0 at the area's top left.
    pub fn paint(&mut self, area: Area, style: Style, is_ink: impl Fn(i32, i32) -> bool) {
        for (row, column) in area.cells() {
            let (left, top) = (8 * (column as i32 - area.column), 8 * (row as i32 - area.row));
            let line = |y| (0..8).fold(0, |bits, x| bits << 1 | u8::from(is_ink(left + x, top + y as i32)));
            self.put(row, column, &core::array::from_fn(line), style, Mark::BLANK);
        }
    }

    /// `SCREEN$`: the character last printed at `row`, `column`, graphics included, or a space.
    pub fn character_at(&self, row: i32, column: i32) -> char {
        let cell = Area::new(row, column, 1, 1).cells().next();
        cell.map_or(' ', |(row, column)| graphics::character(self.transcript.mark(row, column).code))
    }

    /// Labels what is drawn rather than printed, such as a board, until the next call or `CLS`.
    pub fn describe(&mut self, description: impl Fn(&mut Labels) + 'static) {
        self.transcript.describe(Some(Box::new(description)));
    }

    /// Says that what is printed in `area` belongs to one window or menu.
    pub fn begin_panel(&mut self, role: Role, name: &'static str, area: Area) {
        self.transcript.set_panel(Some((role, name, area)));
    }

    /// Says that the window or menu has gone.
    pub fn end_panel(&mut self) {
        self.transcript.set_panel(None);
    }

    pub(crate) fn put(&mut self, row: usize, column: usize, glyph: &Glyph, style: Style, mark: Mark) {
        let top = bitmap_offset(column, 8 * row);
        for (line, &bits) in glyph.iter().enumerate() {
            video::poke(top + line * bitmap_offset(0, 1), &[bits]);
        }
        video::poke(attribute_offset(column, row), &[style.attribute(self.may_flash)]);
        self.transcript.write(row, column, mark);
    }
}
