//! A screenful of characters, each knowing which of the machine's pixels it stands for.

use std::io::{self, Write};

use coverdisk_abi::Point;
use crossterm::{
    cursor::MoveTo,
    queue,
    style::{Attribute, ContentStyle, Print, SetAttribute, SetStyle},
};
use unicode_width::UnicodeWidthChar;

/// Some text in one style.
#[derive(Clone, Debug, Default)]
pub struct Span {
    pub text: String,
    pub style: ContentStyle,
    /// Where the machine's mouse goes when the terminal's is over it.
    pub target: Option<Point>,
}

impl Span {
    pub fn new(text: impl Into<String>, style: ContentStyle) -> Self {
        Span { text: text.into(), style, target: None }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Span::new(text, ContentStyle::new())
    }

    pub fn standing_for(self, target: Point) -> Self {
        Span { target: Some(target), ..self }
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    character: char,
    style: ContentStyle,
    target: Option<Point>,
}

pub struct Grid {
    width: usize,
    cells: Vec<Cell>,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        Grid {
            width,
            cells: vec![Cell { character: ' ', style: ContentStyle::new(), target: None }; width * height],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    pub fn target(&self, x: usize, y: usize) -> Option<Point> {
        self.cells.get(y * self.width + x).filter(|_| x < self.width)?.target
    }

    /// Writes as much as fits, and gives the column after it.
    pub fn put(&mut self, x: usize, y: usize, span: &Span) -> usize {
        let row = self.cells.chunks_mut(self.width.max(1)).nth(y).unwrap_or_default();
        for (cell, character) in row.iter_mut().skip(x).zip(span.text.chars()) {
            // Anything but one column wide would put the rest of the row out of step.
            let character = if character.width() == Some(1) { character } else { '?' };
            *cell = Cell { character, style: span.style, target: span.target };
        }
        x + span.width()
    }

    pub fn put_all(&mut self, x: usize, y: usize, spans: &[Span]) -> usize {
        spans.iter().fold(x, |x, span| self.put(x, y, span))
    }

    /// Sends the rows that differ from `before`, which is the same size.
    pub fn write_changes(&self, before: &Grid, output: &mut impl Write) -> io::Result<()> {
        let rows = self.cells.chunks(self.width).zip(before.cells.chunks(self.width)).zip(0..);
        for ((row, _), y) in rows.filter(|((now, before), _)| now != before) {
            queue!(output, MoveTo(0, y))?;
            for run in row.chunk_by(|a, b| a.style == b.style) {
                let text: String = run.iter().map(|cell| cell.character).collect();
                queue!(output, SetStyle(run[0].style), Print(text), SetAttribute(Attribute::Reset))?;
            }
        }
        Ok(())
    }
}
