//! The standard boxes: Info, errors, and pages of text with sprites in them.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_sdk::{Point, Rect};
use desktop::wrap;

use crate::{
    Art, Icon, Look, WINDOW_AREA,
    art::system,
    colour,
    text::{self, Align},
};

/// The room between a window's edge and its icons.
pub const MARGIN: i32 = 8;
/// From one line of a page to the next.
pub const LINE: i32 = 18;
/// The room beside a paragraph for its sprite.
const SPRITE_COLUMN: i32 = 48;

/// The size of work area that holds `icons` with a margin.
pub fn extent<A>(icons: &[Icon<A>]) -> Point {
    let bounds = icons.iter().map(|icon| icon.area).fold(Rect::default(), Rect::union);
    Point::new(bounds.right() + MARGIN, bounds.bottom() + MARGIN)
}

/// A view of this size in the middle of the screen.
pub const fn centred(width: i32, height: i32) -> Rect {
    Rect::new((WINDOW_AREA.width - width) / 2, (WINDOW_AREA.height - height + 20) / 2, width, height)
}

/// An Info box.
pub fn info<A>(
    name: &'static str,
    purpose: &'static str,
    author: &'static str,
    version: &'static str,
) -> Vec<Icon<A>> {
    let rows = [("Name", name), ("Purpose", purpose), ("Author", author), ("Version", version)];
    let width = rows.iter().map(|(_, value)| text::width(value)).fold(0, i32::max) + 2 * MARGIN;
    let icons = (0..).zip(rows).flat_map(|(row, (heading, value))| {
        let y = MARGIN + 28 * row;
        [
            Icon::text(format!("{heading}:"), Rect::new(MARGIN, y, 64, 24), Align::Right),
            Icon::new(Look::Display, value, Rect::new(MARGIN + 68, y, width, 24)),
        ]
    });
    icons.collect()
}

/// Where an error box shows, and what it holds.
pub(crate) fn error<A>(message: &str, dismiss: A) -> (Rect, Vec<Icon<A>>) {
    const WIDTH: i32 = 448;
    let mut icons = vec![Icon::new(Look::Sprite(system::WARNING), "", Rect::new(16, 16, 34, 34))];
    let bottom = paragraph(&mut icons, message, Rect::new(66, 16, WIDTH - 82, 0), colour::BLACK).max(50);
    icons.push(
        Icon::new(Look::DefaultButton, "OK", Rect::new(WIDTH / 2 - 44, bottom + 12, 88, 28)).does(dismiss),
    );
    (centred(WIDTH, bottom + 52), icons)
}

/// A part of a page.
#[derive(Clone, Copy, Debug)]
pub enum Block {
    /// A heading.
    Heading(&'static str),
    /// Words, wrapped to fit.
    Paragraph(&'static str),
    /// Words beside a sprite, which they should name.
    Illustrated(Art, &'static str),
}

/// Sets `blocks` on a page of this `width`.
pub fn page<A>(blocks: impl Iterator<Item = Block>, width: i32) -> Vec<Icon<A>> {
    let mut icons = Vec::new();
    let mut column = Rect::new(MARGIN, MARGIN, width - 2 * MARGIN, 0);
    for block in blocks {
        column.y = MARGIN
            + match block {
                Block::Heading(words) => {
                    let bottom = paragraph(&mut icons, words, column, colour::BLUE);
                    icons.push(Icon::new(
                        Look::Patch(colour::BLACK),
                        "",
                        Rect { y: bottom, height: 1, ..column },
                    ));
                    bottom
                }
                Block::Paragraph(words) => paragraph(&mut icons, words, column, colour::BLACK),
                Block::Illustrated(art, words) => {
                    let place = Rect::new(column.x, column.y, SPRITE_COLUMN - MARGIN, art.size().y);
                    icons.push(Icon::new(Look::Sprite(art), "", place));
                    let beside =
                        Rect { x: column.x + SPRITE_COLUMN, width: column.width - SPRITE_COLUMN, ..column };
                    paragraph(&mut icons, words, beside, colour::BLACK).max(place.bottom())
                }
            };
    }
    icons
}

/// Adds a line at a time from the top of `column`, and gives the row below the last.
pub(crate) fn paragraph<A>(icons: &mut Vec<Icon<A>>, words: &str, column: Rect, ink: u8) -> i32 {
    wrap(words, (column.width / text::WIDTH) as usize).fold(column.y, |y, line| {
        icons.push(Icon::new(
            Look::Text(Align::Left, ink),
            String::from(line),
            Rect { y, height: LINE, ..column },
        ));
        y + LINE
    })
}
