//! Where on a screen the picture lies, and which of its pixels shows at each place.

use coverdisk_abi::{
    Point, Rect,
    video::{Mode, spectrum::PAPER},
};

use crate::{Filter, Look, Size, Style, model::Model};

/// The room that a bezel takes on each side, in heights of the picture.
const RIM: f64 = 0.055;

/// A picture of some mode, shown with some look on a screen of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    /// The picture's mode.
    pub mode: Mode,
    /// The display and its adjustments.
    pub look: Look,
    /// The screen.
    pub size: Size,
}

impl Placement {
    /// `look` may be a [`Style`] or a [`Filter`], for its usual adjustments.
    pub fn new(mode: Mode, look: impl Into<Look>, size: Size) -> Self {
        Placement { mode, look: look.into(), size }
    }

    /// The largest block of the right shape, in the middle of the screen. The rest is black, or the bezel.
    pub fn viewport(self) -> Rect {
        let shown = self.shown();
        let (wide, tall) =
            (f64::from(shown.width), f64::from(shown.height) * f64::from(self.mode.pixel_height()));
        let rims = if self.look.bezel { 2.0 * RIM * tall } else { 0.0 };
        let most =
            (f64::from(self.size.width) / (wide + rims)).min(f64::from(self.size.height) / (tall + rims));
        let scale = if self.look.whole_scale && most >= 1.0 { most.floor() } else { most };
        let [width, height] = [wide, tall].map(|side| ((side * scale).round() as i32).max(1));
        Rect::new((self.size.width as i32 - width) / 2, (self.size.height as i32 - height) / 2, width, height)
    }

    /// The machine's pixel that shows at a place on the screen. Where none shows, it is off the picture.
    pub fn point_at(self, x: f64, y: f64) -> Point {
        let (view, shown) = (self.viewport(), self.shown());
        let across = (x as f32 + 0.5 - view.x as f32) / view.width as f32;
        let down = (y as f32 + 0.5 - view.y as f32) / view.height as f32;
        let [u, v] = through_glass([across, down], self.curvature());
        let pixel = |place: f32, cropped: i32, pixels: i32| match (place * pixels as f32).floor() as i32 {
            before @ ..0 => before,
            within if within < pixels => within + cropped,
            after => after.saturating_add(2 * cropped),
        };
        Point::new(pixel(u, shown.x, shown.width), pixel(v, shown.y, shown.height))
    }

    /// Where a block of the picture lies on the screen. The glass's curve moves it, but leaves it square.
    pub fn area_of(self, area: Rect) -> Rect {
        let (flat, view, curvature) = (self.flat_area_of(area), self.viewport(), self.curvature());
        // A cartridge may put a label anywhere, and the curve means nothing off the picture.
        if !self.shown().contains(area.centre()) {
            return flat;
        }
        let (room, from_corner) =
            ([view.width, view.height].map(|n| n as f32), flat.centre() - view.origin());
        let wanted = [from_corner.x as f32 / room[0], from_corner.y as f32 / room[1]];
        // The glass bends so little that each guess leaves under a quarter of the last one's error.
        let found = (0..4).fold(wanted, |guess, _| {
            let seen = through_glass(guess, curvature);
            [0, 1].map(|axis| guess[axis] + wanted[axis] - seen[axis])
        });
        let [x, y] = [0, 1].map(|axis| ((found[axis] - wanted[axis]) * room[axis]).round() as i32);
        flat.moved(Point::new(x, y))
    }

    /// Whether the screen changes from one field to the next while the picture stays the same.
    pub fn moves(self) -> bool {
        self.is_television() && self.look.flashing
    }

    /// Whether both give the picture the same place and edge, and so have the same [`bezel`](crate::bezel).
    pub fn has_outline_of(self, other: Placement) -> bool {
        let outline = |it: Placement| (it.mode, it.size, it.look.bezel, it.viewport(), it.curvature());
        outline(self) == outline(other)
    }

    pub(crate) fn is_television(self) -> bool {
        self.look.style == Style::Period && self.mode == Mode::Spectrum
    }

    /// The part of the picture that the crop leaves. It keeps its shape, so it loses 4 columns to 3 rows.
    pub(crate) fn shown(self) -> Rect {
        let crop = if self.mode == Mode::Spectrum { self.look.crop.min(Look::MAX_CROP) } else { 0 };
        let steps = (i32::from(crop) * PAPER.x / 4 + 50) / 100;
        self.mode.screen().inset(4 * steps, 3 * steps)
    }

    pub(crate) fn curvature(self) -> f32 {
        Model::of(self.look, self.mode).curvature
    }

    fn flat_area_of(self, area: Rect) -> Rect {
        let (view, shown) = (self.viewport(), self.shown());
        let across = |x: i64| (x * i64::from(view.width) / i64::from(shown.width)) as i32;
        let down = |y: i64| (y * i64::from(view.height) / i64::from(shown.height)) as i32;
        let (x, y) = (i64::from(area.x) - i64::from(shown.x), i64::from(area.y) - i64::from(shown.y));
        Rect::new(view.x + across(x), view.y + down(y), across(area.width.into()), down(area.height.into()))
    }
}

/// From a place in the viewport to the place in the picture that shows there, both from 0 to 1.
#[inline]
pub(crate) fn through_glass([u, v]: [f32; 2], curvature: f32) -> [f32; 2] {
    if curvature == 0.0 {
        return [u, v];
    }
    let (x, y) = (2.0 * u - 1.0, 2.0 * v - 1.0);
    [0.5 + 0.5 * x * (1.0 + curvature * y * y), 0.5 + 0.5 * y * (1.0 + curvature * x * x)]
}

/// A [`Placement`] that has only a filter, with its usual adjustments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The picture's mode.
    pub mode: Mode,
    /// The filter.
    pub filter: Filter,
    /// The screen.
    pub size: Size,
}

impl From<Layout> for Placement {
    fn from(Layout { mode, filter, size }: Layout) -> Self {
        Placement::new(mode, filter, size)
    }
}

impl Layout {
    /// The largest block of the right shape, in the middle of the screen. The rest is black.
    pub fn viewport(self) -> Rect {
        Placement::from(self).viewport()
    }

    /// The machine's pixel that shows at a place on the screen. It may be off the picture.
    pub fn point_at(self, x: f64, y: f64) -> Point {
        Placement::from(self).point_at(x, y)
    }

    /// Where a block of the picture lies on the screen, leaving aside the glass's slight curve.
    pub fn area_of(self, area: Rect) -> Rect {
        Placement::from(self).flat_area_of(area)
    }
}
