//! Laying a page out: wrapping its text, and breaking it into as many sheets as it takes.

use alloc::{format, string::String, vec, vec::Vec};

use coverdisk_abi::{Point, Rect};

use super::{Block, MODEM, Page, PageCommand};
use crate::Manner;

/// How many letters and lines there is room for under the heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "they count letters")]
pub struct Room {
    pub columns: usize,
    pub rows: usize,
}

impl Manner {
    /// The room on a whole page.
    pub const fn page_room(self) -> Room {
        match self {
            Manner::Spectrum => Room { columns: 30, rows: 14 },
            Manner::Archimedes => Room { columns: 48, rows: 16 },
            Manner::Amiga => Room { columns: 58, rows: 15 },
        }
    }

    /// The room in a panel beside the board.
    pub const fn panel_room(self) -> Room {
        match self {
            Manner::Spectrum => Room { columns: 32, rows: 6 },
            Manner::Archimedes => Room { columns: 22, rows: 13 },
            Manner::Amiga => Room { columns: 30, rows: 10 },
        }
    }

    /// The name of the machine's magazine. None of them was ever on a newsagent's shelf.
    const fn magazine(self) -> &'static str {
        match self {
            Manner::Spectrum => "RUBBER KEYS",
            Manner::Archimedes => "RISC TAKER",
            Manner::Amiga => "GURU MONTHLY",
        }
    }
}

/// Something on a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// The lines of a paragraph.
    Text(Vec<String>),
    /// Words at the left and at the right, which together fit the room.
    #[allow(missing_docs, reason = "they are as in `Page::row`")]
    Row { text: String, detail: String, command: Option<PageCommand> },
    /// The values of a graph.
    Graph(Vec<i32>),
    /// A bar that is from 0 to 100 full.
    Bar(u8),
    /// The rows of a QR code.
    Code(Vec<Vec<bool>>),
}

impl Line {
    /// How many rows it takes.
    pub fn rows(&self) -> usize {
        match self {
            Line::Text(lines) => lines.len(),
            Line::Graph(_) => 5,
            Line::Code(_) => 12,
            Line::Row { .. } | Line::Bar(_) => 1,
        }
    }
}

/// A button at the foot of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What it says.
    pub text: String,
    /// What it asks for.
    pub command: PageCommand,
}

/// As much of a page as shows at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The magazine's name.
    pub masthead: &'static str,
    /// The part of it.
    pub section: &'static str,
    /// What the page is about.
    pub heading: String,
    /// Each with its first row.
    pub lines: Vec<(i32, Line)>,
    /// The last is `Back`.
    pub buttons: Vec<Button>,
    /// What the keyboard's cursor is on.
    pub focus: Option<PageCommand>,
    /// Which sheet of the page this is, from 0.
    pub number: usize,
    /// How many there are.
    pub count: usize,
    /// Whether it stands beside the board.
    pub is_panel: bool,
    /// Whether the person may move on that board.
    pub is_open: bool,
}

impl Sheet {
    /// The sheet with this `number`, or else the last, with the cursor where it starts.
    pub(crate) fn of(page: &Page, manner: Manner, number: usize) -> Sheet {
        let mut sheets = break_up(page, if page.is_panel { manner.panel_room() } else { manner.page_room() });
        let (count, number) = (sheets.len(), number.min(sheets.len() - 1));
        let button = |text: &str, command| Button { text: text.into(), command };
        let mut buttons: Vec<_> =
            page.buttons.iter().map(|(choice, text)| button(text, PageCommand::Choose(*choice))).collect();
        if count > 1 {
            buttons.insert(0, button(&format!("More {}/{count}", number + 1), PageCommand::Turn(1)));
        }
        buttons.push(button("Back", PageCommand::Back));
        let mut sheet = Sheet {
            masthead: manner.magazine(),
            section: page.section,
            heading: page.heading.clone(),
            lines: sheets.swap_remove(number),
            buttons,
            focus: None,
            number,
            count,
            is_panel: page.is_panel,
            is_open: page.is_open,
        };
        let is_read = |command: &PageCommand| *command == PageCommand::Turn(1) && number + 1 == count;
        let first = sheet.commands().find(|command| !is_read(command));
        sheet.focus = first.filter(|_| !page.is_open);
        sheet
    }

    /// What its window is called.
    pub fn title(&self) -> &'static str {
        if self.section == MODEM { "Modem" } else { "Coach" }
    }

    /// What its rows and buttons ask for, in the order that the cursor takes them.
    pub fn commands(&self) -> impl Iterator<Item = PageCommand> {
        let rows = self.lines.iter().filter_map(|(_, line)| match line {
            Line::Row { command, .. } => *command,
            _ => None,
        });
        rows.chain(self.buttons.iter().map(|button| button.command))
    }

    /// Its buttons at the foot of a desktop's `room`: two to a row in a panel, and on a page all in one.
    pub fn button_places(
        &self,
        room: Rect,
        height: i32,
        gap: Point,
    ) -> impl Iterator<Item = (&Button, Rect)> {
        let count = self.buttons.len() as i32;
        let across = if self.is_panel { 2 } else { count.max(4) };
        let pitch = Point::new((room.width + gap.x) / across, height + gap.y);
        let top = room.bottom() - height - (count - 1) / across * pitch.y;
        self.buttons.iter().zip(0..).map(move |(button, place)| {
            let column = if button.command == PageCommand::Back { across - 1 } else { place % across };
            (
                button,
                Rect::new(room.x + column * pitch.x, top + place / across * pitch.y, pitch.x - gap.x, height),
            )
        })
    }

    /// Beside an open board, the cursor goes back to the board between the last button and the first.
    pub(crate) fn move_focus(&mut self, steps: isize) {
        let stops: Vec<_> = self.commands().map(Some).chain(self.is_open.then_some(None)).collect();
        let place = stops.iter().position(|&stop| stop == self.focus).unwrap_or(0);
        self.focus = stops[(place as isize + steps).rem_euclid(stops.len() as isize) as usize];
    }
}

/// There is a blank row between two blocks, unless both are rows or the first is a code, which has its own margin.
fn break_up(page: &Page, room: Room) -> Vec<Vec<(i32, Line)>> {
    let (mut sheets, mut row, mut was_row, mut was_code) = (vec![Vec::new()], 0, false, false);
    for block in &page.blocks {
        let is_row = matches!(block, Block::Row { .. });
        row += usize::from(row > 0 && !(is_row && was_row) && !was_code);
        (was_row, was_code) = (is_row, matches!(block, Block::Code(_)));
        for line in lines_of(block, room) {
            if row + line.rows() > room.rows && row > 0 {
                sheets.push(Vec::new());
                row = 0;
            }
            let (top, last) = (row as i32, sheets.len() - 1);
            row += line.rows();
            sheets[last].push((top, line));
        }
    }
    sheets
}

/// A paragraph is broken only where it is longer than a whole sheet.
fn lines_of(block: &Block, room: Room) -> Vec<Line> {
    match block {
        Block::Text(text) => {
            wrap(text, room.columns).chunks(room.rows).map(|lines| Line::Text(lines.into())).collect()
        }
        Block::Row { choice, text, detail } => {
            let detail = format!("{detail:.0$}", room.columns / 2);
            let text = format!("{text:.0$}", room.columns - detail.len() - usize::from(!detail.is_empty()));
            vec![Line::Row { text, detail, command: choice.map(PageCommand::Choose) }]
        }
        Block::Graph(values) => vec![Line::Graph(values.clone())],
        Block::Code(rows) => vec![Line::Code(rows.clone())],
        Block::Bar(percent) => vec![Line::Bar(*percent)],
    }
}

/// The lines of `text`, broken between words. A word that is longer than a line is cut short.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        let first = lines.len();
        for word in paragraph.split(' ') {
            match lines[first..].last_mut() {
                Some(line) if line.len() + 1 + word.len() <= columns => line.extend([" ", word]),
                _ => lines.push(format!("{word:.columns$}")),
            }
        }
    }
    lines
}
