//! What the speaker plays.

use amiga::sound::{clack, pluck, thud};
use coverdisk_rules::four::Cell;
use desktop::sound::Voice;

pub const REFUSAL: [Voice; 2] = [thud(110), thud(85).after(100)];
pub const WIN: [Voice; 4] = [note(523, 0, 45), note(659, 100, 45), note(784, 200, 45), note(1047, 300, 80)];
pub const LOSS: [Voice; 4] = [note(392, 0, 55), note(370, 150, 55), note(349, 300, 55), note(330, 450, 80)];
pub const DRAW: [Voice; 2] = [note(392, 0, 55), note(392, 180, 80)];

const fn note(hertz: u32, start: u32, half_life: u32) -> Voice {
    pluck(hertz, half_life).after(start).volume(80)
}

/// A brick hitting the one below. It is short, so as not to hold up the bounce.
pub fn landing(cell: Cell) -> [Voice; 1] {
    [clack(pitch(cell))]
}

/// The same brick coming to rest.
pub fn settling(cell: Cell) -> [Voice; 1] {
    [thud(pitch(cell))]
}

/// The sounds get higher as the column fills.
fn pitch(cell: Cell) -> u32 {
    100 + 10 * u32::from(cell.row())
}
