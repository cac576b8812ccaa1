//! The three filters, and how big a screen is.

use std::{fmt, str::FromStr};

use coverdisk_abi::video::Mode;

/// How the picture is shown. [`Style`](crate::Style) has these and more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// Plain pixels.
    Sharp,
    /// The beam's lines.
    #[default]
    Scanlines,
    /// The beam's lines, a phosphor mask, glow and curved glass.
    Crt,
}

impl Filter {
    /// The one that the display key switches to.
    pub fn next(self) -> Filter {
        match self {
            Filter::Sharp => Filter::Scanlines,
            Filter::Scanlines => Filter::Crt,
            Filter::Crt => Filter::Sharp,
        }
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Filter::Sharp => "sharp",
            Filter::Scanlines => "scanlines",
            Filter::Crt => "crt",
        })
    }
}

/// Text that is no filter or no size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadChoice {
    /// It is no filter's name.
    #[error("the displays are sharp, scanlines and crt")]
    Filter,
    /// It is no size, or too large.
    #[error("a screen is WIDTHxHEIGHT, such as 1920x1080, with each from 1 to {}", Size::MAX_SIDE)]
    Size,
}

impl FromStr for Filter {
    type Err = BadChoice;

    fn from_str(name: &str) -> Result<Self, BadChoice> {
        let all = [Filter::Sharp, Filter::Scanlines, Filter::Crt];
        all.into_iter().find(|filter| filter.to_string().eq_ignore_ascii_case(name)).ok_or(BadChoice::Filter)
    }
}

/// A screen's size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
}

impl Size {
    /// The longest side that can be asked for.
    pub const MAX_SIDE: u32 = 8192;

    /// A size that `mode` fills exactly, with four rows to each of the beam's lines.
    pub fn natural(mode: Mode) -> Size {
        Size { width: 1280, height: 4 * beam_lines(mode) }
    }

    /// Pixels in all.
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }
}

impl FromStr for Size {
    type Err = BadChoice;

    fn from_str(text: &str) -> Result<Self, BadChoice> {
        let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side));
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Some(Size { width: side(w)?, height: side(h)? }));
        size.ok_or(BadChoice::Size)
    }
}

/// The Archimedes has two rows to a line, or its lines would be too fine to show at 1080p.
pub(crate) fn beam_lines(mode: Mode) -> u32 {
    match mode {
        Mode::Spectrum => 240,
        Mode::Archimedes | Mode::Amiga => 256,
    }
}
