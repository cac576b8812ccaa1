//! The mouse.
//!
//! | Register        | Bytes | Use                                       |
//! | --------------- | ----- | ----------------------------------------- |
//! | `MOUSE_X`       | 2     | read: signed, in the picture's pixels     |
//! | `MOUSE_Y`       | 2     | read: the same                            |
//! | `MOUSE_BUTTONS` | 1     | read: 1 left, 2 middle, 4 right           |
//! | `MOUSE_WHEEL`   | 2     | read: a wrapping count of notches         |

use coverdisk_abi::{
    Point,
    keys::Button,
    register::{MOUSE_BUTTONS, MOUSE_WHEEL, MOUSE_X, MOUSE_Y},
};

use super::byte_of;

/// A place where the mouse is over nothing, and its pointer can't be seen.
pub const OFF_THE_PICTURE: Point = Point::new(-64, -64);

#[derive(Clone, Debug)]
pub struct Mouse {
    pub x: i16,
    pub y: i16,
    pub buttons: u8,
    pub wheel: i16,
    pub unread: bool,
}

impl Default for Mouse {
    /// It is off the picture until the host knows better.
    fn default() -> Self {
        Mouse {
            x: OFF_THE_PICTURE.x as i16,
            y: OFF_THE_PICTURE.y as i16,
            buttons: 0,
            wheel: 0,
            unread: false,
        }
    }
}

impl Mouse {
    pub fn position(&self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    pub fn move_to(&mut self, point: Point) {
        self.unread = true;
        [self.x, self.y] = [point.x, point.y].map(|n| n.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    }

    pub fn set_button(&mut self, button: Button, down: bool) {
        let buttons = if down { self.buttons | button as u8 } else { self.buttons & !(button as u8) };
        self.unread |= buttons != self.buttons;
        self.buttons = buttons;
    }

    pub fn turn_wheel(&mut self, notches: i16) {
        self.wheel = self.wheel.wrapping_add(notches);
        self.unread = true;
    }

    /// Whether the cartridge has looked since the last change.
    pub fn is_noticed(&self) -> bool {
        !self.unread
    }

    pub fn read(&mut self, address: u32) -> u8 {
        if address == MOUSE_BUTTONS {
            self.unread = false;
            return self.buttons;
        }
        let registers = [(MOUSE_X, self.x), (MOUSE_Y, self.y), (MOUSE_WHEEL, self.wheel)];
        registers.iter().find_map(|&(first, value)| byte_of(value.to_le_bytes(), first, address)).unwrap_or(0)
    }
}
