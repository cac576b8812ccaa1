//! All that goes on in front of the person: keys, the pointer and the gamepad go in, and a [`Scene`] comes out.

mod pad;
mod pointer;
mod scene;

use coverdisk_abi::keys::{Button, Keys};
use coverdisk_console::Input;
use coverdisk_display::{Placement, Size};
use coverdisk_machine::Picture;

use crate::{
    Runtime,
    command::{Action, Command, HOST_KEYS},
    gamepad,
    overlay::{
        Grid, Overlay,
        card::Card,
        keyboard::{self, Keyboard},
        notices::NoticeBoard,
    },
    typing::{Meaning, Press},
};
pub use scene::Scene;

/// Something that the person can hold down.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Control {
    /// By its [`Press::code`].
    Key(String),
    Pad(gamepad::Button),
    Mouse(Button),
}

/// What to undo when a control is let go. It is settled at the press, as Shift may be up by then, or the card out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Release {
    Input(Input),
    /// A key on the on-screen keyboard.
    Cap,
    Rewind,
}

pub struct Shell {
    pub runtime: Runtime,
    grid: Grid,
    held: Vec<(Control, Release)>,
    /// Where the mouse, or the gamepad's stick, has left the pointer in the window.
    pointer: Option<[f64; 2]>,
    /// The layout that the machine's mouse was last placed by.
    pointed_in: Option<Placement>,
    stick: [f32; 2],
    /// The part of a notch that the wheel has turned.
    wheel: f64,
    /// The chosen line, while the card is out.
    card: Option<usize>,
    keyboard: Option<Keyboard>,
    notices: NoticeBoard,
    shown: scene::Shown,
    pub wants_to_quit: bool,
}

impl Shell {
    pub fn new(runtime: Runtime, window: Size) -> Self {
        Shell {
            runtime,
            grid: Grid::new(window),
            held: Vec::new(),
            pointer: None,
            pointed_in: None,
            stick: [0.0; 2],
            wheel: 0.0,
            card: None,
            keyboard: None,
            notices: NoticeBoard::default(),
            shown: scene::Shown::default(),
            wants_to_quit: false,
        }
    }

    pub fn resize(&mut self, window: Size) {
        self.grid = Grid::new(window);
    }

    /// The keyboard takes room from the picture, so as never to hide a prompt.
    fn room_for_picture(&self) -> Size {
        let mut size = self.grid.window;
        if self.keyboard.is_some() {
            size.height = self.grid.in_window(keyboard::area(self.grid.area())).y.max(1) as u32;
        }
        size
    }

    /// The machine's picture, which is dimmed behind the card.
    pub fn picture(&self) -> Picture {
        let mut picture = self.runtime.console.machine().picture();
        if self.card.is_some() {
            picture.palette.as_flattened_mut().iter_mut().for_each(|channel| *channel /= 3);
        }
        picture
    }

    /// What is in front of the picture, but for the notices.
    pub fn overlay(&self) -> Overlay {
        let keys = self.runtime.console.machine().keys();
        Overlay {
            grid: self.grid,
            card: self.card.map(|chosen| Card { chosen, settings: *self.runtime.settings() }),
            keyboard: self.keyboard.as_ref().map(|keyboard| keyboard.view(keys)),
            notices: Vec::new(),
            badge: self.runtime.badge(),
        }
    }

    /// The machine repeats keys itself, so the desktop's repeats should not be passed on.
    pub fn key_down(&mut self, press: &Press) {
        if let Some(meaning) = press.meaning(self.runtime.settings().authentic) {
            self.control_down(&press.code, meaning);
        }
    }

    pub fn key_up(&mut self, code: &str) {
        self.lift(&Control::Key(code.into()));
    }

    /// Holds a line of the card or a chord, for a front end's own buttons, until [`Shell::key_up`] with `id`.
    pub fn control_down(&mut self, id: &str, meaning: Meaning) {
        let control = Control::Key(id.into());
        match meaning {
            Meaning::Host(command) => self.command(control, command),
            Meaning::Chord(chord) => self.chord(control, chord),
        }
    }

    /// For when the window loses the keyboard, and will never hear of the keys coming up. Whatever was being
    /// dragged is let go off the picture, so that it goes back.
    pub fn let_go(&mut self) {
        if self.is_dragging() {
            self.point(None);
        }
        self.stick = [0.0; 2];
        while let Some((control, _)) = self.held.last().cloned() {
            self.lift(&control);
        }
        self.on_keyboard(Keyboard::let_go);
    }

    fn command(&mut self, control: Control, command: Command) {
        let was_showing_card = self.card.is_some();
        // The card stays out for the lines that show a setting.
        if !command.is_a_setting() {
            self.card = None;
        }
        match command {
            Command::Card => self.card = (!was_showing_card).then_some(0),
            Command::Keyboard if self.keyboard.is_some() => {
                self.on_keyboard(Keyboard::let_go);
                self.keyboard = None;
            }
            Command::Keyboard => self.keyboard = Some(Keyboard::default()),
            Command::Fullscreen => {
                let fullscreen = !self.runtime.settings().fullscreen;
                self.runtime.choose(|settings| settings.fullscreen = fullscreen);
            }
            Command::Quit => self.wants_to_quit = true,
            Command::Key(name) => self.chord(control, named(name)),
            Command::Act(Action::Rewind) => {
                self.hold(control, Release::Rewind);
                self.runtime.act(Action::Rewind);
            }
            Command::Act(action) => self.runtime.act(action),
        }
    }

    /// Presses a chord on the card if it is out, and otherwise in the matrix.
    fn chord(&mut self, control: Control, chord: Keys) {
        let lines = HOST_KEYS.len();
        match self.card {
            Some(line) if chord == named("up") => self.card = Some((line + lines - 1) % lines),
            Some(line) if chord == named("down") => self.card = Some((line + 1) % lines),
            Some(line) if chord == named("enter") => self.command(control, HOST_KEYS[line].command),
            Some(_) if chord == named("escape") => self.card = None,
            _ => {
                self.card = None;
                self.hold(control, Release::Input(Input::Release(chord)));
                self.runtime.console.send(Input::Hold(chord));
            }
        }
    }

    fn press_cap(&mut self, control: Control, cap: usize) {
        self.hold(control, Release::Cap);
        self.on_keyboard(|keyboard| keyboard.press(cap));
    }

    fn hold(&mut self, control: Control, release: Release) {
        self.lift(&control);
        self.held.push((control, release));
    }

    fn lift(&mut self, control: &Control) {
        let Some(place) = self.held.iter().position(|(held, _)| held == control) else { return };
        match self.held.remove(place).1 {
            // Another control, such as the other Enter key, may be holding the same thing.
            release if self.held.iter().any(|&(_, other)| other == release) => {}
            Release::Input(input) => self.runtime.console.send(input),
            Release::Rewind => {
                self.runtime.act(Action::StopRewinding);
                self.point(self.pointer);
            }
            Release::Cap => self.on_keyboard(Keyboard::lift),
        }
    }

    fn on_keyboard(&mut self, act: impl FnOnce(&mut Keyboard) -> Vec<Input>) {
        for input in self.keyboard.as_mut().map(act).unwrap_or_default() {
            self.runtime.console.send(input);
        }
    }
}

fn named(name: &str) -> Keys {
    Keys::named(name).expect("the host's tables name only real chords")
}
