//! The move list, in a narrow window beside the game's. The longest game fits, so it never scrolls.

use alloc::{format, vec::Vec};

use amiga::{
    NewWindow, draw,
    pen::{BLACK, BLUE, WHITE},
};
use coverdisk_flow::{Command, ListedMove};
use coverdisk_rules::four::Column;
use coverdisk_sdk::{Labels, Rect, Role, blitter::Canvas, flag};

use super::{Figure, Part};
use crate::Flow;

pub const WINDOW: NewWindow = NewWindow::plain("List", Rect::new(552, 13, 88, 241));
const CELL: Rect = Rect::new(1, 4, 39, 10);

pub fn parts(flow: &Flow) -> Vec<Part> {
    let part = |listed: ListedMove<Column>| {
        let area =
            Rect { x: CELL.x + listed.column * CELL.width, y: CELL.y + listed.row * CELL.height, ..CELL };
        Part::picture(area, Figure::Listed(listed)).acting(Command::LookAt(listed.number).into())
    };
    flow.move_list().map(part).collect()
}

pub fn paint(listed: ListedMove<Column>, canvas: Canvas, area: Rect) {
    if listed.is_current {
        canvas.fill(area, BLUE);
    }
    draw::centred(canvas, &format!("{:2}:", listed.number), Rect { width: 28, ..area }, BLACK);
    let plate = Rect::new(area.x + 26, area.y, 12, area.height - 1);
    canvas.fill(plate, WHITE);
    draw::centred(canvas, &format!("{}", listed.mv), plate, BLACK);
}

pub fn label(listed: ListedMove<Column>, labels: &mut Labels, area: Rect) {
    labels
        .add(Role::Link, &format!("{}. {}", listed.number, listed.mv), area)
        .flag(flag::CHECKED, listed.is_current);
}
