//! The beeper.

use crate::{Activity, Note, Spectrum};

/// The longest `BEEP` that a Spectrum accepts, in seconds.
const LONGEST: f32 = 10.0;

impl Spectrum {
    /// `BEEP`: sounds `pitch` semitones above middle C (-60 to 69) for up to ten seconds, and waits for the end.
    pub fn beep(&mut self, seconds: f32, pitch: i32) {
        let milliseconds = (seconds.clamp(0.0, LONGEST) * 1000.0) as u32;
        self.play(&[Note::pitch(pitch.clamp(-60, 69), milliseconds)]);
        while self.devices.speaker.is_playing() {
            self.next_frame(Activity::Busy);
        }
    }

    /// Plays `notes` after any that are still sounding, while the cartridge carries on.
    pub fn play(&mut self, notes: &[Note]) {
        self.devices.speaker.play(notes);
    }

    /// Cuts short whatever is playing.
    pub fn hush(&mut self) {
        self.devices.speaker.stop();
    }
}
