//! The gamepad, on the card, the keyboard or the machine.

use coverdisk_abi::Point;

use super::{Control, Shell, named};
use crate::{
    command::Command,
    gamepad::{Button, Event, Meaning},
};

impl Shell {
    pub fn gamepad(&mut self, event: Event) {
        match event {
            Event::Pressed(button) => self.pad_button(button),
            Event::Released(button) => self.lift(&Control::Pad(button)),
            Event::Stick(lean) => self.stick = lean,
            Event::Unplugged => self.let_go(),
        }
    }

    fn pad_button(&mut self, button: Button) {
        let control = Control::Pad(button);
        if let Some(keyboard) = self.keyboard.as_mut().filter(|_| self.card.is_none()) {
            match button {
                Button::Up => return keyboard.steer(Point::new(0, -1)),
                Button::Down => return keyboard.steer(Point::new(0, 1)),
                Button::Left => return keyboard.steer(Point::new(-1, 0)),
                Button::Right => return keyboard.steer(Point::new(1, 0)),
                Button::A => {
                    let cap = keyboard.cursor();
                    return self.press_cap(control, cap);
                }
                Button::B => return self.command(control, Command::Keyboard),
                _ => {}
            }
        }
        match button.meaning() {
            Meaning::Chord(name) => self.chord(control, named(name)),
            Meaning::Mouse(mouse_button) => self.click(control, mouse_button),
            Meaning::Card => self.command(control, Command::Card),
            Meaning::Keyboard => self.command(control, Command::Keyboard),
        }
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.cursor();
        }
    }
}
