//! The pane that lies over the empty part of the icon bar, where it hides nothing: a reason, or what may follow a game.

use alloc::{vec, vec::Vec};

use archimedes::{
    Furniture, Icon, Look, Template,
    colour::{BLUE, WHITE, YELLOW},
    text::{self, Align},
};
use coverdisk_flow::{Command, GameFlow};
use coverdisk_rules::Position;
use coverdisk_sdk::{Point, Rect};

use crate::Action;

const VIEW: Rect = Rect::new(57, 446, 404, 65);
const TAB: Rect = Rect::new(-1, -1, 74, VIEW.height + 2);
const COLUMNS: usize = 40;
const ROWS: usize = 4;
const BUTTON_HEIGHT: i32 = 24;
const GAP: i32 = 6;

pub fn template() -> Template {
    Template { paper: WHITE, ..Template::new("", Furniture::Bare, VIEW) }
}

/// What it holds, if there is anything.
pub fn icons<P: Position>(flow: &GameFlow<P>) -> Option<Vec<Icon<Action>>> {
    let (offers, left) = (flow.after_game(), TAB.right() + GAP);
    let title = |text, y| Icon::new(Look::Text(Align::Centre, YELLOW), text, Rect { y, height: 16, ..TAB });
    let mut icons = vec![Icon::new(Look::Patch(BLUE), "", TAB)];
    if let Some(why) = flow.why() {
        let area = |row| Rect::new(left, row * text::HEIGHT, VIEW.width - left, text::HEIGHT);
        let lines = (0..).zip(why.lines(COLUMNS, ROWS));
        icons.push(title("WHY?", 8).named(""));
        icons.extend(lines.map(|(row, line)| Icon::new(Look::News, line, area(row).moved(Point::new(0, 1)))));
        let button = Rect::new(4, VIEW.height - BUTTON_HEIGHT - 1, TAB.width - 10, BUTTON_HEIGHT - 4);
        icons.push(Icon::button(flow.item(Command::Why).text, button, Command::Why.into()));
        return Some(icons);
    }
    icons.extend([title("WHAT", 16).named(""), title("NEXT?", 34).named("")]);
    let top = if offers.len() > 3 { GAP } else { (VIEW.height - BUTTON_HEIGHT) / 2 };
    let mut area = Rect::new(left, top, 0, BUTTON_HEIGHT);
    for offer in &offers {
        area.width = text::width(offer.text) + 8;
        if area.right() > VIEW.width {
            (area.x, area.y) = (left, area.bottom() + GAP);
        }
        icons.push(Icon::button(offer.text, area, offer.command.into()));
        area.x = area.right() + GAP;
    }
    (!offers.is_empty()).then_some(icons)
}
