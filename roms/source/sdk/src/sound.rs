//! The beeper: one bit, flipped by the processor at the right moments.

use alloc::collections::VecDeque;

use coverdisk_abi::CYCLES_PER_SECOND;

use crate::{clock, registers::BEEPER};

const CYCLES_PER_MILLISECOND: u32 = CYCLES_PER_SECOND / 1000;
const MAX_WAITING: usize = 64;

/// Half a wave of each note from middle C (261.63 Hz) up, in cycles.
const HALF_WAVES: [u32; 12] =
    [61156, 57724, 54484, 51426, 48540, 45815, 43244, 40817, 38526, 36364, 34323, 32396];

/// Moves the speaker's cone the other way.
pub fn flip() {
    BEEPER.write(BEEPER.read() ^ 1);
}

/// A square wave or a silence, and how long it lasts.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    half_wave: Option<u32>,
    cycles: u32,
}

impl Note {
    /// The note `semitones` above middle C.
    pub const fn pitch(semitones: i32, milliseconds: u32) -> Note {
        let half_wave = HALF_WAVES[semitones.rem_euclid(12) as usize];
        let octave = semitones.div_euclid(12);
        let half_wave = if octave < 0 { half_wave << -octave } else { half_wave >> octave };
        Note { half_wave: Some(half_wave), ..Note::rest(milliseconds) }
    }

    /// A tone of any frequency.
    pub const fn hertz(frequency: u32, milliseconds: u32) -> Note {
        Note { half_wave: Some(CYCLES_PER_SECOND / 2 / frequency), ..Note::rest(milliseconds) }
    }

    /// Silence.
    pub const fn rest(milliseconds: u32) -> Note {
        Note { half_wave: None, cycles: milliseconds * CYCLES_PER_MILLISECOND }
    }
}

/// Notes that sound while the cartridge sleeps in [`next_frame`](crate::Devices::next_frame).
#[derive(Default)]
pub struct Speaker {
    notes: VecDeque<Note>,
    /// Cycles of the first note that are used up.
    played: u32,
    /// When the cone next moves, once the first note has begun.
    due: Option<u32>,
}

impl Speaker {
    /// Plays `notes` after any that are waiting, unless so many are that the speaker will never catch up.
    pub fn play(&mut self, notes: &[Note]) {
        if self.notes.len() < MAX_WAITING {
            self.notes.extend(notes);
        }
    }

    /// Falls silent at once.
    pub fn stop(&mut self) {
        *self = Speaker::default();
    }

    /// Whether any note is left.
    pub fn is_playing(&self) -> bool {
        !self.notes.is_empty()
    }

    /// Does what is due, and says at which cycle there is more to do.
    pub(crate) fn serve(&mut self) -> Option<u32> {
        let due = self.due.unwrap_or_else(clock::cycle);
        if !clock::has_reached(due) {
            return Some(due);
        }
        while self.notes.front().is_some_and(|note| self.played >= note.cycles) {
            self.notes.pop_front();
            self.played = 0;
        }
        self.due = self.notes.front().map(|note| {
            let step = note.half_wave.inspect(|_| flip()).unwrap_or(note.cycles);
            self.played += step;
            // Counting from when the flip was due keeps the pitch true; after a long delay, start afresh.
            let next = due.wrapping_add(step);
            if clock::has_reached(next) { clock::cycle().wrapping_add(step) } else { next }
        });
        self.due
    }
}
