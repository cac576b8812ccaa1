//! The overlay's big square pixels.

use coverdisk_abi::{Point, Rect};
use coverdisk_display::Size;

/// The room that the overlay likes to have, in its own pixels.
const ROOM: Size = Size { width: 420, height: 320 };
/// What it makes do with sooner than be drawn at a pixel to a pixel, which is hard to read.
const LEAST_ROOM: Size = Size { width: 410, height: 264 };

/// The overlay's pixels, on a window of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub window: Size,
    /// The side of one of them, in the window's pixels.
    pub scale: u32,
    /// How many of them a button needs for a finger, or 0 with a mouse.
    pub finger: i32,
}

impl Grid {
    pub fn new(window: Size) -> Self {
        let times = |room: Size| (window.width / room.width).min(window.height / room.height);
        Grid { window, scale: times(ROOM).max(times(LEAST_ROOM).min(2)).max(1), finger: 0 }
    }

    /// `fingertip` is in the window's pixels.
    pub fn for_keyboard(window: Size, fingertip: u32) -> Self {
        Grid::for_finger(window, fingertip, 44, 320)
    }

    pub fn for_set_up(window: Size, fingertip: u32) -> Self {
        Grid::for_finger(window, fingertip, 30, 250)
    }

    /// A grid with about `finger` pixels to a fingertip, but at least `side` each way.
    fn for_finger(window: Size, fingertip: u32, finger: u32, side: u32) -> Self {
        let wanted = ((fingertip + finger / 2) / finger).min(window.width.min(window.height) / side);
        let scale = Grid::new(window).scale.max(wanted);
        Grid { window, scale, finger: fingertip.div_ceil(scale) as i32 }
    }

    /// Whether a panel of a finger's size would leave the picture no height, and so goes beside it.
    pub fn is_sideways_phone(self) -> bool {
        let room = self.area();
        2 * room.width > 3 * room.height && room.height < 11 * self.finger
    }

    pub fn area(self) -> Rect {
        let [width, height] = [self.window.width, self.window.height].map(|side| side.div_ceil(self.scale));
        Rect::new(0, 0, width as i32, height as i32)
    }

    /// The one at a place in the window.
    pub fn point_at(self, [x, y]: [f64; 2]) -> Point {
        let [x, y] = [x, y].map(|place| (place / f64::from(self.scale)).floor().clamp(-1e6, 1e6) as i32);
        Point::new(x, y)
    }

    /// Where a block of them lies in the window.
    pub fn in_window(self, area: Rect) -> Rect {
        let scale = self.scale as i32;
        Rect::new(area.x * scale, area.y * scale, area.width * scale, area.height * scale)
    }

    /// What is left of the window by a strip along its bottom or its right.
    pub fn room_beside(self, dock: Rect) -> Size {
        let Rect { x, y, .. } = self.in_window(dock);
        if x > 0 {
            Size { width: x as u32, ..self.window }
        } else {
            Size { height: y.max(1) as u32, ..self.window }
        }
    }
}
