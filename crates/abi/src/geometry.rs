//! Places on the picture, in the current mode's pixels from its top left corner.

use core::ops::{Add, Sub};

use bytemuck::{Pod, Zeroable};

/// A pixel's place, or the distance between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Point { x, y }
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

/// A block of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// The block whose top left pixel is at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Rect { x, y, width, height }
    }

    /// The top left pixel.
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The first column beyond it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle pixel.
    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Whether it has no pixels.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether `point` is one of its pixels.
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// The same block somewhere else.
    pub const fn moved(self, by: Point) -> Rect {
        Rect::new(self.x + by.x, self.y + by.y, self.width, self.height)
    }

    /// What is left inside margins of `x` at the sides and `y` at the top and bottom.
    pub const fn inset(self, x: i32, y: i32) -> Rect {
        Rect::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    /// Whether they have a pixel in common.
    #[inline]
    pub const fn overlaps(self, other: Rect) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
            && !self.is_empty()
            && !other.is_empty()
    }

    /// The pixels that both have.
    pub fn intersection(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Rect::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The smallest block that holds both.
    pub fn union(self, other: Rect) -> Rect {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Each number held to 16 bits, as the hardware holds it, so that sums of them can't overflow.
    pub fn limited(self) -> Rect {
        let limit = |n: i32| n.clamp(i16::MIN.into(), i16::MAX.into());
        Rect::new(limit(self.x), limit(self.y), limit(self.width), limit(self.height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_overlap_just_when_their_intersection_has_pixels() {
        let blocks = || (0..256).map(|n| Rect::new(n % 4, n / 4 % 4, n / 16 % 4 - 1, n / 64 - 1));
        for (a, b) in blocks().flat_map(|a| blocks().map(move |b| (a, b))) {
            assert_eq!(a.overlaps(b), !a.intersection(b).is_empty(), "{a:?} {b:?}");
        }
    }
}
