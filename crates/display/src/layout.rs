//! Which filter, how big a screen, and where on it the picture lies.

use std::{fmt, str::FromStr};

use coverdisk_abi::{Point, Rect, video::Mode};

/// How far the `crt` filter's glass bulges.
pub(crate) const CURVATURE: f32 = 0.03;

/// How the picture is shown.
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

/// A picture of some mode, shown through a filter on a screen of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The picture's mode.
    pub mode: Mode,
    /// The filter.
    pub filter: Filter,
    /// The screen.
    pub size: Size,
}

impl Layout {
    /// The largest block of the right shape, in the middle of the screen. The rest is black.
    pub fn viewport(self) -> Rect {
        let picture = self.mode.screen();
        let (wide, tall) =
            (f64::from(picture.width), f64::from(picture.height) * f64::from(self.mode.pixel_height()));
        let scale = (f64::from(self.size.width) / wide).min(f64::from(self.size.height) / tall);
        let [width, height] = [wide, tall].map(|side| ((side * scale).round() as i32).max(1));
        Rect::new((self.size.width as i32 - width) / 2, (self.size.height as i32 - height) / 2, width, height)
    }

    /// The machine's pixel that shows at a place on the screen. It may be off the picture.
    pub fn point_at(self, x: f64, y: f64) -> Point {
        let (view, picture) = (self.viewport(), self.mode.screen());
        let across = (x as f32 + 0.5 - view.x as f32) / view.width as f32;
        let down = (y as f32 + 0.5 - view.y as f32) / view.height as f32;
        let [u, v] = self.through_glass([across, down]);
        Point::new((u * picture.width as f32).floor() as i32, (v * picture.height as f32).floor() as i32)
    }

    /// Where a block of the picture lies on the screen, leaving aside the glass's slight curve.
    pub fn area_of(self, area: Rect) -> Rect {
        let (view, picture) = (self.viewport(), self.mode.screen());
        let across = |x: i32| (i64::from(x) * i64::from(view.width) / i64::from(picture.width)) as i32;
        let down = |y: i32| (i64::from(y) * i64::from(view.height) / i64::from(picture.height)) as i32;
        Rect::new(view.x + across(area.x), view.y + down(area.y), across(area.width), down(area.height))
    }

    /// From a place in the viewport to the place in the picture that shows there, both from 0 to 1.
    #[inline]
    pub(crate) fn through_glass(self, [u, v]: [f32; 2]) -> [f32; 2] {
        if self.filter != Filter::Crt {
            return [u, v];
        }
        let (x, y) = (2.0 * u - 1.0, 2.0 * v - 1.0);
        [0.5 + 0.5 * x * (1.0 + CURVATURE * y * y), 0.5 + 0.5 * y * (1.0 + CURVATURE * x * x)]
    }
}
