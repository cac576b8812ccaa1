//! Keys and clicks. They wait, in order, until they are taken, so nothing typed ahead is lost.

use coverdisk_sdk::{
    Button, Event, Key, Keys, Point, Sprite, sprite,
    video::{self, spectrum::PAPER},
};

use crate::{Activity, Area, Note, Spectrum, Stroke};

const CLICK: Note = Note::hertz(1900, 3);

const ARROW: Sprite = sprite!(
    [('#', 1), ('o', 2)],
    [
        "##......", "#o#.....", "#oo#....", "#ooo#...", "#oooo#..", "#ooooo#.", "#oooooo#", "#ooo####",
        "#o#oo#..", "##.#o#..", "...###..",
    ]
);

/// Something that the person did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A key, or a click on a [button](crate::Pen::button). The right and middle buttons are the Menu key.
    Key(Stroke),
    /// A click anywhere else, which in the border is off the grid.
    Click {
        /// The cell's row.
        row: i32,
        /// The cell's column.
        column: i32,
    },
}

impl Spectrum {
    /// Takes the oldest key or click, without waiting for one.
    pub fn action(&mut self) -> Option<Action> {
        let action = self.peek()?;
        if let Some(Event::Key(_)) = self.devices.event() {
            video::hide_pointer();
        }
        if self.keys_click && !self.devices.speaker.is_playing() {
            self.play(&[CLICK]);
        }
        Some(action)
    }

    /// The oldest key or click, left where it is.
    pub fn peek(&mut self) -> Option<Action> {
        loop {
            let event = self.devices.pending().next()?;
            if let Some(action) = self.action_of(event) {
                return Some(action);
            }
            if let Some(Event::Move(_)) = self.devices.event() {
                show_arrow();
            }
        }
    }

    /// Every key and click that has yet to be taken, oldest first.
    pub fn typed_ahead(&self) -> impl Iterator<Item = Action> {
        self.devices.pending().filter_map(|event| self.action_of(event))
    }

    /// `INKEY$`: the next key if one has been pressed. A held key repeats.
    pub fn inkey(&mut self) -> Option<Stroke> {
        loop {
            if let Action::Key(stroke) = self.action()? {
                return Some(stroke);
            }
        }
    }

    /// `PAUSE 0`: waits for a key.
    pub fn key(&mut self) -> Stroke {
        loop {
            match self.inkey() {
                Some(stroke) => return stroke,
                None => self.next_frame(Activity::Waiting),
            }
        }
    }

    /// Whether a key such as `"z"`, `"space"` or `"left"` is down now, for steering.
    pub fn is_held(&self, name: &str) -> bool {
        Keys::named(name).is_some_and(|chord| chord.without(self.devices.keys()).is_empty())
    }

    /// Takes the notches that the mouse's wheel has turned: positive to scroll down. It needs `hardware: 2`.
    pub fn take_wheel(&mut self) -> i32 {
        self.devices.take_wheel()
    }

    /// Whether keys click, as they do at first.
    pub fn set_key_click(&mut self, is_on: bool) {
        self.keys_click = is_on;
    }

    /// Throws away the oldest key or click, and its repeats until it is let go.
    pub(crate) fn swallow(&mut self) {
        let swallowed = self.action();
        let held: Option<Key> = self.devices.keys().without(Keys::SHIFTS).iter().next();
        while held.is_some_and(|key| self.devices.keys().contains(key)) {
            if self.peek().is_some() && self.peek() != swallowed {
                return;
            }
            self.devices.event();
            self.next_frame(Activity::Waiting);
        }
    }

    fn action_of(&self, event: Event) -> Option<Action> {
        match event {
            Event::Key(stroke) => Some(Action::Key(stroke)),
            Event::Press(Button::Left, point) => Some(self.click_at(point)),
            Event::Press(..) => Some(Action::Key(Stroke::Menu)),
            Event::Move(_) | Event::Release(..) => None,
        }
    }

    fn click_at(&self, point: Point) -> Action {
        let (row, column) = ((point.y - PAPER.y).div_euclid(8), (point.x - PAPER.x).div_euclid(8));
        let cell = Area::new(row, column, 1, 1).cells().next();
        let key = cell.and_then(|(row, column)| self.transcript.mark(row, column).key);
        key.map_or(Action::Click { row, column }, Action::Key)
    }
}

/// A Spectrum has no pointer, so it shows only from when the mouse moves until the next key.
fn show_arrow() {
    video::set_palette(16, &[0x00_0000, 0xFF_FFFF]);
    video::show_pointer(&ARROW, Point::default());
}
