//! The pictures, and the colours that the screens share.

pub mod counters;
pub mod frame;
pub mod logo;
pub mod title;

mod tile;

use coverdisk_spectrum::{Area, Colour::*, Glyph, Spectrum, Style, glyph, sdk::Role, udg};
pub use tile::Tile;

/// The inside of a box.
pub const CARD: Style = Style::PLAIN.bright();
/// What can't be chosen on a card. There is no grey ink for bright paper, so it is the paper that dims.
pub const GREYED: Style = Style::PLAIN;
/// Whatever Enter would choose.
pub const HIGHLIGHT: Style = Style::new(Black, Cyan).bright();
/// A title bar.
pub const BAR: Style = Style::new(White, Black).bright();

const SLOPE: Glyph =
    glyph([".......#", "......##", ".....###", "....####", "...#####", "..######", ".#######", "########"]);

/// The colours of something to choose on a card.
pub const fn item_style(is_chosen: bool, is_enabled: bool) -> Style {
    match (is_chosen, is_enabled) {
        (true, _) => HIGHLIGHT,
        (false, true) => CARD,
        (false, false) => GREYED,
    }
}

/// Prints the four slanting stripes from the corner of the keyboard: five cells, black at both ends.
pub fn rainbow(zx: &mut Spectrum, row: i32, column: i32) {
    zx.define(udg('E'), SLOPE);
    for (column, pair) in (column..).zip([Black, Red, Yellow, Green, Cyan, Black].windows(2)) {
        zx.at(row, column).style(Style::new(pair[1], pair[0]).bright()).print(udg('E'));
    }
}

/// Draws an empty box, with `title` and the stripes on a bar along its top.
pub fn card(zx: &mut Spectrum, area: Area, title: &str) {
    zx.clear(area, CARD);
    zx.clear(Area { rows: 1, ..area }, BAR);
    zx.at(area.row, area.column + 1).style(BAR).role(Role::Title).print(title);
    rainbow(zx, area.row, area.column + area.columns - 5);
}

/// Rules a line round the inside of a [`card`], once its words are printed.
pub fn outline(zx: &mut Spectrum, area: Area) {
    let (width, height) = (8 * area.columns - 1, 8 * area.rows - 9);
    zx.plot(8 * area.column, 167 - 8 * area.row);
    zx.draw(0, -height);
    zx.draw(width, 0);
    zx.draw(0, height);
}
