//! The person's games as a drawer that is viewed by name.

use alloc::{string::String, vec, vec::Vec};

use amiga::{
    NewWindow,
    draw::{self, Relief},
    pen::{BLACK, BLUE, WHITE},
};
use coverdisk_flow::{Browse, Command, Library, ascii};
use coverdisk_sdk::{Labels, Point, Rect, Role, blitter::Canvas, flag};

use super::{Figure, Part};
use crate::{action::Action, art::icons};

pub const WINDOW: NewWindow = NewWindow::plain("Games", Rect::new(2, 24, 636, 205));
const ROW_HEIGHT: i32 = 11;
const LIST: Rect = Rect::new(6, 17, 616, 10 * ROW_HEIGHT + 4);
/// The first of a row of buttons.
const BUTTON: Rect = Rect::new(LIST.x, LIST.bottom() + 28, 0, 13);

/// A game's row.
#[derive(PartialEq)]
pub struct File {
    row: String,
    label: String,
    is_selected: bool,
}

impl File {
    pub fn paint(&self, canvas: Canvas, area: Rect) {
        if self.is_selected {
            canvas.fill(area, BLUE);
        }
        canvas.sprite(&icons::SMALL_GAME, area.origin() + Point::new(4, 1));
        draw::text(
            canvas,
            &self.row,
            area.origin() + Point::new(30, 2),
            if self.is_selected { WHITE } else { BLACK },
        );
    }

    pub fn label(&self, labels: &mut Labels, area: Rect) {
        labels.add(Role::Link, &self.label, area).flag(flag::CHECKED | flag::FOCUSED, self.is_selected);
    }
}

/// The buttons come before the rows, so that the keyboard's cursor stays on one when a row goes.
pub fn parts(library: &Library) -> Vec<Part> {
    let asks = |browse| Some(Action::from(Command::Browse(browse))).filter(|_| library.can(browse));
    let mut parts = vec![Part::bevel(LIST, Relief::Sunk)];
    let mut area = BUTTON;
    for button in library.buttons() {
        area.width = draw::width(button.text) + 22;
        parts.push(Part::button(area, button.text, asks(button.browse)));
        area.x = area.right() + 8;
    }
    for (x, text, pages) in [(-108, "Prev", -1), (-50, "Next", 1)] {
        let area = Rect { x: LIST.right() + x, y: 2, width: 50, ..BUTTON };
        parts.push(Part::button(area, text, asks(Browse::Page(pages))));
    }
    let line = |row: i32| Point::new(LIST.x, LIST.bottom() + 5 + 10 * row);
    let ending_at = |x, y, text: String| Part::text(Point::new(x - draw::width(&text), y), text);
    parts.extend([
        Part::text(Point::new(LIST.x, 5), ascii(library.title())),
        ending_at(LIST.right() - 120, 5, library.place()),
        Part::message(Point::new(LIST.x, BUTTON.bottom() + 7), ascii(&library.message()), BLACK),
    ]);
    for (row, (game, below)) in (0..).zip(library.page()) {
        let area = Rect { y: LIST.y + 2 + row * ROW_HEIGHT, height: ROW_HEIGHT, ..LIST.inset(4, 0) };
        let file = File { row: game.row(), label: game.label(), is_selected: below == 0 };
        parts.push(
            Part::picture(area, Figure::File(file)).acting(Command::Browse(Browse::Move(below)).into()),
        );
    }
    if let Some(game) = library.selected() {
        parts.extend((0..).zip(&game.sides).map(|(row, side)| Part::text(line(row), ascii(side))));
        parts.push(ending_at(LIST.right(), line(0).y, game.length()));
    }
    parts
}
