//! What the speaker plays.

use coverdisk_rules::four::Cell;
use coverdisk_sdk::sound::Note;

pub const REFUSAL: [Note; 1] = [Note::hertz(110, 120)];
pub const WIN: [Note; 5] =
    [Note::rest(120), Note::pitch(12, 90), Note::pitch(16, 90), Note::pitch(19, 90), Note::pitch(24, 280)];
pub const LOSS: [Note; 5] =
    [Note::rest(120), Note::pitch(7, 160), Note::pitch(6, 160), Note::pitch(5, 160), Note::pitch(4, 400)];
pub const DRAW: [Note; 4] = [Note::rest(120), Note::pitch(7, 140), Note::rest(40), Note::pitch(7, 240)];

/// A clack and its bounce, which get higher as the column fills.
pub fn landing(cell: Cell) -> [Note; 4] {
    let pitch = 2 * i32::from(cell.row());
    [Note::pitch(pitch + 14, 10), Note::pitch(pitch - 5, 30), Note::rest(60), Note::pitch(pitch + 2, 14)]
}
