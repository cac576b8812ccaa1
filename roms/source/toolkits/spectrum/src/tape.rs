//! Loading from tape: the stripes, the screech and the picture that arrives a line at a time.

use alloc::{vec, vec::Vec};

use coverdisk_sdk::{
    Role,
    abi::CYCLES_PER_SECOND,
    clock,
    host::{self, option},
    sound,
    video::{self, spectrum::ATTRIBUTES},
};

use crate::{Activity, Area, Colour, Spectrum, Style};

const SCREEN_BYTES: usize = ATTRIBUTES + (Area::SCREEN.rows * Area::SCREEN.columns) as usize;

const PILOT_HERTZ: u32 = 807;
/// The tones of a 0 and of a 1.
const BIT_HERTZ: [u32; 2] = [2047, 1023];
const PILOT_STRIPES: [Colour; 2] = [Colour::Red, Colour::Cyan];
const DATA_STRIPES: [Colour; 2] = [Colour::Blue, Colour::Yellow];

/// A real picture took 40 seconds. Here one byte of every so many is heard, and they all arrive.
const BYTES_AT_ONCE: usize = 12;

const ADVICE: &str = "Loading: any key skips";

/// A key or a click has stopped the tape.
struct Skipped;

impl Spectrum {
    /// `LOAD "name" SCREEN$`: loads, in about six seconds, the title picture that `draw` makes, and clears it
    /// away. Any key skips it and does nothing else. It is left out when the host wants no loading screens.
    pub fn load(&mut self, name: &str, draw: impl FnOnce(&mut Spectrum)) {
        if host::is_off(option::LOADING) {
            return;
        }
        let style = self.style;
        let outcome = self.run_tape(name, draw);
        self.border(Colour::White);
        self.style(style);
        self.cls();
        if outcome.is_err() {
            self.swallow();
        }
    }

    fn run_tape(&mut self, name: &str, draw: impl FnOnce(&mut Spectrum)) -> Result<(), Skipped> {
        self.style(Style::PLAIN);
        self.cls();
        self.at(23, 0).print(ADVICE);
        self.pilot(700)?;
        for byte in name.bytes().chain([0; 17]).take(17) {
            self.byte(byte)?;
        }
        self.border(Colour::White);
        self.at(1, 0).print("Program: ").print(name);
        self.silence(15)?;
        let picture = self.record(draw);
        // The picture is long in coming, and a terminal or a screen reader never gets it.
        self.describe(|labels| _ = labels.add(Role::Message, ADVICE, Area::new(22, 0, 1, 32).pixels()));
        self.pilot(500)?;
        for (index, bytes) in picture.chunks(BYTES_AT_ONCE).enumerate() {
            video::poke(index * BYTES_AT_ONCE, bytes);
            self.byte(bytes[0])?;
        }
        self.border(Colour::Black);
        self.silence(90)
    }

    /// What `draw` puts in video memory, which is left as it was.
    fn record(&mut self, draw: impl FnOnce(&mut Spectrum)) -> Vec<u8> {
        let (mut before, mut picture) = (vec![0; SCREEN_BYTES], vec![0; SCREEN_BYTES]);
        video::unseen(|| {
            video::peek(0, &mut before);
            self.cls();
            draw(self);
            video::peek(0, &mut picture);
            video::poke(0, &before);
        });
        picture
    }

    fn pilot(&mut self, milliseconds: u32) -> Result<(), Skipped> {
        let mut due = clock::cycle();
        for _ in 0..PILOT_HERTZ * milliseconds / 1000 {
            self.wave(&mut due, PILOT_HERTZ, PILOT_STRIPES);
            self.listen()?;
        }
        Ok(())
    }

    fn byte(&mut self, byte: u8) -> Result<(), Skipped> {
        let mut due = clock::cycle();
        for bit in (0..8).rev() {
            self.wave(&mut due, BIT_HERTZ[usize::from(byte >> bit & 1)], DATA_STRIPES);
        }
        self.listen()
    }

    /// The border changes colour each time the speaker moves, which is all that the stripes are.
    fn wave(&mut self, due: &mut u32, hertz: u32, stripes: [Colour; 2]) {
        for colour in stripes {
            sound::flip();
            self.border(if self.may_flash { colour } else { Colour::White });
            *due = due.wrapping_add(CYCLES_PER_SECOND / 2 / hertz);
            clock::sleep_until(*due);
        }
    }

    fn silence(&mut self, frames: u32) -> Result<(), Skipped> {
        (0..frames).try_for_each(|_| {
            self.next_frame(Activity::Busy);
            self.listen()
        })
    }

    fn listen(&mut self) -> Result<(), Skipped> {
        self.transcript.publish();
        self.devices.scan();
        if self.peek().is_some() { Err(Skipped) } else { Ok(()) }
    }
}
