//! What is fixed about the board: the camps, the start, and how far a piece could go if nothing stood in its way.

use super::{Direction, Square, Squares};

#[rustfmt::skip]
pub(super) const START: [&str; 9] = [
    "...MMM...",
    "....M....",
    "....S....",
    "M...S...M",
    "MMSSCSSMM",
    "M...S...M",
    "....S....",
    "....M....",
    "...MMM...",
];

#[rustfmt::skip]
const RIM: [&str; 9] = [
    "####o####",
    "#.......#",
    "#.......#",
    "#.......#",
    "o.......o",
    "#.......#",
    "#.......#",
    "#.......#",
    "####o####",
];

/// The 16 squares where the Muskovits start.
pub const CAMPS: Squares = Squares::drawn(START, b'M');

/// The rim of the board, camp squares included.
pub const EDGE: Squares = Squares(Squares::drawn(RIM, b'#').0 | CAMP_HEARTS.0);

/// The middle square of each camp, which the Ashton rules never count as the far side of a capture.
pub(super) const CAMP_HEARTS: Squares = Squares::drawn(RIM, b'o');

pub(super) const THRONE: Squares = Squares::of(Square::THRONE);

/// From each square, each way: the squares up to the edge, or up to a camp that would be entered from outside.
pub(super) static RAYS: [[Squares; 4]; Square::COUNT] = {
    let mut rays = [[Squares::NONE; 4]; Square::COUNT];
    let mut ray = 0;
    while ray < 4 * Square::COUNT {
        let mut last = Square((ray / 4) as u8);
        while let Some(next) = last.step(Direction::ALL[ray % 4]) {
            if next.is_camp() && !last.is_camp() {
                break;
            }
            rays[ray / 4][ray % 4].0 |= Squares::of(next).0;
            last = next;
        }
        ray += 1;
    }
    rays
};
