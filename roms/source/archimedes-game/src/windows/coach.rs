//! The coach's magazine: a whole page in the middle of the desktop, or a column beside the board.

use alloc::{vec, vec::Vec};

use archimedes::{
    Furniture, Icon, Look, Template,
    colour::{BLACK, BLUE, OLIVE, RED, WHITE, YELLOW},
    text::{self, Align},
};
use coverdisk_flow::{Command, Line, PageCommand, Sheet};
use coverdisk_sdk::{Point, Rect};

use super::ASIDE;
use crate::Action;

const PAGE: Rect = Rect::new(108, 24, 424, 416);
const MASTHEAD: i32 = 40;
const LINE: i32 = 18;
const BUTTON_HEIGHT: i32 = 24;
const GAP: i32 = 8;
/// The width of the figures beside a graph.
const SCALE: i32 = 5 * text::WIDTH;

pub fn template(sheet: &Sheet) -> Template {
    Template {
        paper: WHITE,
        ..Template::new(sheet.title(), Furniture::Fixed, if sheet.is_panel { ASIDE } else { PAGE })
    }
}

pub fn asks(command: PageCommand) -> Action {
    Command::Page(command).into()
}

pub fn icons(sheet: &Sheet) -> Vec<Icon<Action>> {
    let (view, margin) = if sheet.is_panel { (ASIDE, 24) } else { (PAGE, 20) };
    let column = |y, height| Rect::new(margin, y, view.width - 2 * margin, height);
    let band = Icon::new(Look::Patch(BLUE), "", Rect::new(-1, -1, view.width + 2, MASTHEAD + 1));
    let section = if sheet.is_panel {
        Icon::new(Look::Text(Align::Left, OLIVE), sheet.section, column(MASTHEAD + 6, LINE))
    } else {
        Icon::new(Look::Text(Align::Right, YELLOW), sheet.section, column(0, MASTHEAD))
    };
    let heading = column(MASTHEAD + 6 + if sheet.is_panel { LINE } else { 0 }, LINE);
    let rule = column(heading.bottom() + 2, 2);
    let mut icons = vec![
        band,
        Icon::new(Look::Headline(WHITE), sheet.masthead, column(0, MASTHEAD)),
        section,
        Icon::new(Look::Text(Align::Left, RED), sheet.heading.clone(), heading),
        Icon::new(Look::Blocks(vec![rule], BLUE), "", rule),
    ];
    for (row, line) in &sheet.lines {
        describe(
            line,
            column(rule.bottom() + GAP + row * LINE, line.rows() as i32 * LINE),
            sheet,
            &mut icons,
        );
    }
    let room = Rect::new(GAP, 0, view.width - 2 * GAP, view.height - GAP);
    for (button, area) in sheet.button_places(room, BUTTON_HEIGHT, Point::new(GAP, 6)) {
        let look = if sheet.focus == Some(button.command) { Look::DefaultButton } else { Look::Button };
        icons.push(Icon::new(look, button.text.clone(), area).does(asks(button.command)));
    }
    icons
}

fn describe(line: &Line, area: Rect, sheet: &Sheet, icons: &mut Vec<Icon<Action>>) {
    let row = |row: i32| Rect { y: area.y + row * LINE, height: LINE, ..area };
    match line {
        Line::Text(lines) => {
            icons.extend((0..).zip(lines).map(|(n, text)| Icon::new(Look::News, text.clone(), row(n))))
        }
        Line::Row { text, detail, command } => {
            let is_chosen = command.is_some() && *command == sheet.focus;
            icons.push(match command {
                Some(command) => {
                    Icon::new(Look::Row(is_chosen), text.clone(), area.inset(-4, 0)).does(asks(*command))
                }
                None => Icon::text(text.clone(), area, Align::Left),
            });
            let width = text::width(detail);
            let look = Look::Text(Align::Right, if is_chosen { YELLOW } else { BLUE });
            icons.push(Icon::new(look, detail.clone(), Rect { x: area.right() - width, width, ..area }));
        }
        Line::Graph(_) | Line::Bar(_) | Line::Code(_) => {
            let mut figure = area;
            for (number, place) in line.scale().into_iter().flatten().zip([0, line.rows() as i32 - 1]) {
                icons.push(Icon::text(number, Rect { width: SCALE - 4, ..row(place) }, Align::Right));
                figure = Rect { x: area.x + SCALE, width: area.width - SCALE, ..area };
            }
            icons.push(figure_of(line, figure));
        }
    }
}

/// A graph, a bar or a code.
pub fn figure_of(line: &Line, area: Rect) -> Icon<Action> {
    let ((name, digits), ink) = (line.label(), if matches!(line, Line::Code(_)) { BLACK } else { BLUE });
    Icon::new(Look::Blocks(line.blocks(area, Point::new(1, 1)), ink), digits, area).named(name)
}
