//! Gamepads: their buttons, and what each means.

use coverdisk_abi::keys::Button as MouseButton;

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
    Card,
    Keyboard,
}

impl Button {
    pub fn meaning(self) -> Meaning {
        match self {
            Button::Up => Meaning::Chord("up"),
            Button::Down => Meaning::Chord("down"),
            Button::Left => Meaning::Chord("left"),
            Button::Right => Meaning::Chord("right"),
            Button::A => Meaning::Chord("enter"),
            Button::B => Meaning::Chord("escape"),
            Button::X => Meaning::Card,
            Button::Y => Meaning::Keyboard,
            Button::LeftShoulder => Meaning::Chord("caps+tab"),
            Button::RightShoulder => Meaning::Chord("tab"),
            Button::LeftTrigger => Meaning::Mouse(MouseButton::Right),
            Button::RightTrigger => Meaning::Mouse(MouseButton::Left),
            Button::Stick => Meaning::Mouse(MouseButton::Middle),
            Button::Start => Meaning::Chord("menu"),
            Button::Select => Meaning::Chord("f10"),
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
