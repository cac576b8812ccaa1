//! A ZX Spectrum to program, with BASIC's words as methods of [`Spectrum`].
//!
//! ```ignore
//! let mut zx = Spectrum::new();
//! zx.border(Colour::Cyan);
//! let name = zx.input("Who is there? ");
//! zx.at(10, 4).ink(Colour::Red).print("Hello, ").flash().print(name);
//! zx.beep(0.5, 12);
//! zx.key();
//! ```
//!
//! | BASIC | Here |
//! | --- | --- |
//! | `PRINT AT 3,5; INK 2; "Hi"` | [`zx.at(3, 5).ink(Red).print("Hi")`](Spectrum::at) |
//! | `INK`, `PAPER`, `BORDER`, `CLS` | [`ink`](Spectrum::ink), [`paper`](Spectrum::paper), [`border`](Spectrum::border), [`cls`](Spectrum::cls) |
//! | `POKE USR "a"` | [`define`](Spectrum::define), [`udg`] and [`glyph`] |
//! | `PLOT`, `DRAW`, `CIRCLE`, `POINT` | [`plot`](Spectrum::plot), [`draw`](Spectrum::draw), [`circle`](Spectrum::circle), [`point`](Spectrum::point) |
//! | `SCREEN$` | [`character_at`](Spectrum::character_at) |
//! | `INPUT`, `INKEY$`, `PAUSE` | [`input`](Spectrum::input), [`inkey`](Spectrum::inkey), [`key`](Spectrum::key), [`pause`](Spectrum::pause) |
//! | `BEEP` | [`beep`](Spectrum::beep), or [`play`](Spectrum::play) to carry on meanwhile |
//! | `RND` | [`random`](Spectrum::random) |
//! | `LOAD "" SCREEN$` | [`load`](Spectrum::load) |
//!
//! Whatever is printed is labelled for scripts, terminals and screen readers. Whatever falls off the screen
//! is left out, and when the person has switched flashing off, nothing flashes.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod area;
mod colour;
mod graphics;
mod input;
mod keys;
mod pen;
mod plot;
mod screen;
mod sound;
mod tape;
mod transcript;

pub use area::Area;
pub use colour::{Colour, Style};
pub use coverdisk_sdk::{self as sdk, Activity, Stroke, cartridge, fonts::Glyph, sound::Note};
pub use graphics::{glyph, udg};
pub use keys::Action;
pub use pen::Pen;

use coverdisk_sdk::{
    Devices, Point, Repeat, clock, fonts,
    host::{self, option},
    video::{self, Mode},
};
use transcript::Transcript;

/// The screen, the keyboard and the beeper. A cartridge makes one and keeps it.
pub struct Spectrum {
    devices: Devices,
    transcript: Transcript,
    /// The colours that hold until they are changed.
    style: Style,
    /// Where the next `DRAW` starts.
    last_plotted: Point,
    border: Colour,
    /// Whether the border has changed part of the way down this frame.
    is_border_split: bool,
    may_flash: bool,
    keys_click: bool,
    random_state: u32,
}

impl Spectrum {
    /// Switches on: black ink, white paper, a white border and an empty screen.
    pub fn new() -> Self {
        video::set_mode(Mode::Spectrum);
        video::set_border(Colour::White as u8);
        video::define_characters(b' ', &fonts::SPECTRUM);
        graphics::define_blocks();
        let mut zx = Spectrum {
            devices: Devices::new(Repeat::SPECTRUM),
            transcript: Transcript::new(),
            style: Style::PLAIN,
            last_plotted: Point::default(),
            border: Colour::White,
            is_border_split: true,
            may_flash: !host::is_off(option::FLASHING),
            keys_click: true,
            random_state: clock::seed(),
        };
        zx.cls();
        zx
    }

    /// Labels the screen and sleeps until the next frame, for a cartridge that runs its own loop.
    pub fn next_frame(&mut self, activity: Activity) {
        self.transcript.publish();
        let is_unfinished = core::mem::take(&mut self.is_border_split);
        self.devices.next_frame(if is_unfinished { Activity::Busy } else { activity });
    }

    /// `PAUSE`: lets `frames` go by, at 50 a second. Keys pressed meanwhile wait their turn.
    pub fn pause(&mut self, frames: u32) {
        for _ in 0..frames {
            self.next_frame(Activity::Busy);
        }
    }

    /// `INT (RND * limit)`: a number from 0 up to, but not including, `limit`.
    pub fn random(&mut self, limit: i32) -> i32 {
        // A linear congruential generator's high bits are its best, so the limit scales rather than divides.
        self.random_state = self.random_state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mixed = (self.random_state ^ self.random_state >> 15).wrapping_mul(0x2C1B_3C6D);
        ((i64::from(mixed) * i64::from(limit.max(0))) >> 32) as i32
    }
}

impl Default for Spectrum {
    fn default() -> Self {
        Spectrum::new()
    }
}
