//! All that goes on in front of the person: keys, the pointer and the gamepad go in, and a [`Scene`] comes out.

mod choices;
mod fallback;
mod pad;
mod pointer;
mod scene;
mod setup;

use coverdisk_abi::keys::{Button, Keys};
use coverdisk_console::Input;
use coverdisk_display::{Placement, Size};
use coverdisk_machine::Picture;
use web_time::Instant;

use crate::{
    Runtime,
    command::{Action, Command, Feature},
    gamepad,
    overlay::{
        Grid, Overlay,
        card::Card,
        keyboard::{Cap, Keyboard, KeyboardView, Plan},
        notices::NoticeBoard,
        setup::Page,
    },
    typing::{Meaning, Press},
};
pub use scene::Scene;
use setup::OpenSetup;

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
    /// An arrow that repeats on the set-up screen.
    Repeat,
    /// A press of the pointer there.
    Gesture,
    Nothing,
}

pub struct Shell {
    pub runtime: Runtime,
    /// What this front end can't do.
    pub lacks: &'static [Feature],
    /// On a touch screen, how many of the window's pixels a button needs each way. Otherwise 0.
    pub fingertip: u32,
    window: Size,
    held: Vec<(Control, Release)>,
    /// Where the mouse, or the gamepad's stick, has left the pointer in the window.
    pointer: Option<[f64; 2]>,
    /// The layout that the machine's mouse was last placed by.
    pointed_in: Option<Placement>,
    stick: [f32; 2],
    /// The part of a notch that the wheel has turned.
    wheel: f64,
    /// When the pointer last called up the corner's buttons.
    corner_button_since: Option<Instant>,
    /// The chosen item, while the card is out.
    card: Option<usize>,
    setup: Option<OpenSetup>,
    keyboard: Option<Keyboard>,
    notices: NoticeBoard,
    shown: scene::Shown,
    pub wants_to_quit: bool,
}

impl Shell {
    pub fn new(runtime: Runtime, window: Size) -> Self {
        Shell {
            runtime,
            lacks: &[],
            fingertip: 0,
            window,
            held: Vec::new(),
            pointer: None,
            pointed_in: None,
            stick: [0.0; 2],
            wheel: 0.0,
            corner_button_since: None,
            card: None,
            setup: None,
            keyboard: None,
            notices: NoticeBoard::default(),
            shown: scene::Shown::default(),
            wants_to_quit: false,
        }
    }

    pub fn resize(&mut self, window: Size) {
        self.window = window;
        self.follow_machine();
    }

    fn grid(&self) -> Grid {
        match (&self.setup, &self.keyboard, self.card) {
            (Some(_), ..) => Grid::for_set_up(self.window, self.fingertip),
            (_, Some(_), None) => Grid::for_keyboard(self.window, self.fingertip),
            _ => Grid::new(self.window),
        }
    }

    fn keyboard_plan(&self) -> Plan {
        Plan::new(self.runtime.console.machine().mode(), self.grid())
    }

    /// Keeps the keyboard the running machine's.
    fn follow_machine(&mut self) {
        if self.keyboard.is_some() {
            let plan = self.keyboard_plan();
            self.on_keyboard(|keyboard| keyboard.follow(plan));
        }
    }

    /// The keyboard takes room from the picture, so as never to hide a prompt. So does the set-up screen on a phone.
    fn room_for_picture(&self) -> Size {
        let setup = self.setup_view().filter(|view| view.frame.is_docked).map(|view| view.frame.panel);
        let dock = setup.or(self.keyboard.as_ref().map(|keyboard| keyboard.plan.dock));
        dock.map_or(self.window, |dock| self.grid().room_beside(dock))
    }

    /// The machine's picture, which is dimmed behind the card.
    pub fn picture(&self) -> Picture {
        let mut picture =
            self.previewed().cloned().unwrap_or_else(|| self.runtime.console.machine().picture());
        if self.card.is_some() {
            picture.palette.as_flattened_mut().iter_mut().for_each(|channel| *channel /= 3);
        }
        picture
    }

    /// What is in front of the picture, but for the notices.
    pub fn overlay(&self) -> Overlay {
        let down = self.runtime.console.machine().keys();
        Overlay {
            grid: self.grid(),
            card: self.card(),
            setup: self.setup_view(),
            keyboard: self.keyboard.clone().map(|keyboard| KeyboardView { keyboard, down }),
            has_corner_buttons: self.has_corner_buttons(),
            notices: Vec::new(),
            badge: self.previewed().map(|_| "SNAPSHOT").or(self.runtime.badge()),
        }
    }

    fn card(&self) -> Option<Card> {
        self.card.map(|chosen| Card { chosen, settings: *self.runtime.settings(), lacks: self.lacks })
    }

    /// What a key would do now.
    pub fn meaning_of(&self, press: &Press) -> Option<Meaning> {
        let settings = self.runtime.settings();
        let by_position = settings.authentic && self.setup.is_none();
        let meaning =
            press.meaning(&settings.keys, by_position.then(|| self.runtime.console.machine().mode()));
        meaning.filter(
            |meaning| !matches!(meaning, Meaning::Host(command) if !command.works_without(self.lacks)),
        )
    }

    /// The machine repeats keys itself, so the desktop's repeats should not be passed on.
    pub fn key_down(&mut self, press: &Press) {
        let meaning = self.meaning_of(press);
        if self.is_asking_for_a_key() && meaning != Some(Meaning::Host(Command::Quit)) {
            self.answer_with_key(press);
        } else if let Some(meaning) = meaning {
            self.control_down(&press.code, meaning);
        }
        self.change_setup(|setup| setup.is_on_pad = false);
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
        self.finish_sliding();
        while let Some((control, _)) = self.held.last().cloned() {
            self.lift(&control);
        }
        self.on_keyboard(Keyboard::let_go);
    }

    /// Puts away the card, the set-up screen and the keyboard.
    pub fn close_panels(&mut self) {
        self.close_setup();
        self.on_keyboard(Keyboard::let_go);
        (self.card, self.keyboard) = (None, None);
    }

    fn command(&mut self, control: Control, command: Command) {
        if !command.works_without(self.lacks) {
            return;
        }
        let (had_card, had_setup) = (self.card.is_some(), self.setup.is_some());
        // The card and the set-up screen stay out for the commands whose effect they show.
        if !command.is_a_setting() {
            self.card = None;
            self.close_setup();
        }
        match command {
            Command::Card => self.card = (!had_card).then_some(0),
            Command::SetUp if had_setup => {}
            Command::SetUp => self.open_setup(Page::Picture),
            Command::Snapshots => self.open_setup(Page::Snapshots),
            Command::Keyboard if self.keyboard.is_some() => self.close_panels(),
            Command::Keyboard => self.keyboard = Some(Keyboard::new(self.keyboard_plan())),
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
        self.follow_machine();
    }

    /// Presses a chord on the set-up screen or the card if one is out, and otherwise in the matrix.
    fn chord(&mut self, control: Control, chord: Keys) {
        let is = |names: &[&str]| names.iter().any(|name| named(name) == chord);
        match self.card() {
            _ if self.setup.is_some() => self.setup_chord(control, chord),
            Some(card) if is(&["up"]) => self.card = Some(card.next_down(-1)),
            Some(card) if is(&["down"]) => self.card = Some(card.next_down(1)),
            Some(card) if is(&["left", "right", "tab", "caps+tab"]) => self.card = Some(card.next_across()),
            Some(card) if is(&["enter"]) => self.command(control, card.items()[card.chosen].command),
            Some(_) if is(&["escape"]) => self.card = None,
            _ => {
                self.card = None;
                self.hold(control, Release::Input(Input::Release(chord)));
                self.runtime.console.send(Input::Hold(chord));
            }
        }
    }

    fn press_cap(&mut self, control: Control, cap: &'static Cap) {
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
            Release::Gesture => self.lift_from_setup(),
            Release::Repeat | Release::Nothing => {}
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
