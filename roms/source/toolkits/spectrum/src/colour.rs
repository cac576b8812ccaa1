//! The eight colours, and the two of them that a cell can hold.

use coverdisk_sdk::video::spectrum::{BRIGHT, FLASH};

/// A colour, numbered as on the top row of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "colours are what they are called")]
pub enum Colour {
    Black,
    Blue,
    Red,
    Magenta,
    Green,
    Cyan,
    Yellow,
    White,
}

impl Colour {
    /// Every colour, from the darkest to the lightest.
    pub const ALL: [Colour; 8] = {
        use Colour::*;
        [Black, Blue, Red, Magenta, Green, Cyan, Yellow, White]
    };
}

/// A cell's attribute: its ink and paper, and whether they are bright or flash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style(u8);

impl Style {
    /// Black on white, as at power-on.
    pub const PLAIN: Style = Style::new(Colour::Black, Colour::White);

    /// `ink` on `paper`.
    pub const fn new(ink: Colour, paper: Colour) -> Style {
        Style(ink as u8 | (paper as u8) << 3)
    }

    /// The same with another ink.
    pub const fn ink(self, colour: Colour) -> Style {
        Style(self.0 & !0o07 | colour as u8)
    }

    /// The same on another paper.
    pub const fn paper(self, colour: Colour) -> Style {
        Style(self.0 & !0o70 | (colour as u8) << 3)
    }

    /// `BRIGHT 1`.
    pub const fn bright(self) -> Style {
        Style(self.0 | BRIGHT)
    }

    /// `FLASH 1`.
    pub const fn flash(self) -> Style {
        Style(self.0 | FLASH)
    }

    /// Ink and paper exchanged.
    pub const fn inverse(self) -> Style {
        Style(self.0 & !0o77 | (self.0 & 0o07) << 3 | (self.0 & 0o70) >> 3)
    }

    /// The byte for video memory. What may not flash stands out by being inverse instead.
    pub(crate) const fn attribute(self, may_flash: bool) -> u8 {
        if may_flash || self.0 & FLASH == 0 { self.0 } else { self.inverse().0 & !FLASH }
    }
}
