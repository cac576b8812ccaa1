//! Turning the mouse's registers into events.

use coverdisk_abi::{
    Point,
    keys::Button,
    register::{MOUSE_BUTTONS, MOUSE_X, MOUSE_Y},
};

use crate::{Event, bus};

pub struct Mouse {
    pub position: Point,
    pub buttons: u8,
}

impl Mouse {
    pub fn new() -> Self {
        Mouse { position: read_position(), buttons: 0 }
    }

    pub fn scan(&mut self, mut report: impl FnMut(Event)) {
        let buttons: u8 = bus::read(MOUSE_BUTTONS);
        let position = read_position();
        if position != self.position {
            report(Event::Move(position));
        }
        for &button in Button::ALL.iter().filter(|&&button| (buttons ^ self.buttons) & button as u8 != 0) {
            let is_down = buttons & button as u8 != 0;
            report(if is_down { Event::Press(button, position) } else { Event::Release(button, position) });
        }
        *self = Mouse { position, buttons };
    }
}

fn read_position() -> Point {
    Point::new(bus::read::<i16>(MOUSE_X).into(), bus::read::<i16>(MOUSE_Y).into())
}
