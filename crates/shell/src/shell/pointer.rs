//! The mouse, on the card, the set-up screen, the keyboard or the machine's picture.

use coverdisk_abi::{Point, keys::Button};
use coverdisk_console::Input;
use coverdisk_machine::OFF_THE_PICTURE;
use web_time::Duration;

use super::{Control, Release, Shell};
use crate::{
    command::{Command, Feature},
    gamepad,
    overlay::corner,
};

/// How long the corner's buttons stay once the pointer is still.
const CORNER_BUTTON_TIME: Duration = Duration::from_secs(3);

impl Shell {
    /// Where the pointer is, in the window's own pixels.
    pub fn pointer(&self) -> Option<[f64; 2]> {
        self.pointer
    }

    /// Moves the pointer to a place in the window's own pixels, or out of it.
    pub fn point(&mut self, place: Option<[f64; 2]>) {
        let has_moved = std::mem::replace(&mut self.pointer, place).is_some_and(|old| Some(old) != place);
        self.card = self.card_item_under_pointer().or(self.card);
        self.point_at_setup();
        if has_moved {
            self.corner_button_since = self.wants_corner_buttons().then(|| self.runtime.next_frame());
        }
        self.place_mouse();
    }

    /// A drag carries on outside the window, and its moves still come.
    pub fn pointer_left(&mut self) {
        if !self.is_dragging() && self.setup.is_none() {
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
        if self.setup.is_some() {
            self.scroll_setup((whole as i16).into());
        } else if whole != 0.0 && self.card.is_none() {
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
    /// changes shape. The keyboard and the set-up screen follow the machine too. Once a frame.
    pub fn follow_pointer(&mut self) {
        self.follow_machine();
        self.follow_setup();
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
            _ if self.card.is_some() || self.setup.is_some() || self.corner_command().is_some() => true,
            true => !is_over_picture,
            false => {
                !self.runtime.settings().fullscreen || self.keyboard.is_some() || self.has_corner_buttons()
            }
        }
    }

    pub(super) fn click(&mut self, control: Control, button: Button) {
        let cap = self.keyboard.as_ref().and_then(|keyboard| keyboard.plan.cap_at(self.pointer_on_grid()?));
        if self.setup.is_some() {
            self.press_setup(control);
        } else if let Some(card) = self.card() {
            match self.card_item_under_pointer() {
                Some(item) => self.command(control, card.items()[item].command),
                None => self.card = None,
            }
        } else if let Some(command) = self.corner_command() {
            self.command(control, command);
        } else if let Some(cap) = cap {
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

    pub(super) fn pointer_on_grid(&self) -> Option<Point> {
        self.pointer.map(|place| self.grid().point_at(place))
    }

    fn card_item_under_pointer(&self) -> Option<usize> {
        self.card()?.item_at(self.grid().area(), self.pointer_on_grid()?)
    }

    /// A moving pointer calls them up on the disk menu, and in a game only from beside the picture, so that they never
    /// take a click that was meant for the game.
    fn wants_corner_buttons(&self) -> bool {
        let (console, Some([x, y])) = (&self.runtime.console, self.pointer) else { return false };
        let is_menu = console.disk().menu.as_ref().is_some_and(|menu| menu.name == console.cartridge_name());
        let is_beside = !self.layout().viewport().contains(Point::new(x as i32, y as i32));
        (is_menu || is_beside || self.corner_command().is_some()) && !self.is_dragging()
    }

    pub(super) fn has_corner_buttons(&self) -> bool {
        let is_recent = self
            .corner_button_since
            .is_some_and(|since| self.runtime.next_frame() < since + CORNER_BUTTON_TIME);
        let is_alone = self.card.is_none() && self.setup.is_none() && self.keyboard.is_none();
        is_recent
            && is_alone
            && !self.lacks.contains(&Feature::CornerButton)
            && Command::SetUp.works_without(self.lacks)
    }

    fn corner_command(&self) -> Option<Command> {
        let point = self.pointer_on_grid().filter(|_| self.has_corner_buttons())?;
        corner::command_at(self.grid().area(), point)
    }

    fn place_mouse(&mut self) {
        let layout = self.layout();
        let place = self.pointer.filter(|_| self.card.is_none() && self.setup.is_none());
        self.pointed_in = place.map(|_| layout);
        self.runtime
            .console
            .send(Input::Point(place.map_or(OFF_THE_PICTURE, |[x, y]| layout.point_at(x, y))));
    }
}
