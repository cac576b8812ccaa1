//! Turning the mouse's registers into events.

use coverdisk_abi::{Point, keys::Button};

use crate::{
    Event,
    registers::{MOUSE_BUTTONS, MOUSE_WHEEL, MOUSE_X, MOUSE_Y},
};

pub struct Mouse {
    pub position: Point,
    pub buttons: u8,
    /// The wheel's count when its turns were last taken.
    wheel: i16,
}

impl Mouse {
    pub fn new() -> Self {
        Mouse { position: read_position(), buttons: 0, wheel: MOUSE_WHEEL.read() }
    }

    pub fn scan(&mut self, mut report: impl FnMut(Event)) {
        let buttons = MOUSE_BUTTONS.read();
        let position = read_position();
        if position != self.position {
            report(Event::Move(position));
        }
        for &button in Button::ALL.iter().filter(|&&button| (buttons ^ self.buttons) & button as u8 != 0) {
            let is_down = buttons & button as u8 != 0;
            report(if is_down { Event::Press(button, position) } else { Event::Release(button, position) });
        }
        (self.position, self.buttons) = (position, buttons);
    }

    pub fn take_wheel(&mut self) -> i16 {
        let before = core::mem::replace(&mut self.wheel, MOUSE_WHEEL.read());
        self.wheel.wrapping_sub(before)
    }
}

fn read_position() -> Point {
    Point::new(MOUSE_X.read().into(), MOUSE_Y.read().into())
}
