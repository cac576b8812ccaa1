//! The mouse, on the card, the keyboard or the machine's picture.

use coverdisk_abi::keys::Button;
use coverdisk_console::Input;
use coverdisk_machine::OFF_THE_PICTURE;

use super::{Control, Release, Shell};
use crate::{
    command::HOST_KEYS,
    gamepad,
    overlay::{card, keyboard},
};

impl Shell {
    /// Where the pointer is, in the window's own pixels.
    pub fn pointer(&self) -> Option<[f64; 2]> {
        self.pointer
    }

    /// Moves the pointer to a place in the window's own pixels, or out of it.
    pub fn point(&mut self, place: Option<[f64; 2]>) {
        self.pointer = place;
        if self.card.is_some() {
            self.card = self.card_line_under_pointer().or(self.card);
        }
        self.place_mouse();
    }

    /// A drag carries on outside the window, and its moves still come.
    pub fn pointer_left(&mut self) {
        if !self.is_dragging() {
            self.point(None);
        }
    }

    pub fn button_down(&mut self, button: Button) {
        self.click(Control::Mouse(button), button);
    }

    pub fn button_up(&mut self, button: Button) {
        self.lift(&Control::Mouse(button));
    }

    /// Turns the wheel, which scrolls down if `notches` is positive. A touchpad's fractions add up.
    pub fn turn_wheel(&mut self, notches: f64) {
        self.wheel += notches;
        let whole = self.wheel.trunc();
        self.wheel -= whole;
        if whole != 0.0 && self.card.is_none() {
            self.runtime.console.turn_wheel(whole as i16);
        }
    }

    /// A whole click, as a screen reader asks for one.
    pub fn click_at(&mut self, place: [f64; 2]) {
        self.point(Some(place));
        self.button_down(Button::Left);
        self.button_up(Button::Left);
    }

    /// Moves the pointer by the gamepad's stick, and keeps the machine's mouse under it when the picture
    /// changes shape. Once a frame.
    pub fn follow_pointer(&mut self) {
        if let Some(step) = gamepad::pointer_step(self.stick) {
            let view = self.layout().viewport();
            let from = self.pointer.unwrap_or([view.centre().x.into(), view.centre().y.into()]);
            let moved = |axis: usize, start: i32, end: i32| {
                (from[axis] + f64::from(step[axis]) * f64::from(view.height))
                    .clamp(start.into(), (end - 1).into())
            };
            self.point(Some([moved(0, view.x, view.right()), moved(1, view.y, view.bottom())]));
        } else if self.pointed_in.is_some_and(|layout| layout != self.layout()) {
            self.place_mouse();
        }
    }

    /// Whether the desktop's own pointer is needed. It is not where the machine draws one, nor over a
    /// fullscreen Spectrum, which has no mouse.
    pub fn needs_desktop_pointer(&self) -> bool {
        let machine = self.runtime.console.machine();
        let is_over_picture =
            self.pointer.is_some_and(|[x, y]| machine.mode().screen().contains(self.layout().point_at(x, y)));
        match machine.shows_pointer() {
            _ if self.card.is_some() => true,
            true => !is_over_picture,
            false => !self.runtime.settings().fullscreen || self.keyboard.is_some(),
        }
    }

    pub(super) fn click(&mut self, control: Control, button: Button) {
        let cap =
            self.pointer.and_then(|place| keyboard::cap_at(self.grid.area(), self.grid.point_at(place)));
        if self.card.is_some() {
            match self.card_line_under_pointer() {
                Some(line) => self.command(control, HOST_KEYS[line].command),
                None => self.card = None,
            }
        } else if let Some(cap) = cap.filter(|_| self.keyboard.is_some()) {
            self.press_cap(control, cap);
        } else {
            self.hold(control, Release::Input(Input::Lift(button)));
            self.place_mouse();
            self.runtime.console.send(Input::Press(button));
        }
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.held.iter().any(|(_, release)| matches!(release, Release::Input(Input::Lift(_))))
    }

    fn card_line_under_pointer(&self) -> Option<usize> {
        card::line_at(self.grid.area(), self.grid.point_at(self.pointer?))
    }

    fn place_mouse(&mut self) {
        let layout = self.layout();
        let place = self.pointer.filter(|_| self.card.is_none());
        self.pointed_in = place.map(|_| layout);
        self.runtime
            .console
            .send(Input::Point(place.map_or(OFF_THE_PICTURE, |[x, y]| layout.point_at(x, y))));
    }
}
