//! Gamepads: their buttons, and what each means.

use std::{fmt, str::FromStr};

use coverdisk_abi::keys::Button as MouseButton;

use crate::{
    bindings::{Bindable, Job},
    command::{Action, Command},
};

/// A stick this near its middle is at rest.
const DEAD_ZONE: f32 = 0.15;
/// How much of the picture's height the pointer crosses in a frame, with the stick right over.
const TOP_SPEED: f32 = 0.022;

/// The buttons, by their places on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Stick,
    Start,
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Pressed(Button),
    Released(Button),
    /// How far a stick leans, rightwards and downwards, from -1 to 1.
    Stick([f32; 2]),
    Unplugged,
}

/// What a button stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// The chord with this name.
    Chord(&'static str),
    Mouse(MouseButton),
    Host(Command),
}

const NAMES: [(Button, &str); 15] = [
    (Button::Up, "Up"),
    (Button::Down, "Down"),
    (Button::Left, "Left"),
    (Button::Right, "Right"),
    (Button::A, "A"),
    (Button::B, "B"),
    (Button::X, "X"),
    (Button::Y, "Y"),
    (Button::LeftShoulder, "LB"),
    (Button::RightShoulder, "RB"),
    (Button::LeftTrigger, "LT"),
    (Button::RightTrigger, "RT"),
    (Button::Stick, "Stick"),
    (Button::Start, "Start"),
    (Button::Select, "Select"),
];

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES.iter().find(|(button, _)| button == self).map_or("", |(_, name)| name))
    }
}

impl FromStr for Button {
    type Err = String;

    fn from_str(text: &str) -> Result<Button, String> {
        let found = NAMES.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim()));
        let all = || NAMES.map(|(_, name)| name).join(", ");
        found.map(|(button, _)| button).ok_or_else(|| format!("{text:?} is none of the buttons: {}", all()))
    }
}

const fn job(name: &'static str, words: &'static str, meaning: Meaning, usual: Button) -> Job<Button> {
    Job { name, words, meaning, usual: Some(usual) }
}

/// A command that has no button until it is given one.
const fn extra(name: &'static str, words: &'static str, command: Command) -> Job<Button> {
    Job { name, words, meaning: Meaning::Host(command), usual: None }
}

impl Bindable for Button {
    type Meaning = Meaning;
    const TABLE: &'static str = "gamepad";
    const NOUN: &'static str = "button";
    const JOBS: &'static [Job<Button>] = &[
        job("enter", "Enter", Meaning::Chord("enter"), Button::A),
        job("escape", "Escape", Meaning::Chord("escape"), Button::B),
        job("card", "Card of keys", Meaning::Host(Command::Card), Button::X),
        job("keyboard", "Keyboard on screen", Meaning::Host(Command::Keyboard), Button::Y),
        job("game_menu", "The game's menu", Meaning::Chord("menu"), Button::Start),
        job("disk_menu", "Disk menu", Meaning::Chord("f10"), Button::Select),
        job("tab", "Tab", Meaning::Chord("tab"), Button::RightShoulder),
        job("back_tab", "Shift+Tab", Meaning::Chord("caps+tab"), Button::LeftShoulder),
        job("left_click", "Left click", Meaning::Mouse(MouseButton::Left), Button::RightTrigger),
        job("right_click", "Right click", Meaning::Mouse(MouseButton::Right), Button::LeftTrigger),
        job("middle_click", "Middle click", Meaning::Mouse(MouseButton::Middle), Button::Stick),
        job("up", "Up arrow", Meaning::Chord("up"), Button::Up),
        job("down", "Down arrow", Meaning::Chord("down"), Button::Down),
        job("left", "Left arrow", Meaning::Chord("left"), Button::Left),
        job("right", "Right arrow", Meaning::Chord("right"), Button::Right),
        extra("save", "Save a snapshot", Command::Act(Action::SaveSnapshot)),
        extra("load", "Load the snapshot", Command::Act(Action::LoadSnapshot)),
        extra("rewind", "Rewind, while held", Command::Act(Action::Rewind)),
        extra("display", "Display", Command::Act(Action::NextDisplay)),
        extra("screenshot", "Screenshot", Command::Act(Action::Screenshot)),
        extra("set_up", "Set-up", Command::SetUp),
    ];

    fn command(meaning: Meaning) -> Option<Command> {
        if let Meaning::Host(command) = meaning { Some(command) } else { None }
    }
}

impl Event {
    /// Whether it shows that someone is at the pad. A stick at rest still jitters.
    pub fn is_use(self) -> bool {
        match self {
            Event::Pressed(_) => true,
            Event::Stick(lean) => pointer_step(lean).is_some(),
            Event::Released(_) | Event::Unplugged => false,
        }
    }
}

/// How far a stick moves the pointer in a frame, as a share of the picture's height. The speed goes as the
/// square of the lean, so that a small cell is easy to stop on.
pub fn pointer_step([x, y]: [f32; 2]) -> Option<[f32; 2]> {
    let lean = x.hypot(y);
    let speed = TOP_SPEED * ((lean.min(1.0) - DEAD_ZONE) / (1.0 - DEAD_ZONE)).powi(2);
    (lean > DEAD_ZONE).then(|| [x, y].map(|part| part / lean * speed))
}
