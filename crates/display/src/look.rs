//! Everything that a person can choose about the picture.

use std::{fmt, str::FromStr};

use crate::Filter;

/// A display. It succeeds [`Filter`], which can take no more of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Plain pixels.
    Sharp,
    /// The beam's lines.
    #[default]
    Scanlines,
    /// The beam's lines, a phosphor mask, glow and curved glass.
    Crt,
    /// Each machine's own: a television, an RGB monitor or a multisync.
    Period,
}

/// Text that names no [`Style`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the displays are sharp, scanlines, crt and period")]
#[non_exhaustive]
pub struct UnknownStyle;

impl Style {
    /// In the order that the display key goes through them.
    pub const ALL: &[Style] = &[Style::Sharp, Style::Scanlines, Style::Crt, Style::Period];

    /// The one that the display key switches to.
    pub fn next(self) -> Style {
        Style::ALL[(self as usize + 1) % Style::ALL.len()]
    }

    /// Whether [`Look::scanlines`] has any effect.
    pub fn has_lines(self) -> bool {
        self != Style::Sharp
    }

    /// Whether [`Look::mask`], [`Look::glow`] and [`Look::curvature`] have any effect.
    pub fn has_glass(self) -> bool {
        matches!(self, Style::Crt | Style::Period)
    }

    /// The filter that is most like it.
    pub fn filter(self) -> Filter {
        match self {
            Style::Sharp => Filter::Sharp,
            Style::Scanlines => Filter::Scanlines,
            Style::Crt | Style::Period => Filter::Crt,
        }
    }
}

impl From<Filter> for Style {
    fn from(filter: Filter) -> Style {
        match filter {
            Filter::Sharp => Style::Sharp,
            Filter::Scanlines => Style::Scanlines,
            Filter::Crt => Style::Crt,
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Style::Period => f.write_str("period"),
            other => other.filter().fmt(f),
        }
    }
}

impl FromStr for Style {
    type Err = UnknownStyle;

    fn from_str(name: &str) -> Result<Self, UnknownStyle> {
        let is_named = |style: &Style| style.to_string().eq_ignore_ascii_case(name);
        Style::ALL.iter().copied().find(is_named).ok_or(UnknownStyle)
    }
}

/// A display and its adjustments. Make one from a [`Style`] or a [`Filter`], then set its fields.
///
/// The four strengths are percentages of the style's own, up to [`Look::MAX_STRENGTH`]. A value past its limit
/// counts as the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Look {
    /// The display.
    pub style: Style,
    /// The strength of the dark gaps between the beam's lines.
    pub scanlines: u8,
    /// The strength of the phosphor mask.
    pub mask: u8,
    /// The strength of the light that the glass scatters.
    pub glow: u8,
    /// The strength of the glass's bulge.
    pub curvature: u8,
    /// Whether a pixel of the picture is a whole number of the screen's, where there is room for that.
    pub whole_scale: bool,
    /// The percentage of the Spectrum's border that is cut off, up to [`Look::MAX_CROP`].
    pub crop: u8,
    /// Whether the set's cabinet is drawn round the picture.
    pub bezel: bool,
    /// Whether the television's dots crawl and its phosphor lingers.
    pub flashing: bool,
}

impl Look {
    /// The greatest strength.
    pub const MAX_STRENGTH: u8 = 200;
    /// The crop that leaves no border.
    pub const MAX_CROP: u8 = 100;
}

impl Default for Look {
    fn default() -> Self {
        Style::default().into()
    }
}

impl From<Style> for Look {
    fn from(style: Style) -> Look {
        Look {
            style,
            scanlines: 100,
            mask: 100,
            glow: 100,
            curvature: 100,
            whole_scale: false,
            crop: 0,
            bezel: false,
            flashing: true,
        }
    }
}

impl From<Filter> for Look {
    fn from(filter: Filter) -> Look {
        Style::from(filter).into()
    }
}
