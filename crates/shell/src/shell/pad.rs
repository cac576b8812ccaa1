//! The gamepad, on the card, the set-up screen, the keyboard or the machine.

use coverdisk_abi::Point;

use super::{Control, Release, Shell, named};
use crate::{
    bindings::Bindings,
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
        self.change_setup(|setup| setup.is_on_pad |= matches!(event, Event::Pressed(_)));
    }

    fn pad_button(&mut self, button: Button) {
        let control = Control::Pad(button);
        if self.is_asking_for_a_key() {
            return self.answer_with_button(button);
        }
        let is_held = |other| self.held.iter().any(|(held, _)| *held == Control::Pad(other));
        let is_way_to_set_up = button == Button::Select && is_held(Button::Start)
            || button == Button::Start && is_held(Button::Select);
        self.hold(control.clone(), Release::Nothing);
        if is_way_to_set_up && Command::SetUp.works_without(self.lacks) {
            return self.command(control, Command::SetUp);
        }
        let Some(meaning) = self.meaning_of_button(button) else { return };
        if let Some(keyboard) = self.keyboard.as_mut().filter(|_| self.card.is_none()) {
            match meaning {
                Meaning::Chord("up") => return keyboard.steer(Point::new(0, -1)),
                Meaning::Chord("down") => return keyboard.steer(Point::new(0, 1)),
                Meaning::Chord("left") => return keyboard.steer(Point::new(-1, 0)),
                Meaning::Chord("right") => return keyboard.steer(Point::new(1, 0)),
                Meaning::Chord("enter") => {
                    let cap = keyboard.cursor();
                    return self.press_cap(control, cap);
                }
                Meaning::Chord("escape") => return self.command(control, Command::Keyboard),
                _ => {}
            }
        }
        match meaning {
            Meaning::Chord(name) => self.chord(control, named(name)),
            Meaning::Mouse(mouse_button) => self.click(control, mouse_button),
            Meaning::Host(command) => self.command(control, command),
        }
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.cursor();
        }
    }

    /// The set-up screen is always worked by the usual buttons, so that no remapping can shut anyone out.
    fn meaning_of_button(&self, button: Button) -> Option<Meaning> {
        if self.setup.is_some() { Bindings::default() } else { self.runtime.settings().gamepad }
            .meaning_of(button)
    }
}
