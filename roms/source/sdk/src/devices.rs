//! What a cartridge does each frame: sleep, keep the speaker going, and gather what the person did.

use alloc::collections::VecDeque;

use coverdisk_abi::{
    Point,
    keys::{Button, Keys},
};

use crate::{
    bus, clock,
    host::{self, option},
    keyboard::{Keyboard, Repeat, Stroke},
    mouse::Mouse,
    registers::WAITING,
    sound::Speaker,
};

/// Past this many untaken events, the devices go unscanned and the host keeps the rest.
const MAX_EVENTS: usize = 256;

/// Something that the person did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key went down, or repeated.
    Key(Stroke),
    /// The mouse moved here, which may be off the picture.
    Move(Point),
    /// A button went down here.
    Press(Button, Point),
    /// A button came up here.
    Release(Button, Point),
}

/// What the cartridge is doing as it goes to sleep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Nothing more happens until the person acts, and the screen and labels are up to date.
    Waiting,
    /// It is thinking or animating.
    Busy,
}

/// The keyboard, the mouse and the speaker.
pub struct Devices {
    /// Plays notes in the background.
    pub speaker: Speaker,
    keyboard: Keyboard,
    mouse: Mouse,
    events: VecDeque<Event>,
    /// The oldest event, when it is a repeat.
    repeat: Option<Stroke>,
    is_demo: bool,
}

impl Devices {
    /// Takes charge of the devices. In a demo, any key or click then quits.
    pub fn new(repeat: Repeat) -> Self {
        let (speaker, events) = (Speaker::default(), VecDeque::new());
        Devices {
            speaker,
            keyboard: Keyboard::new(repeat),
            mouse: Mouse::new(),
            events,
            repeat: None,
            is_demo: host::is_on(option::DEMO),
        }
    }

    /// Sleeps until the next frame starts, then scans the keys and the mouse.
    pub fn next_frame(&mut self, activity: Activity) {
        let frame = clock::frame();
        WAITING.write(u8::from(activity == Activity::Waiting && self.events.is_empty()));
        while clock::frame() == frame {
            match self.speaker.serve() {
                Some(due) => clock::nap_until(due),
                None => bus::sleep(),
            }
        }
        // The frame may have turned just before the write above.
        WAITING.write(0);
        self.scan();
    }

    /// Scans the keys and the mouse now, for a cartridge that is too busy to sleep.
    pub fn scan(&mut self) {
        if self.events.len() >= MAX_EVENTS {
            return;
        }
        let events = &mut self.events;
        self.keyboard.scan(|stroke| events.push_back(Event::Key(stroke)));
        // Only one repeat ever waits, and letting go takes it back.
        if self.repeat.take_if(|stroke| !self.keyboard.is_holding(*stroke)).is_some() {
            events.pop_front();
        }
        if events.is_empty() {
            self.repeat = self.keyboard.repeated();
            events.extend(self.repeat.map(Event::Key));
        }
        self.mouse.scan(|event| {
            if matches!((events.back(), event), (Some(Event::Move(_)), Event::Move(_))) {
                events.pop_back();
            }
            events.push_back(event);
        });
        if self.is_demo && events.iter().any(|event| matches!(event, Event::Key(_) | Event::Press(..))) {
            host::quit();
        }
    }

    /// Takes the oldest event. They wait, in order, until taken.
    pub fn event(&mut self) -> Option<Event> {
        self.repeat = None;
        self.events.pop_front()
    }

    /// Takes the notches that the mouse's wheel has turned since the last call: positive to scroll down. Ask once a
    /// frame, with the events. It is always 0 without `hardware: 2`.
    pub fn take_wheel(&mut self) -> i32 {
        self.mouse.take_wheel().into()
    }

    /// The events that are waiting, oldest first.
    pub fn pending(&self) -> impl Iterator<Item = Event> {
        self.events.iter().copied()
    }

    /// The keys that were down at the last scan.
    pub fn keys(&self) -> Keys {
        self.keyboard.down
    }

    /// Where the mouse was at the last scan.
    pub fn pointer(&self) -> Point {
        self.mouse.position
    }

    /// Whether `button` was down at the last scan.
    pub fn is_held(&self, button: Button) -> bool {
        self.mouse.buttons & button as u8 != 0
    }
}
