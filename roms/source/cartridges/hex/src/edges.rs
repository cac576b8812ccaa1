//! The band round the board: blue with noughts at the top and bottom, red with crosses at the sides.

use archimedes::{
    colour::{BLACK, BLUE, DARK_GREY, RED, WHITE},
    text::{self, Align},
};
use archimedes_game::names;
use coverdisk_sdk::{Point, Rect, Sprite, blitter::Canvas, sprite};

use crate::layout::Layout;

#[rustfmt::skip]
const NOUGHT: Sprite = sprite!([('#', WHITE)], [
    "..###..",
    ".#####.",
    "##...##",
    "##...##",
    "##...##",
    ".#####.",
    "..###..",
]);

#[rustfmt::skip]
const CROSS: Sprite = sprite!([('#', WHITE)], [
    "##...##",
    "###.###",
    ".#####.",
    "..###..",
    ".#####.",
    "###.###",
    "##...##",
]);

/// Paints everything but the cells, which go on top.
pub fn paint(canvas: Canvas, layout: Layout) {
    if layout.is_within_cells(canvas.clip) {
        return;
    }
    paint_band(canvas, layout);
    let (bounds, last) = (layout.bounds(), i32::from(layout.size) - 1);
    let mark = |sprite: &Sprite, centre: Point| canvas.sprite(sprite, centre - Point::new(3, 3));
    // The marks stand in the notches between cells.
    let up =
        Point::new(layout.width / 2, bounds.y + layout.band() / 2 + layout.cap() / 3 + 1 - layout.first.y);
    let left = Point::new(-layout.width / 8 - layout.band() / 2, layout.pitch * 7 / 8);
    for step in 0..last {
        mark(&NOUGHT, layout.centre(step, 0) + up);
        mark(&NOUGHT, layout.centre(last - step, last) - up);
        mark(&CROSS, layout.centre(0, step) + left);
        mark(&CROSS, layout.centre(last, last - step) - left);
    }
    for (step, index) in (0..).zip((0..layout.size).map(|place| layout.turn(place))) {
        let letter = Rect::new(layout.centre(step, 0).x - 4, bounds.y - text::HEIGHT - 1, 8, text::HEIGHT);
        text::write(canvas, &names::cell(index, 0)[..1], letter, Align::Left, DARK_GREY);
        let (number, row) = (names::number(index + 1), layout.centre(0, step));
        let right = (row.x - reach(layout)).max(bounds.x + 2) - 5;
        if layout.pitch >= text::HEIGHT - 1 {
            let place = Rect::new(right - 16, row.y - 7, 16, text::HEIGHT);
            text::write(canvas, number, place, Align::Right, DARK_GREY);
        } else if layout.pitch >= 8 {
            let centre = Point::new(right - text::width(number) / 2, row.y);
            text::write_small(canvas, number, centre, DARK_GREY);
        }
    }
}

/// How far to the side of an end cell's centre the band's outer edge lies.
fn reach(layout: Layout) -> i32 {
    layout.width * 2 / 3 + layout.band()
}

/// A line at a time, as the sides slant. The sharp corners are cut off to save room.
fn paint_band(canvas: Canvas, layout: Layout) {
    let bounds = layout.bounds();
    let (outer, inner) = (canvas.within(bounds), canvas.within(bounds.inset(1, 1)));
    let (last, reach) = (i32::from(layout.size) - 1, reach(layout));
    let (top, bottom) = (layout.first.y, layout.centre(0, last).y);
    for y in outer.clip.y..outer.clip.bottom() {
        let x = layout.first.x + ((y - top) * layout.width + layout.pitch).div_euclid(2 * layout.pitch);
        let centres = Rect::new(x, y, last * layout.width + 1, 1);
        outer.fill(centres.inset(-reach, 0), BLACK);
        inner.fill(centres.inset(1 - reach, 0), RED);
        // The colours meet in mitres, as a corner cell belongs to both.
        let beyond = (top - y).max(y - bottom);
        if beyond > 0 {
            inner.fill(centres.inset(-beyond * reach / (top - bounds.y), 0), BLUE);
        }
    }
}
