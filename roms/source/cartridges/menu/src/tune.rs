//! The menu's music and noises.

use alloc::vec::Vec;

use coverdisk_sdk::sound::Note;

/// The highlight moving.
pub const TICK: Note = Note::pitch(24, 8);

/// A drive's head stepping to the right track.
pub const DRIVE: [Note; 5] =
    [Note::hertz(110, 60), Note::rest(25), Note::hertz(165, 40), Note::rest(25), Note::hertz(110, 50)];

/// A quaver, in milliseconds.
const BEAT: u32 = 150;
/// The speaker has one voice, so each note of the melody opens with a flick of its bar's chord.
const FLICK: u32 = 30;
const GAP: u32 = 20;

/// Each bar's bass note, then its melody as pitches and beats. Pitches are semitones above middle C.
const BARS: [(i32, &[(i32, u32)]); 4] = [
    (-12, &[(7, 1), (12, 1), (16, 1), (19, 2), (16, 1), (21, 1), (19, 1)]),
    (-15, &[(16, 2), (12, 1), (9, 2), (12, 1), (16, 1), (14, 1)]),
    (-7, &[(9, 1), (12, 1), (17, 1), (21, 1)]),
    (-5, &[(19, 1), (14, 1), (21, 1), (23, 1)]),
];
/// The last chord, rippled.
const FINALE: [i32; 3] = [24, 19, 16];

/// The signature tune, about four seconds of it.
pub fn theme() -> Vec<Note> {
    let mut notes = Vec::new();
    for (bass, melody) in BARS {
        for (&(pitch, beats), bass) in melody.iter().zip([bass, bass + 7].into_iter().cycle()) {
            notes.extend([
                Note::pitch(bass, FLICK),
                Note::pitch(pitch, beats * BEAT - FLICK - GAP),
                Note::rest(GAP),
            ]);
        }
    }
    notes.extend(FINALE.iter().cycle().take(12).map(|&pitch| Note::pitch(pitch, FLICK)));
    notes.push(Note::pitch(24, 2 * BEAT));
    notes
}
