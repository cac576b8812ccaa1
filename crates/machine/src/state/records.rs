//! The records in a saved state, in `postcard`'s encoding.
//!
//! NEVER CHANGE ONE: people's files hold them, field by field and variant by variant. They are built only of
//! numbers, text and the ABI's types, so the running structures are free to change. To save something new, add a
//! record in a section of its own, and give it a default for the files that lack it.

use coverdisk_abi::{
    Rect,
    keys::Keys,
    label::{Role, Shape},
    search::{MoveValue, Progress, Purpose, TraceStep},
    video::Mode,
};
use serde::{Deserialize, Serialize};

use crate::plain;

#[derive(Serialize, Deserialize)]
pub struct Cpu {
    pub registers: [u32; 32],
    pub pc: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Video {
    pub mode: Mode,
    pub pointer_shown: bool,
    pub pointer_tip: [u8; 2],
    #[serde(with = "plain")]
    pub palette: [u8; 57],
    /// Video memory as it was when `HOLD` was set, or nothing.
    #[serde(with = "plain::list")]
    pub held: Vec<u8>,
    #[serde(with = "plain")]
    pub border: [u8; 240],
    #[serde(with = "plain")]
    pub shown_border: [u8; 240],
}

#[derive(Serialize, Deserialize)]
pub struct Blitter {
    pub order_address: [u8; 4],
}

/// Heights are in 1/256 of a sample's unit. The lists may be of any length, and go on with zeros.
#[derive(Serialize, Deserialize)]
pub struct Beeper {
    pub high: bool,
    /// What the wave will rise by at each sample, from the start of the frame under way.
    #[serde(with = "plain::list")]
    pub slopes: Vec<i32>,
    pub level: i32,
    /// The last frame's sound.
    #[serde(with = "plain::list")]
    pub samples: Vec<i16>,
}

#[derive(Serialize, Deserialize)]
pub struct Keyboard {
    pub down: Keys,
    pub ghosting: bool,
    pub select: [u8; 2],
    pub unread_rows: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Mouse {
    pub x: i16,
    pub y: i16,
    pub buttons: u8,
    pub unread: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Clock {
    pub cycle: u64,
    pub frame: u32,
    pub waiting: bool,
    pub asleep: bool,
    pub seed: u32,
    pub alarm: [u8; 4],
    pub alarm_is_set: bool,
}

/// The text that has passed through syscalls.
#[derive(Serialize, Deserialize)]
pub struct Text {
    pub labels: Vec<Label>,
    pub moves: String,
    pub record_on_offer: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Label {
    pub role: Role,
    pub text: String,
    pub detail: String,
    #[serde(with = "plain")]
    pub area: Rect,
    pub flags: u16,
    pub column: u8,
    pub row: u8,
    pub shape: Shape,
    pub colour: u16,
}

#[derive(Serialize, Deserialize)]
pub struct Searches {
    pub open: Vec<Search>,
    pub last_handle: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Search {
    pub handle: u32,
    pub game: String,
    pub purpose: Purpose,
    pub level: u8,
    pub switches: u16,
    pub seed: u32,
    pub answer: Answer,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    #[serde(with = "plain")]
    pub progress: Progress,
    #[serde(with = "plain::list")]
    pub moves: Vec<MoveValue>,
    #[serde(with = "plain::list")]
    pub trace: Vec<TraceStep>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Hardware2 {
    pub wheel: i16,
    /// Each open search's time limit, as `StartTimedSearch` takes it, in the order of [`Searches::open`].
    pub time_limits: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub state: State,
    pub steady: bool,
    pub mid_frame: bool,
}

#[derive(Serialize, Deserialize)]
pub enum State {
    Running,
    Faulted { pc: u32, reason: String },
    Leaving(Destination),
}

#[derive(Serialize, Deserialize)]
pub enum Destination {
    Menu,
    Cartridge { index: u32, demo: bool },
}

/// A whole state. Files never hold this as such: each version has its own way to lay the parts out.
pub struct Saved<'a> {
    pub cpu: Cpu,
    /// Runs of writable memory, each with its address. The rest is zero.
    pub memory: Vec<(u32, &'a [u8])>,
    pub video: Video,
    pub blitter: Blitter,
    pub beeper: Beeper,
    pub keyboard: Keyboard,
    pub mouse: Mouse,
    pub clock: Clock,
    pub text: Text,
    pub searches: Searches,
    pub run: Run,
    pub hardware_2: Option<Hardware2>,
}
