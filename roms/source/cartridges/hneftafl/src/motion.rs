//! A piece sliding to its square, and the fall of those that it takes.

use archimedes::sound::chime;
use coverdisk_rules::tafl::{Piece, Square, Squares};
use coverdisk_sdk::Point;
use desktop::sound::{Sampler, Voice};

/// Pixels that a piece slides in a frame, though it never takes more than [`LONGEST_SLIDE`] frames.
const SPEED: i32 = 12;
const LONGEST_SLIDE: i32 = 12;
/// Frames that a taken piece leaves a burst for, after the clash has sounded.
const BURST_FRAMES: i32 = 4;

const KNOCK: [Voice; 1] = [chime(440, 14)];
/// Steel on steel: partials that are no chord.
const CLASH: [Voice; 3] = [chime(415, 35).volume(50), chime(1175, 35).volume(30), chime(2093, 25).volume(20)];

/// One piece on its way. The board already has it at its end, and has lost whatever it takes.
pub struct Motion {
    pub piece: Piece,
    pub to: Square,
    /// The squares of the pieces that it takes.
    pub taken: Squares,
    start: Point,
    end: Point,
    /// Frames that the slide takes, and frames gone by.
    length: i32,
    age: i32,
}

impl Motion {
    pub fn new(piece: Piece, start: Point, (to, end): (Square, Point), taken: Squares) -> Motion {
        let distance = (end.x - start.x).abs().max((end.y - start.y).abs());
        Motion { piece, to, taken, start, end, length: (distance / SPEED).min(LONGEST_SLIDE), age: 0 }
    }

    /// Where the piece is, until it lands.
    pub fn centre(&self) -> Option<Point> {
        let along = |start: i32, end: i32| start + (end - start) * self.age / self.length;
        (self.age < self.length)
            .then(|| Point::new(along(self.start.x, self.end.x), along(self.start.y, self.end.y)))
    }

    /// Moves on a frame, and says whether there is more to come.
    pub fn advance(&mut self, sampler: &mut Sampler) -> bool {
        if self.age == self.length {
            sampler.play(if self.taken.is_empty() { &KNOCK } else { &CLASH });
        }
        self.age += 1;
        self.age <= self.length + if self.taken.is_empty() { 0 } else { BURST_FRAMES }
    }
}
