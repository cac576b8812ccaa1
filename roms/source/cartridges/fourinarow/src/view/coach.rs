//! The coach's magazine: a whole page in the middle of the screen, or a column beside the board.

use alloc::{string::String, vec, vec::Vec};

use amiga::{
    NewWindow, draw,
    pen::{BLACK, WHITE},
};
use coverdisk_flow::{Command, Line, PageCommand, Sheet};
use coverdisk_sdk::{Labels, Point, Rect, Role, blitter::Canvas, flag};

use super::{Figure, Part};
use crate::{action::Action, art};

const PAGE: Rect = Rect::new(72, 16, 496, 236);
const PANEL: Rect = Rect::new(374, 24, 264, 188);
const LINE: i32 = 10;
const BUTTON_HEIGHT: i32 = 13;
const BUTTON_GAP: Point = Point::new(6, 2);
/// The width of the figures beside a graph.
const SCALE: i32 = 40;
/// The screen's pixels are twice as tall as they are wide.
const SQUARE: Point = Point::new(2, 1);

pub fn window(sheet: &Sheet) -> NewWindow {
    NewWindow::plain(sheet.title(), if sheet.is_panel { PANEL } else { PAGE })
}

pub fn asks(command: PageCommand) -> Action {
    Command::Page(command).into()
}

/// The pictures that a page is made of.
#[derive(PartialEq)]
pub enum Print {
    Paper(u8),
    /// The magazine's name, with its letters so many times their size.
    Masthead(&'static str, Point),
    /// A row that can be chosen, and whether the cursor is on it.
    Row(String, bool),
    /// A graph, a bar or a code.
    Figure(Line),
}

impl Print {
    pub fn paint(&self, canvas: Canvas, area: Rect) {
        match self {
            Print::Paper(pen) => canvas.fill(area, *pen),
            // Red on black in a red box, as when the machine has crashed.
            Print::Masthead(name, scale) => {
                canvas.fill(area, BLACK);
                canvas.fill(area.inset(2, 1), art::RED);
                canvas.fill(area.inset(4, 2), BLACK);
                canvas.text(
                    name,
                    Point::new(area.x + 12, area.centre().y - 7 * scale.y / 2),
                    *scale,
                    art::RED,
                );
            }
            Print::Row(text, is_chosen) => {
                canvas.fill(area, if *is_chosen { art::YELLOW } else { WHITE });
                draw::text(canvas, text, area.origin() + Point::new(4, 1), BLACK);
            }
            Print::Figure(line) => {
                let pen = if matches!(line, Line::Code(_)) { BLACK } else { art::BOARD };
                line.blocks(area, SQUARE).into_iter().for_each(|block| canvas.fill(block, pen));
            }
        }
    }

    pub fn label(&self, labels: &mut Labels, area: Rect) {
        match self {
            Print::Paper(_) => {}
            Print::Masthead(name, _) => _ = labels.add(Role::Text, name, area),
            Print::Row(text, is_chosen) => {
                _ = labels.add(Role::Link, text, area).flag(flag::FOCUSED, *is_chosen)
            }
            Print::Figure(line) => {
                let (name, digits) = line.label();
                labels
                    .add(if digits.is_empty() { Role::Text } else { Role::Graph }, &name, area)
                    .detail(&digits);
            }
        }
    }
}

fn print(area: Rect, print: Print) -> Part {
    Part::picture(area, Figure::Print(print))
}

pub fn parts(sheet: &Sheet) -> Vec<Part> {
    let (frame, margin, scale) =
        if sheet.is_panel { (PANEL, 8, Point::new(1, 1)) } else { (PAGE, 12, Point::new(3, 2)) };
    let paper = Rect::new(0, 0, frame.width - 8, frame.height - 13);
    let column = |y, height| Rect::new(margin, y, paper.width - 2 * margin, height);
    let masthead = Rect { height: 8 * scale.y + 8, ..paper };
    let section = Point::new(paper.width - 12 - draw::width(sheet.section), masthead.centre().y - 3);
    let rule = column(masthead.bottom() + 14, 1);
    let mut parts = vec![
        print(paper, Print::Paper(WHITE)),
        print(masthead, Print::Masthead(sheet.masthead, scale)),
        Part::coloured_text(section, sheet.section, art::YELLOW),
        Part::coloured_text(Point::new(margin, rule.y - LINE), sheet.heading.clone(), art::BOARD),
        print(rule, Print::Paper(art::RED)),
    ];
    for (row, line) in &sheet.lines {
        describe(line, column(rule.y + 5 + row * LINE, line.rows() as i32 * LINE), sheet, &mut parts);
    }
    for (button, area) in sheet.button_places(column(0, paper.height - 4), BUTTON_HEIGHT, BUTTON_GAP) {
        parts.push(Part::button(area, button.text.clone(), Some(asks(button.command))));
    }
    parts
}

fn describe(line: &Line, area: Rect, sheet: &Sheet, parts: &mut Vec<Part>) {
    let start = |row: i32| Point::new(area.x, area.y + row * LINE + 1);
    match line {
        Line::Text(lines) => {
            parts.extend((0..).zip(lines).map(|(row, text)| Part::message(start(row), text.clone(), BLACK)))
        }
        Line::Row { text, detail, command } => {
            parts.push(match *command {
                Some(command) => {
                    print(area.inset(-4, 0), Print::Row(text.clone(), sheet.focus == Some(command)))
                        .acting(asks(command))
                }
                None => Part::text(start(0), text.clone()),
            });
            let corner = Point::new(area.right() - draw::width(detail), start(0).y);
            parts.push(Part::coloured_text(corner, detail.clone(), art::BOARD));
        }
        Line::Graph(_) | Line::Bar(_) | Line::Code(_) => {
            let mut figure = area;
            for (number, row) in line.scale().into_iter().flatten().zip([0, line.rows() as i32 - 1]) {
                parts.push(Part::text(start(row), number));
                figure = Rect { x: area.x + SCALE, width: area.width - SCALE, ..area };
            }
            parts.push(print(figure, Print::Figure(line.clone())));
        }
    }
}
