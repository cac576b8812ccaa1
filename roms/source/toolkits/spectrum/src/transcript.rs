//! A record of what is printed in each cell, from which the screen labels itself.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

use coverdisk_sdk::{Labels, Role};

use crate::{Area, Stroke, graphics};

const ROWS: usize = Area::SCREEN.rows as usize;
const COLUMNS: usize = Area::SCREEN.columns as usize;

/// What is known of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub code: u8,
    pub role: Role,
    pub flags: u16,
    /// The key that a click here stands for.
    pub key: Option<Stroke>,
}

impl Mark {
    pub const BLANK: Mark = Mark { code: b' ', role: Role::Text, flags: 0, key: None };

    fn is_legible(&self) -> bool {
        self.code != b' ' && graphics::is_text(self.code)
    }

    fn is_like(&self, other: &Mark) -> bool {
        (self.role, self.flags, self.key) == (other.role, other.flags, other.key)
    }
}

/// Words on one row that belong together.
struct Phrase {
    text: String,
    area: Area,
    mark: Mark,
}

type Description = Box<dyn Fn(&mut Labels)>;
type Panel = (Role, &'static str, Area);

pub struct Transcript {
    marks: Vec<[Mark; COLUMNS]>,
    /// Each row's phrases, or `None` when it has been printed on since they were found.
    phrases: [Option<Vec<Phrase>>; ROWS],
    description: Option<Description>,
    panel: Option<Panel>,
    labels: Labels,
    has_changed: bool,
}

impl Transcript {
    pub fn new() -> Self {
        Transcript {
            marks: vec![[Mark::BLANK; COLUMNS]; ROWS],
            phrases: Default::default(),
            description: None,
            panel: None,
            labels: Labels::default(),
            has_changed: true,
        }
    }

    pub fn mark(&self, row: usize, column: usize) -> Mark {
        self.marks[row][column]
    }

    pub fn write(&mut self, row: usize, column: usize, mark: Mark) {
        let old = core::mem::replace(&mut self.marks[row][column], mark);
        if old.code != mark.code || !old.is_like(&mark) {
            self.phrases[row] = None;
            self.has_changed = true;
        }
    }

    pub fn describe(&mut self, description: Option<Description>) {
        self.description = description;
        self.has_changed = true;
    }

    pub fn set_panel(&mut self, panel: Option<Panel>) {
        self.has_changed |= self.panel != panel;
        self.panel = panel;
    }

    /// Tells the host what is on the screen, if that has changed.
    pub fn publish(&mut self) {
        if !core::mem::take(&mut self.has_changed) {
            return;
        }
        for (row, phrases) in self.phrases.iter_mut().enumerate() {
            phrases.get_or_insert_with(|| find_phrases(row, &self.marks[row]));
        }
        if let Some(description) = &self.description {
            description(&mut self.labels);
        }
        self.label_phrases(false);
        if let Some((role, name, area)) = self.panel {
            self.labels.add(role, name, area.pixels());
            self.label_phrases(true);
        }
        self.labels.show();
    }

    fn label_phrases(&mut self, inside_panel: bool) {
        for Phrase { text, area, mark } in self.phrases.iter().flatten().flatten() {
            if self.panel.is_some_and(|(.., panel)| panel.contains(area.row, area.column)) == inside_panel {
                self.labels.add(mark.role, text, area.pixels()).flag(mark.flags, true);
            }
        }
    }
}

/// A phrase ends at a graphic, at a change of role, and at a gap of two spaces unless it is one button.
fn find_phrases(row: usize, marks: &[Mark; COLUMNS]) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    let mut next = 0;
    while let Some(start) = (next..COLUMNS).find(|&column| marks[column].is_legible()) {
        let mark = marks[start];
        next = start + 1;
        for (column, other) in marks.iter().enumerate().skip(start + 1) {
            let is_far = column > next + 1 && mark.key.is_none();
            if is_far || !other.is_like(&mark) || !graphics::is_text(other.code) {
                break;
            }
            if other.is_legible() {
                next = column + 1;
            }
        }
        let text = marks[start..next].iter().map(|mark| graphics::character(mark.code)).collect();
        phrases.push(Phrase {
            text,
            area: Area::new(row as i32, start as i32, 1, (next - start) as i32),
            mark,
        });
    }
    phrases
}
