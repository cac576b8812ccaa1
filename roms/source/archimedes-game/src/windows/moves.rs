//! The move list, which stands beside the board.

use alloc::{format, vec, vec::Vec};

use archimedes::{Furniture, Icon, Look, Template, boxes::MARGIN, colour::WHITE};
use coverdisk_flow::{Command, GameFlow, Manner};
use coverdisk_rules::Position;
use coverdisk_sdk::Rect;

use super::ASIDE;
use crate::Action;

const ROWS: usize = Manner::Archimedes.list_rows();
const LINE: i32 = 20;
const LIST: Rect = Rect::new(MARGIN, MARGIN, ASIDE.width - 2 * MARGIN, ROWS as i32 * LINE + 2);
const CELL: Rect = Rect::new(LIST.x + 1, LIST.y + 1, LIST.width / 2 - 1, LINE);

pub fn template() -> Template {
    Template::new("Moves", Furniture::Fixed, ASIDE)
}

pub fn icons<P: Position>(flow: &GameFlow<P>) -> Vec<Icon<Action>> {
    let button = |text, x, rows| {
        let (area, command) =
            (Rect::new(x, ASIDE.height - 36, CELL.width - 4, 28), Command::ScrollList(rows));
        Icon::button(text, area, command.into()).enabled(flow.can_run(command))
    };
    let page = ROWS as isize - 1;
    let mut icons = vec![
        Icon::new(Look::Patch(WHITE), "", LIST),
        button("Earlier", LIST.x, -page),
        button("Later", LIST.right() - CELL.width + 4, page),
    ];
    icons.extend(flow.move_list().map(|listed| {
        let area = Rect { x: CELL.x + listed.column * CELL.width, y: CELL.y + listed.row * LINE, ..CELL };
        let row =
            Icon::new(Look::Row(listed.is_current), format!("{:>3}. {}", listed.number, listed.mv), area);
        row.does(Command::LookAt(listed.number).into()).for_mouse()
    }));
    icons
}
