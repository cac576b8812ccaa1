//! Small things that the overlay's panels share.

use coverdisk_abi::{Point, Rect, label::Role};
use coverdisk_fonts::{Glyph, sheet};
use coverdisk_machine::Label;

use crate::canvas::{BLACK, Canvas, Colour, RUBBER, WHITE};

const ARROW_NAMES: [&str; 4] = ["left", "down", "up", "right"];
const ARROWS: [Glyph; 4] = sheet(
    "...#.... ..###... ...#.... ...#....
     ..##.... ..###... ..###... ...##...
     .######. ..###... .#####.. ######..
     #######. #######. #######. #######.
     .######. .#####.. ..###... ######..
     ..##.... ..###... ..###... ...##...
     ...#.... ...#.... ..###... ...#....
     ........ ........ ........ ........",
);

/// Draws the arrow with this name in the middle of `area`, and says whether there is one.
pub fn arrow(canvas: &mut Canvas, area: Rect, name: &str, colour: Colour) -> bool {
    let found = ARROW_NAMES.iter().position(|&arrow| arrow == name);
    found
        .inspect(|&arrow| canvas.glyph(area.centre() - Point::new(3, 3), &ARROWS[arrow], 1, colour))
        .is_some()
}

/// Draws a blank key, with its shadow.
pub fn key(canvas: &mut Canvas, area: Rect, colour: Colour) {
    canvas.fill_rounded(area.moved(Point::new(0, 1)), BLACK);
    canvas.fill_rounded(area, colour);
}

/// Draws a small key with its name.
pub fn small_key(canvas: &mut Canvas, area: Rect, name: &str) {
    key(canvas, area, RUBBER);
    canvas.small_text(area, name, WHITE);
}

/// A label with those of `flags` that are set.
pub fn label(role: Role, text: impl Into<String>, area: Rect, flags: &[(u16, bool)]) -> Label {
    let flags = flags.iter().filter(|(_, is_set)| *is_set).fold(0, |all, (flag, _)| all | flag);
    Label { flags, ..Label::new(role, text, area) }
}
