//! A game with a friend. The Spectrum only carries the moves, and keeps its remarks to itself.

use alloc::{format, string::String};

use coverdisk_flow::Tone;
use coverdisk_rules::{
    Position,
    othello::{Move, Othello},
};
use coverdisk_spectrum::Note;

use super::TurnUp;
use crate::view::typed;

/// In 1984 a number went down the line as clicks.
const DIGITS: [usize; 3] = [4, 1, 2];
const CLICK: [Note; 2] = [Note::hertz(150, 14), Note::rest(66)];
/// The answer tone, and then the two tones of each channel at 1200/75 baud.
const ANSWER: Note = Note::hertz(2100, 450);
const CARRIERS: [Note; 6] = [
    Note::hertz(1300, 130),
    Note::hertz(390, 60),
    Note::hertz(2100, 20),
    Note::hertz(1300, 20),
    Note::hertz(450, 30),
    Note::hertz(2100, 20),
];
const RING: [Note; 4] = [Note::pitch(21, 45), Note::pitch(25, 45), Note::pitch(21, 45), Note::pitch(28, 90)];

impl TurnUp {
    pub(super) fn sound(&mut self, tone: Tone) {
        if tone == Tone::Ring {
            return self.zx.play(&RING);
        }
        self.zx.hush();
        for clicks in DIGITS {
            self.zx.play(&CLICK.repeat(clicks));
            self.zx.play(&[Note::rest(130)]);
        }
        self.zx.play(&[ANSWER]);
        self.zx.play(&CARRIERS.repeat(2));
    }

    /// The news of `mv`, made in the position `before`.
    pub(super) fn friendly_news(&self, before: &Othello, mv: Move) -> String {
        let who = self.flow.subject(before.to_move());
        match mv {
            Move::Place(_) => format!("{who} played {}.", typed(mv)),
            Move::Pass => format!("{who} can't go."),
        }
    }
}
