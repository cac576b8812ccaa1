//! A move being shown: the counter goes down, and those that it traps turn over in a ripple.

use alloc::vec::Vec;

use coverdisk_rules::{
    Position,
    othello::{Othello, Square},
};
use coverdisk_spectrum::Note;

use crate::view::board::{Board, Face, STAGES};

/// Frames for each picture of a counter.
const STAGE: u32 = 2;
/// Frames from one counter starting to turn until its neighbour does.
const RIPPLE: u32 = 4;
const TURN: u32 = STAGE * STAGES as u32;
/// A pentatonic scale, which the counters climb as they land.
const SCALE: [i32; 6] = [12, 14, 16, 19, 21, 24];

pub struct Turning {
    /// The position before the move, whose score stays up until the last counter lands.
    pub before: Othello,
    square: Square,
    /// Each counter to be turned, and the frame in which it starts.
    trapped: Vec<(Square, u32)>,
    frame: u32,
}

impl Turning {
    pub fn new(before: Othello, square: Square) -> Self {
        let start = |other: Square| {
            let steps = other.column().abs_diff(square.column()).max(other.row().abs_diff(square.row()));
            (other, RIPPLE * u32::from(steps))
        };
        let trapped = before.turned_by(square).unwrap_or_default().map(start).collect();
        Turning { before, square, trapped, frame: 0 }
    }

    /// Moves on a frame, and gives the noise that it makes.
    pub fn advance(&mut self) -> Option<Note> {
        self.frame += 1;
        if self.frame == 1 {
            return Some(Note::pitch(-5, 25));
        }
        let (_, start) = self.trapped.iter().find(|&(_, start)| start + TURN == self.frame)?;
        Some(Note::pitch(SCALE[(start / RIPPLE) as usize - 1], 30))
    }

    pub fn has_new_picture(&self) -> bool {
        self.frame.is_multiple_of(STAGE)
    }

    pub fn is_over(&self) -> bool {
        self.trapped.iter().all(|(_, start)| self.frame > start + TURN + STAGE)
    }

    pub fn board(&self) -> Board {
        let mover = self.before.to_move();
        let mut board = Board::of(&self.before, Some(self.square));
        board.at(self.square).face = Face::Counter(mover);
        for &(square, start) in &self.trapped {
            board.at(square).face = match self.frame.checked_sub(start) {
                None => continue,
                Some(elapsed @ ..TURN) => Face::Turning(mover, (elapsed / STAGE) as u8),
                Some(_) => Face::Counter(mover),
            };
        }
        board
    }
}
