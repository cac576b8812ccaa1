//! Sampled sound from the one-bit beeper, by pulse-width modulation.
//!
//! The bit goes high 32,000 times a second, which is too often to hear, and the cone follows the pulses' widths.
//! Silence is no pulse at all, so a sound starts and ends without a click.
//!
//! The machine has no interrupts, and a gap in the pulses is a buzz. So a sound has the processor to itself, between
//! two of the program's frames. A key or a click cuts it short, and is answered in the frame that it came in.

mod voice;

use alloc::{collections::VecDeque, vec::Vec};
use core::hint::black_box;

use coverdisk_sdk::{
    Activity, Devices, Event,
    abi::{CYCLES_PER_FRAME, CYCLES_PER_SECOND},
    clock, sound,
};
pub use voice::{Voice, WAVE_LENGTH, swing};

const PULSES_PER_SECOND: u32 = 32_000;
/// From the start of one pulse to the next, in cycles. A frame is a whole number of these, so the end of a frame,
/// which wakes the processor, never falls inside a pulse.
const PERIOD: u32 = CYCLES_PER_SECOND / PULSES_PER_SECOND;
/// The widths that the speaker can tell apart in a period.
const STEPS: u32 = 96;
/// The widest pulse, in steps. The rest of the period is for mixing the next.
const WIDEST: u32 = 64;
/// The level that makes a pulse one step wider.
const LEVEL_PER_STEP: u32 = voice::LOUDEST / WIDEST;
/// The cycles that it takes to get ready for a pulse.
const NOTICE: u32 = 32;
/// The pulses over which a sound fades when it is cut short.
const FADE: u32 = 32;

/// Sounds that are waiting for the end of a frame.
#[derive(Default)]
pub struct Sampler {
    /// One with no voices is a frame of silence.
    sounds: VecDeque<Vec<Voice>>,
}

impl Sampler {
    /// Plays `voices` together, after any sound that is waiting. There is time to mix four.
    pub fn play(&mut self, voices: &[Voice]) {
        self.sounds.push_back(voices.into());
    }

    /// Lets so many frames go by before the next sound. The program runs meanwhile.
    pub fn rest(&mut self, frames: usize) {
        self.sounds.resize(self.sounds.len() + frames, Vec::new());
    }

    /// Forgets whatever is waiting.
    pub fn stop(&mut self) {
        self.sounds.clear();
    }

    /// As [`Devices::next_frame`], but plays the next sound first, however many frames that takes.
    pub fn next_frame(&mut self, devices: &mut Devices, activity: Activity) {
        let Some(mut voices) = self.sounds.pop_front() else { return devices.next_frame(activity) };
        let frame = clock::frame();
        play_now(&mut voices, devices);
        if clock::frame() == frame {
            devices.next_frame(Activity::Busy);
        }
    }
}

fn play_now(voices: &mut [Voice], devices: &mut Devices) {
    let mut frame = clock::frame();
    let frame_start = frame.wrapping_mul(CYCLES_PER_FRAME);
    let mut due = frame_start.wrapping_add((clock::cycle().wrapping_sub(frame_start) / PERIOD + 2) * PERIOD);
    let (mut volume, mut is_cut_short) = (FADE, false);
    // Carrying what rounding leaves over into the next pulse moves its hiss up to where it is hard to hear.
    let mut owed = 0;
    while volume > 0
        && let Some(level) = voices.iter_mut().filter_map(Voice::advance).reduce(|sum, level| sum + level)
    {
        owed += level.min(voice::LOUDEST) * volume / FADE;
        pulse(due, owed / LEVEL_PER_STEP * PERIOD / STEPS);
        owed %= LEVEL_PER_STEP;
        due = due.wrapping_add(PERIOD);
        volume -= u32::from(is_cut_short);
        if clock::frame() != frame {
            frame = clock::frame();
            devices.scan();
            // The hand that made a move is still moving the mouse, and has yet to let go of the button.
            is_cut_short = devices.pending().any(|event| matches!(event, Event::Key(_) | Event::Press(..)));
        }
    }
}

/// Holds the bit high for `width` cycles from cycle `due`. A pulse that is late keeps its width.
fn pulse(due: u32, width: u32) {
    let is_late = clock::has_reached(due.wrapping_sub(NOTICE));
    let start = if is_late { clock::cycle().wrapping_add(NOTICE) } else { due };
    // The narrowest pulse leaves no time to work this out once it has begun.
    let end = black_box(start.wrapping_add(width));
    if width == 0 {
        return clock::nap_until(start);
    }
    for edge in [start, end] {
        clock::nap_until(edge);
        sound::flip();
    }
}
