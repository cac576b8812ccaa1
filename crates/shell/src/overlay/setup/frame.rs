//! Where the parts of the set-up screen lie.

use std::ops::Range;

use coverdisk_abi::{Point, Rect};

use super::rows::{Page, Row, SlotButton};
use crate::{
    canvas::{Font, LINE},
    overlay::grid::Grid,
    settings::table::Kind,
    slots::THUMBNAIL,
};

const WIDTH: i32 = 292;
const MARGIN: i32 = 6;
/// The room for a slider's number.
const NUMBER: i32 = 37;
/// Where a row's control starts.
const WORDS: i32 = 90;

/// Something that can be pressed. The numbers are places in the page's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Tab(Page),
    Close,
    /// Shows the next rows, or with -1 the ones before.
    Scroll(i32),
    Row(usize),
    /// The arrow at one end of a slider or a choice. `true` is the right.
    Step(usize, bool),
    Track(usize),
    Button(usize, SlotButton),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub panel: Rect,
    /// Whether it takes its room from the picture, as on a phone, and doesn't lie over it.
    pub is_docked: bool,
    pub(super) title: Rect,
    pub(super) tabs: Rect,
    pub(super) list: Rect,
    pub(super) help: Rect,
    /// For the keys that work it. A finger needs none.
    pub(super) hints: Option<Rect>,
    pub row_height: i32,
    /// The rows that are in view.
    pub shown: Range<usize>,
    /// The least width of a button.
    button: i32,
}

impl Frame {
    pub(super) fn new(grid: Grid, page: Page, rows: usize, top: usize) -> Frame {
        let (room, finger) = (grid.area(), grid.finger);
        let dock = if grid.is_sideways_phone() {
            Some(Rect::new(room.width / 2, 0, room.width - room.width / 2, room.height))
        } else {
            let picture = (room.width * 4 / 5).min(room.height * 2 / 5);
            let is_upright_phone = room.width < 11 * finger && room.height > room.width;
            is_upright_phone.then(|| Rect::new(0, picture, room.width, room.height - picture))
        };
        let width = WIDTH.min(room.width - 2 * MARGIN);
        let most =
            dock.unwrap_or(Rect::new(room.width - width - MARGIN, MARGIN, width, room.height - 2 * MARGIN));
        let (title, tabs) = (finger.max(20), finger.max(18));
        let (help, hints) = if finger > 0 { (3 * LINE + 2, 0) } else { (2 * LINE + 6, 15) };
        let trim = title + tabs + help + hints + 8;
        let row_height = if page == Page::Snapshots { THUMBNAIL + 6 } else { finger.max(15) };
        let count = (((most.height - trim) / row_height).max(1) as usize).min(rows);
        let panel = dock.unwrap_or(Rect { height: trim + count as i32 * row_height, ..most });
        let band = |y, height| Rect::new(panel.x + 1, y, panel.width - 2, height);
        let top = top.min(rows - count);
        Frame {
            panel,
            is_docked: dock.is_some(),
            title: band(panel.y + 1, title),
            tabs: band(panel.y + 1 + title, tabs),
            list: band(panel.y + title + tabs + 4, count as i32 * row_height).inset(4, 0),
            help: band(panel.bottom() - 1 - hints - help, help).inset(7, 0),
            hints: (hints > 0).then(|| band(panel.bottom() - 1 - hints, hints)),
            row_height,
            shown: top..top + count,
            button: (finger * 3 / 4).max(13),
        }
    }

    /// All that can be pressed, from the back to the front.
    pub fn parts(&self, rows: &[Row]) -> Vec<Part> {
        let mut parts = Vec::from(Page::ALL.map(Part::Tab));
        for n in self.shown.clone() {
            parts.push(Part::Row(n));
            match rows[n] {
                Row::Setting(setting) => match setting.kind {
                    Kind::Percentage { .. } => {
                        parts.extend([Part::Step(n, false), Part::Track(n), Part::Step(n, true)])
                    }
                    Kind::Choice(_) => parts.extend([Part::Step(n, false), Part::Step(n, true)]),
                    Kind::Switch | Kind::Inverted => {}
                },
                Row::Slot(_) => parts.extend(SlotButton::ALL.map(|button| Part::Button(n, button))),
                Row::Job(_) | Row::Reset => {}
            }
        }
        if self.shown.len() < rows.len() {
            parts.extend([Part::Scroll(-1), Part::Scroll(1)]);
        }
        parts.push(Part::Close);
        parts
    }

    pub fn part_at(&self, rows: &[Row], point: Point) -> Option<Part> {
        self.parts(rows).into_iter().rfind(|&part| self.area_of(part).contains(point))
    }

    pub fn area_of(&self, part: Part) -> Rect {
        let span = |area: Rect, left: i32, right: i32| Rect { x: left, width: right - left, ..area };
        let row = |n: usize| Rect {
            y: self.list.y + (n as i32 - self.shown.start as i32) * self.row_height,
            height: self.row_height,
            ..self.list
        };
        let (left, right) = (self.list.x + WORDS, self.list.right() - NUMBER);
        match part {
            Part::Tab(page) => {
                let widths = Page::ALL.map(|page| Font::Plain.width_of(&format!("{page:?}")));
                let spare = self.tabs.width - widths.iter().sum::<i32>();
                let edge = |n: usize| {
                    self.tabs.x + widths[..n].iter().sum::<i32>() + spare * n as i32 / widths.len() as i32
                };
                span(self.tabs, edge(page as usize), edge(page as usize + 1))
            }
            Part::Close => self.in_title(0),
            Part::Scroll(by) => self.in_title(if by < 0 { 2 } else { 1 }),
            Part::Row(n) => row(n),
            Part::Step(n, false) => span(row(n), left - self.button, left),
            Part::Track(n) => span(row(n), left, right - self.button),
            Part::Step(n, true) => span(row(n), right - self.button, right),
            Part::Button(n, button) => {
                let (left, row) = (self.list.x + 60, row(n));
                let edge = |n: i32| left + (self.list.right() - 2 - left) * n / SlotButton::ALL.len() as i32;
                span(
                    Rect { y: row.y + 17, height: row.height - 17, ..row },
                    edge(button as i32),
                    edge(button as i32 + 1),
                )
            }
        }
    }

    /// The title's buttons are counted from its right.
    pub(super) fn in_title(&self, n: i32) -> Rect {
        Rect { x: self.title.right() - (n + 1) * self.title.height, width: self.title.height, ..self.title }
    }

    /// The line along which a slider's knob runs.
    pub(super) fn groove(&self, row: usize) -> Rect {
        let track = self.area_of(Part::Track(row));
        Rect::new(track.x + 3, track.centre().y - 1, (track.width - 6).max(1), 3)
    }

    /// The value whose knob would be nearest to `x`.
    pub fn value_at(&self, row: usize, x: i32, most: u8, step: u8) -> u8 {
        let (groove, steps) = (self.groove(row), i32::from(most / step));
        (((x - groove.x) * steps + groove.width / 2) / groove.width).clamp(0, steps) as u8 * step
    }
}
