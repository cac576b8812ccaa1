//! A page of the coach's magazine, or a panel beside the board: what is on it, whichever machine draws it.

mod figures;
mod mark;
mod sheet;

use alloc::{string::String, vec::Vec};

use coverdisk_abi::keys::Stroke;

pub use self::{
    mark::{Ink, Mark},
    sheet::{Button, Line, Room, Sheet, wrap},
};

/// The section that holds the modem's pages. All the others are the coach's.
pub const MODEM: &str = "MODEM";

/// Something that a key or a click asks of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageCommand {
    /// Chooses the row or button that the page has given this number.
    Choose(u16),
    /// Moves the keyboard's cursor on by so many rows and buttons.
    Focus(isize),
    /// Turns over so many sheets. The first follows the last.
    Turn(isize),
    /// Goes back to the page before, or to the game.
    Back,
    /// Goes back to the game.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Block {
    Text(String),
    Row { choice: Option<u16>, text: String, detail: String },
    Graph(Vec<i32>),
    Bar(u8),
    Code(Vec<Vec<bool>>),
}

/// What a page says, before it is laid out. Its text is ASCII, and a `Back` button is added to every one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    section: &'static str,
    heading: String,
    blocks: Vec<Block>,
    buttons: Vec<(u16, String)>,
    keys: Vec<(Stroke, u16)>,
    /// Whether it is a panel beside the board.
    pub(crate) is_panel: bool,
    /// Whether the person may move on that board.
    pub(crate) is_open: bool,
    pub(crate) marks: Vec<Mark>,
}

impl Page {
    /// `section` is the part of the magazine, in a word of at most twelve letters.
    pub fn new(section: &'static str, heading: impl Into<String>) -> Page {
        Page { section, heading: heading.into(), ..Page::default() }
    }

    /// Adds a paragraph.
    pub fn text(self, text: impl Into<String>) -> Page {
        self.with(Block::Text(text.into()))
    }

    /// Adds a row that can be chosen, with `detail` at its right.
    pub fn row(self, choice: u16, text: impl Into<String>, detail: impl Into<String>) -> Page {
        self.with(Block::Row { choice: Some(choice), text: text.into(), detail: detail.into() })
    }

    /// Adds a row that can only be read.
    pub fn fact(self, text: impl Into<String>, detail: impl Into<String>) -> Page {
        self.with(Block::Row { choice: None, text: text.into(), detail: detail.into() })
    }

    /// Adds a graph of values from left to right, which is scaled to fit them.
    pub fn graph(self, values: impl IntoIterator<Item = impl Into<i32>>) -> Page {
        self.with(Block::Graph(values.into_iter().map(Into::into).collect()))
    }

    /// Adds a bar that is from 0 to 100 full.
    pub fn bar(self, percent: u8) -> Page {
        self.with(Block::Bar(percent.min(100)))
    }

    /// Adds a QR code of at most 41 rows, in which `true` is dark. The page is its quiet zone.
    pub fn code(self, rows: Vec<Vec<bool>>) -> Page {
        self.with(Block::Code(rows))
    }

    /// Adds a button, of at most ten letters. The keyboard's cursor starts on the first row, or else the first button.
    pub fn button(mut self, choice: u16, text: impl Into<String>) -> Page {
        self.buttons.push((choice, text.into()));
        self
    }

    /// Has a key make a choice.
    pub fn key(mut self, stroke: Stroke, choice: u16) -> Page {
        self.keys.push((stroke, choice));
        self
    }

    /// Makes it a panel beside the board, on which the person may move if it `is_open`.
    pub fn beside_board(self, is_open: bool) -> Page {
        Page { is_panel: true, is_open, ..self }
    }

    /// Marks the cell with this name, such as `d4`.
    pub fn mark(self, cell: &str, ink: Ink) -> Page {
        self.marks(Mark::at(cell, ink))
    }

    /// Adds marks. Of two on one cell, the later shows.
    pub fn marks(mut self, marks: impl IntoIterator<Item = Mark>) -> Page {
        self.marks.extend(marks);
        self
    }

    pub(crate) fn choice_for(&self, stroke: Stroke) -> Option<u16> {
        self.keys.iter().find(|(key, _)| *key == stroke).map(|&(_, choice)| choice)
    }

    /// Whether a row, a button or a key makes this choice.
    pub(crate) fn offers(&self, wanted: u16) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Row { choice, .. } if *choice == Some(wanted)))
            || self.buttons.iter().any(|&(choice, _)| choice == wanted)
            || self.keys.iter().any(|&(_, choice)| choice == wanted)
    }

    /// Whether it is this page still, so that the reader should keep their place.
    pub(crate) fn continues(&self, earlier: &Page) -> bool {
        (self.section, self.is_open) == (earlier.section, earlier.is_open)
            && (self.heading == earlier.heading || self.is_panel && self.choices().eq(earlier.choices()))
    }

    fn choices(&self) -> impl Iterator<Item = u16> {
        self.buttons.iter().map(|&(choice, _)| choice)
    }

    fn with(mut self, block: Block) -> Page {
        self.blocks.push(block);
        self
    }
}
