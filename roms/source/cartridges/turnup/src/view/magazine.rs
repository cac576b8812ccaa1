//! The coach's magazine: a whole page, or a column beside the board with its words beneath.

use alloc::{string::String, vec::Vec};

use coverdisk_flow::{Button, Line, PageCommand, Sheet, wrap};
use coverdisk_spectrum::{
    Area,
    Colour::{self, *},
    Spectrum, Style,
    sdk::{Labels, Point, Rect, Role, flag},
};

use super::{UNDER_BOARD, panel};
use crate::art::{self, BAR, CARD, HIGHLIGHT};

const MASTHEAD: Style = Style::new(Yellow, Red).bright();
const BUTTON: Style = Style::new(Black, Yellow).bright();
/// Where a whole page has its text, and its buttons.
const BODY: Area = Area::new(6, 1, 14, 30);
const FOOT: Area = Area::new(21, 1, 3, 30);
/// The columns for the figures beside a graph.
const SCALE: i32 = 4;

#[derive(PartialEq, Eq)]
pub struct Magazine {
    pub sheet: Sheet,
    /// Beside an open board: what is asked, or what has been typed.
    pub prompt: Option<(Colour, String)>,
}

impl Magazine {
    /// What a click on the cell at `row`, `column` asks for.
    pub fn command_at(&self, row: i32, column: i32) -> Option<PageCommand> {
        let rows = self.lines().filter_map(|(line, area)| match line {
            Line::Row { command, .. } => Some(((*command)?, area)),
            _ => None,
        });
        let buttons = self.buttons().into_iter().map(|(button, area)| (button.command, area));
        rows.chain(buttons).find(|(_, area)| area.contains(row, column)).map(|(command, _)| command)
    }

    /// When only the cursor or the prompt differs from `before`, the paper is left as it is.
    pub fn draw(&self, zx: &mut Spectrum, before: Option<&Magazine>) {
        let sheet = &self.sheet;
        let is_new =
            before.is_none_or(|before| Sheet { focus: sheet.focus, ..before.sheet.clone() } != *sheet);
        match (is_new, sheet.is_panel) {
            (true, true) => self.draw_column(zx),
            (true, false) => self.draw_page(zx),
            (false, _) => {}
        }
        for (line, area) in self.lines().filter(|(line, _)| is_new || matches!(line, Line::Row { .. })) {
            self.draw_line(zx, line, area);
        }
        for (Button { text, command }, area) in self.buttons() {
            let is_chosen = sheet.focus == Some(*command);
            let pen = zx.at(area.row, area.column).style(if is_chosen { HIGHLIGHT } else { BUTTON });
            pen.role(Role::Button).flag(flag::FOCUSED, is_chosen).centre(area.columns as usize, text);
        }
        if let Some((colour, prompt)) = &self.prompt {
            let area = Area::new(8, panel::AREA.column + 1, 1, panel::AREA.columns - 2);
            zx.clear(area, CARD);
            zx.at(area.row, area.column).style(CARD.ink(*colour)).role(Role::Message).print(prompt);
        }
    }

    fn draw_page(&self, zx: &mut Spectrum) {
        let Sheet { masthead, section, heading, .. } = &self.sheet;
        zx.cls();
        zx.clear(Area::SCREEN, CARD);
        zx.begin_panel(Role::Window, self.sheet.title(), Area::SCREEN);
        zx.clear(Area { rows: 2, ..Area::SCREEN }, MASTHEAD);
        zx.at(0, 1).style(MASTHEAD).tall().print(masthead);
        zx.clear(Area::new(0, 14, 2, 18), BAR);
        art::rainbow(zx, 0, 27);
        art::rainbow(zx, 1, 26);
        zx.at(0, 14).style(BAR).tall().centre(12, section);
        zx.at(3, BODY.column).style(CARD.ink(Blue)).role(Role::Title).tall().print(heading);
        let figures = self.lines().filter(|(line, _)| !line.label().0.is_empty());
        let figures: Vec<_> = figures.map(|(line, area)| (line.label(), area.pixels())).collect();
        zx.describe(move |labels: &mut Labels| {
            for ((name, digits), area) in &figures {
                labels
                    .add(if digits.is_empty() { Role::Text } else { Role::Graph }, name, *area)
                    .detail(digits);
            }
        });
    }

    fn draw_column(&self, zx: &mut Spectrum) {
        let (Sheet { masthead, section, heading, .. }, area) = (&self.sheet, panel::AREA);
        let (left, width) = (area.column + 1, area.columns as usize - 2);
        zx.end_panel();
        zx.clear(area, CARD);
        zx.clear(UNDER_BOARD, CARD);
        zx.at(0, area.column).style(MASTHEAD).tall().centre(area.columns as usize, masthead);
        zx.clear(Area { row: 2, rows: 1, ..area }, BAR);
        if section.len() < width - 3 {
            art::rainbow(zx, 2, area.column + area.columns - 5);
        }
        zx.at(2, left).style(BAR).print(section);
        for (row, line) in (4..7).zip(wrap(heading, width)) {
            zx.at(row, left).style(CARD.ink(Blue)).role(Role::Title).print(line);
        }
    }

    fn draw_line(&self, zx: &mut Spectrum, line: &Line, area: Area) {
        match line {
            Line::Text(lines) => {
                for (row, text) in (area.row..).zip(lines) {
                    zx.at(row, area.column).style(CARD).role(Role::Message).print(text);
                }
            }
            Line::Row { text, detail, command } => {
                let is_chosen = command.is_some() && *command == self.sheet.focus;
                let style = if is_chosen { HIGHLIGHT } else { CARD };
                zx.clear(Area { column: 0, columns: Area::SCREEN.columns, ..area }, style);
                let role = if command.is_some() { Role::Link } else { Role::Text };
                zx.at(area.row, area.column)
                    .style(style)
                    .role(role)
                    .flag(flag::FOCUSED, is_chosen)
                    .print(text);
                zx.at(area.row, area.column + area.columns - detail.len() as i32)
                    .style(style.ink(Blue))
                    .print(detail);
            }
            Line::Graph(_) | Line::Bar(_) | Line::Code(_) => {
                let mut figure = area;
                for (number, row) in line.scale().into_iter().flatten().zip([0, area.rows - 1]) {
                    zx.at(area.row + row, area.column).style(CARD).print(format_args!("{number:>4}"));
                    figure = Area { column: area.column + SCALE, columns: area.columns - SCALE, ..area };
                }
                let ink = if matches!(line, Line::Code(_)) { Black } else { Blue };
                draw_figure(zx, line, figure, CARD.ink(ink));
            }
        }
    }

    fn lines(&self) -> impl Iterator<Item = (&Line, Area)> {
        let body = if self.sheet.is_panel { UNDER_BOARD } else { BODY };
        let placed =
            move |row: i32, line: &Line| Area { row: body.row + row, rows: line.rows() as i32, ..body };
        self.sheet.lines.iter().map(move |(row, line)| (line, placed(*row, line)))
    }

    /// One above another in a column, and side by side at the foot of a page.
    fn buttons(&self) -> Vec<(&Button, Area)> {
        let (buttons, column) = (&self.sheet.buttons, panel::AREA);
        if self.sheet.is_panel {
            let (count, pitch) = (buttons.len() as i32, if buttons.len() > 4 { 1 } else { 2 });
            let row = |place: i32| column.rows - 2 - (count - 1 - place) * pitch;
            let area = |place| Area::new(row(place), column.column + 1, 1, column.columns - 2);
            return buttons.iter().zip((0..).map(area)).collect();
        }
        let mut area = Area { rows: 1, column: FOOT.column - 1, columns: 0, ..FOOT };
        let mut place = |button: &Button| {
            area = Area {
                column: area.column + area.columns + 1,
                columns: button.text.len() as i32 + 2,
                ..area
            };
            if area.column + area.columns > FOOT.column + FOOT.columns {
                (area.row, area.column) = (area.row + 2, FOOT.column);
            }
            area
        };
        buttons.iter().map(|button| (button, place(button))).collect()
    }
}

/// Draws a graph, a bar or a code.
fn draw_figure(zx: &mut Spectrum, line: &Line, area: Area, style: Style) {
    let bounds = Rect::new(0, 0, 8 * area.columns, 8 * area.rows);
    let mut rows = alloc::vec![[0u8; 32]; bounds.height as usize];
    for block in line.blocks(bounds, Point::new(1, 1)).into_iter().map(|block| block.intersection(bounds)) {
        for row in rows.iter_mut().skip(block.y as usize).take(block.height as usize) {
            (block.x as usize..block.right() as usize).for_each(|x| row[x / 8] |= 1 << (x % 8));
        }
    }
    zx.paint(area, style, |x, y| rows[y as usize][x as usize / 8] >> (x % 8) & 1 != 0);
}
