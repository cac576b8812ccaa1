//! A brick on its way down. The move has been made already; this only shows it.

use coverdisk_rules::{Side, four::Cell};
use coverdisk_sdk::Rect;

use super::board;

/// How far above its resting place a brick is in each frame after it lands.
const BOUNCE: [i32; 6] = [0, 2, 3, 3, 2, 0];

#[derive(Clone, Copy)]
pub struct Fall {
    pub side: Side,
    pub cell: Cell,
    frames: u32,
}

impl Fall {
    pub fn new(side: Side, cell: Cell) -> Self {
        Fall { side, cell, frames: 0 }
    }

    /// The same a frame later, unless it has come to rest.
    pub fn next(self) -> Option<Fall> {
        let frames = self.frames + 1;
        (frames < self.flight() + BOUNCE.len() as u32).then_some(Fall { frames, ..self })
    }

    /// Whether this is the frame in which it hits.
    pub fn is_landing(self) -> bool {
        self.frames == self.flight()
    }

    /// Where its top is.
    pub fn height(self) -> i32 {
        match self.frames.checked_sub(self.flight()) {
            Some(since) => board::resting_height(self.cell) - BOUNCE[since as usize],
            None => board::HAND + (self.frames * self.frames) as i32,
        }
    }

    /// The pixels that it covers.
    pub fn area(self, is_turned: bool) -> Rect {
        board::loose_area(self.side, board::place_of(self.cell.column(), is_turned), self.height())
    }

    /// The frames that it takes to get there, gaining two pixels a frame in each.
    fn flight(self) -> u32 {
        ((board::resting_height(self.cell) - board::HAND) as u32).isqrt() + 1
    }
}
