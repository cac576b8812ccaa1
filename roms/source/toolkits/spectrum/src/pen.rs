//! The items of a `PRINT` statement.

use alloc::string::ToString;
use core::fmt::{self, Display, Write};

use coverdisk_sdk::{Role, video};

use crate::{Area, Colour, Spectrum, Stroke, Style, graphics, transcript::Mark};

/// A place on the screen, and colours that last for one statement. It comes from [`Spectrum::at`].
pub struct Pen<'a> {
    zx: &'a mut Spectrum,
    row: i32,
    column: i32,
    /// Where a new line starts.
    margin: i32,
    style: Style,
    is_tall: bool,
    /// What the transcript is told about each character.
    mark: Mark,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(zx: &'a mut Spectrum, row: i32, column: i32) -> Self {
        Pen { style: zx.style, zx, row, column, margin: column, is_tall: false, mark: Mark::BLANK }
    }

    /// `INK`.
    pub fn ink(self, colour: Colour) -> Self {
        Pen { style: self.style.ink(colour), ..self }
    }

    /// `PAPER`.
    pub fn paper(self, colour: Colour) -> Self {
        Pen { style: self.style.paper(colour), ..self }
    }

    /// `BRIGHT 1`.
    pub fn bright(self) -> Self {
        Pen { style: self.style.bright(), ..self }
    }

    /// `FLASH 1`.
    pub fn flash(self) -> Self {
        Pen { style: self.style.flash(), ..self }
    }

    /// `INVERSE 1`.
    pub fn inverse(self) -> Self {
        Pen { style: self.style.inverse(), ..self }
    }

    /// All the colours at once.
    pub fn style(self, style: Style) -> Self {
        Pen { style, ..self }
    }

    /// Characters two rows tall.
    pub fn tall(self) -> Self {
        Pen { is_tall: true, ..self }
    }

    /// Labels what follows as something more than text: a [`Role::Message`] is read aloud, for one.
    pub fn role(self, role: Role) -> Self {
        Pen { mark: Mark { role, ..self.mark }, ..self }
    }

    /// Adds bits from [`flag`](coverdisk_sdk::flag) to the label when `condition` holds.
    pub fn flag(mut self, flags: u16, condition: bool) -> Self {
        self.mark.flags |= if condition { flags } else { 0 };
        self
    }

    /// Makes what follows a button: a click on it is a press of `key`.
    pub fn button(self, key: Stroke) -> Self {
        Pen { mark: Mark { role: Role::Button, key: Some(key), ..self.mark }, ..self }
    }

    /// Prints text, a number or a graphic, and stays just after it. `\n` starts a line under the first.
    pub fn print(mut self, item: impl Display) -> Self {
        // Only a faulty `Display` can fail, and what it has printed by then is the best that there is.
        let _ = write!(self, "{item}");
        self
    }

    /// Prints `item` in the middle of the next `columns` cells, and clears the rest of them.
    pub fn centre(self, columns: usize, item: impl Display) -> Self {
        self.print(format_args!("{:^columns$}", item.to_string()))
    }

    /// Prints `text` in lines of up to `columns`, broken between words, and ends on the line below.
    pub fn wrap(mut self, columns: usize, text: &str) -> Self {
        for paragraph in text.lines() {
            let mut used = 0;
            for word in paragraph.split(' ') {
                let length = word.chars().count();
                if used > 0 {
                    let fits = used + 1 + length <= columns;
                    self.put(if fits { ' ' } else { '\n' });
                    used = if fits { used + 1 } else { 0 };
                }
                word.chars().for_each(|character| self.put(character));
                used += length;
            }
            self.put('\n');
        }
        self
    }

    fn put(&mut self, character: char) {
        if character == '\n' || self.column == Area::SCREEN.columns {
            self.row = self.row.saturating_add(if self.is_tall { 2 } else { 1 });
            self.column = if character == '\n' { self.margin } else { 0 };
        }
        if character == '\n' {
            return;
        }
        let mark = Mark { code: graphics::code(character), ..self.mark };
        let glyph = video::character(mark.code);
        if self.is_tall {
            let half = |first: usize| core::array::from_fn(|line| glyph[first + line / 2]);
            self.stamp(self.row, &half(0), mark);
            self.stamp(self.row.saturating_add(1), &half(4), Mark { code: b' ', ..mark });
        } else {
            self.stamp(self.row, &glyph, mark);
        }
        self.column = self.column.saturating_add(1);
    }

    fn stamp(&mut self, row: i32, glyph: &[u8; 8], mark: Mark) {
        if Area::SCREEN.contains(row, self.column) {
            self.zx.put(row as usize, self.column as usize, glyph, self.style, mark);
        }
    }
}

impl Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().for_each(|character| self.put(character));
        Ok(())
    }
}
