//! What the host draws in front of the machine's picture: the card of keys, notices and the keyboard.
//!
//! It is drawn in big square pixels over the whole window, and doesn't go through the display filter.

pub mod card;
pub mod keyboard;
pub mod notices;

use coverdisk_abi::{Point, Rect};
use coverdisk_display::Size;

use crate::{
    Notice,
    canvas::{CLEAR, Canvas},
};
use {card::Card, keyboard::KeyboardView};

/// The least room that the overlay needs, in its own pixels.
const ROOM: Size = Size { width: 420, height: 320 };

/// The overlay's pixels, on a window of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub window: Size,
    /// The side of one of them, in the window's pixels.
    pub scale: u32,
}

impl Grid {
    pub fn new(window: Size) -> Self {
        Grid { window, scale: (window.width / ROOM.width).min(window.height / ROOM.height).max(1) }
    }

    pub fn area(self) -> Rect {
        let [width, height] = [self.window.width, self.window.height].map(|side| side.div_ceil(self.scale));
        Rect::new(0, 0, width as i32, height as i32)
    }

    /// The one at a place in the window.
    pub fn point_at(self, [x, y]: [f64; 2]) -> Point {
        let [x, y] = [x, y].map(|place| (place / f64::from(self.scale)).floor() as i32);
        Point::new(x, y)
    }

    /// Where a block of them lies in the window.
    pub fn in_window(self, area: Rect) -> Rect {
        let scale = self.scale as i32;
        Rect::new(area.x * scale, area.y * scale, area.width * scale, area.height * scale)
    }
}

/// All that decides how the overlay looks, so that it is painted only when this changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overlay {
    pub grid: Grid,
    pub card: Option<Card>,
    pub keyboard: Option<KeyboardView>,
    pub notices: Vec<Notice>,
    /// A word that stays in the corner for as long as something is going on.
    pub badge: Option<&'static str>,
}

impl Overlay {
    pub fn paint(&self) -> Canvas {
        let area = self.grid.area();
        let mut canvas = Canvas::new(area.width, area.height, CLEAR);
        if let Some(keyboard) = &self.keyboard {
            keyboard.paint(&mut canvas);
        }
        if let Some(card) = &self.card {
            card.paint(&mut canvas);
        }
        if let Some(badge) = self.badge {
            notices::paint_badge(badge, &mut canvas);
        }
        notices::paint(&self.notices, &mut canvas);
        canvas
    }
}
