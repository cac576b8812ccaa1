//! The Archimedes' voice: a nearly pure tone that swells and dies away.

use desktop::sound::{Voice, WAVE_LENGTH, swing};

/// The bell, which answers whatever can't be done. A faint overtone that is no harmonic makes it metal.
pub const BELL: [Voice; 2] = [chime(523, 55).volume(85), chime(1443, 25).volume(15)];

/// A sine with a little of its octave.
const WAVE: [u8; WAVE_LENGTH + 1] = {
    let mut wave = [0; _];
    let mut index = 0;
    while index < WAVE_LENGTH {
        let turn = index as f32 / WAVE_LENGTH as f32;
        wave[index] = (255.0 * (swing(turn) + 0.1 * swing(2.0 * turn))) as u8;
        index += 1;
    }
    wave
};

/// A note that halves in strength every `half_life` milliseconds.
pub const fn chime(hertz: u32, half_life: u32) -> Voice {
    Voice::ringing(&WAVE, hertz, half_life)
}
