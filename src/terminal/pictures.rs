//! The machine's own picture, in a terminal that has kitty's graphics protocol or sixels.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_abi::{Point, Rect};
use coverdisk_display::{Filter, Layout, Size, indexed};
use coverdisk_machine::{Machine, Picture};
use crossterm::{cursor::MoveTo, queue, terminal};

/// Pictures are sent no more often than this, for the sake of a slow link.
const INTERVAL: Duration = Duration::from_millis(60);
/// A character's pixels, when the terminal doesn't say.
const USUAL_CELL: Point = Point::new(10, 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    /// xterm drops a picture that is over its limit.
    Sixel {
        limit: Option<Size>,
    },
}

pub struct Pictures {
    protocol: Protocol,
    /// What was last sent, the characters that it covers, and when.
    shown: Option<(Picture, Rect, Instant)>,
}

impl Pictures {
    pub fn new(protocol: Protocol) -> Self {
        Pictures { protocol, shown: None }
    }

    pub fn clear(&mut self, output: &mut impl Write) -> io::Result<()> {
        match (self.shown.take(), self.protocol) {
            (None, _) => Ok(()),
            (Some(_), Protocol::Kitty) => output.write_all(b"\x1b_Ga=d,d=A,q=2\x1b\\"),
            (Some((_, cells, _)), Protocol::Sixel { .. }) => {
                queue!(
                    output,
                    MoveTo(u16::MAX - 1, cells.bottom() as u16 - 1),
                    terminal::Clear(terminal::ClearType::FromCursorUp)
                )
            }
        }
    }

    /// Shows the machine's picture in the middle of `columns` by `rows` characters, if it has changed.
    pub fn draw(
        &mut self,
        machine: &Machine,
        (columns, rows): (usize, usize),
        output: &mut impl Write,
    ) -> io::Result<()> {
        if self.shown.as_ref().is_some_and(|(.., when)| when.elapsed() < INTERVAL) {
            return Ok(());
        }
        let picture = machine.picture();
        match &self.shown {
            Some((shown, ..)) if *shown == picture => return Ok(()),
            Some((shown, ..)) if shown.mode != picture.mode => self.clear(output)?,
            _ => {}
        }
        let cell = cell_pixels();
        let room = Size { width: columns as u32 * cell.x as u32, height: rows as u32 * cell.y as u32 };
        let size = match self.protocol {
            Protocol::Sixel { limit: Some(limit) } => {
                Size { width: room.width.min(limit.width), height: room.height.min(limit.height) }
            }
            _ => room,
        };
        let margin = Point::new((room.width - size.width) as i32 / 2, (room.height - size.height) as i32 / 2);
        let view = Layout { mode: picture.mode, filter: Filter::Sharp, size }.viewport().moved(margin);
        let cells = Rect::new(
            view.x / cell.x,
            view.y / cell.y,
            (view.width / cell.x).max(1),
            (view.height / cell.y).max(1),
        );
        queue!(output, MoveTo(cells.x as u16, cells.y as u16))?;
        match self.protocol {
            Protocol::Kitty => write_kitty(&picture, cells, output)?,
            Protocol::Sixel { .. } => {
                let size =
                    Size { width: (cells.width * cell.x) as u32, height: (cells.height * cell.y) as u32 };
                write_sixels(&picture, size, output)?;
            }
        }
        self.shown = Some((picture, cells, Instant::now()));
        Ok(())
    }

    /// The pixel that a character stands for: the middle of something labelled if there is one behind it,
    /// since a character is larger than some things are.
    pub fn point_at(&self, column: usize, row: usize, machine: &Machine) -> Option<Point> {
        let (picture, cells, _) = self.shown.as_ref()?;
        let (screen, at) = (picture.mode.screen(), Point::new(column as i32, row as i32) - cells.origin());
        let (width, height) = (screen.width / cells.width + 1, screen.height / cells.height + 1);
        let behind =
            Rect::new(at.x * screen.width / cells.width, at.y * screen.height / cells.height, width, height);
        let things = machine.labels().visible().into_iter().rev().filter(|label| !label.is_panel());
        let labelled = things.map(|label| label.area.centre()).find(|&centre| behind.contains(centre));
        Some(labelled.unwrap_or(behind.centre()))
    }
}

fn cell_pixels() -> Point {
    let size = terminal::window_size()
        .ok()
        .filter(|size| (1..=size.width).contains(&size.columns) && (1..=size.height).contains(&size.rows));
    size.map_or(USUAL_CELL, |size| {
        Point::new((size.width / size.columns).into(), (size.height / size.rows).into())
    })
}

/// The terminal does the scaling, smoothly, so small modes are first doubled to keep their edges.
fn write_kitty(picture: &Picture, cells: Rect, output: &mut impl Write) -> io::Result<()> {
    let Size { width, height } = Size::natural(picture.mode);
    let mut file = Vec::new();
    indexed::write_png(picture, Size { width: width / 2, height: height / 2 }, &mut file)?;

    let mut keys = format!("a=T,f=100,i=1,p=1,q=2,C=1,c={},r={},", cells.width, cells.height);
    let mut chunks = file.chunks(3072).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        write!(
            output,
            "\x1b_G{}m={more};{}\x1b\\",
            std::mem::take(&mut keys),
            BASE64_STANDARD.encode(chunk)
        )?;
    }
    Ok(())
}

/// A sixel is a column of six pixels in one colour. Each band of six rows is gone over once for each colour.
fn write_sixels(picture: &Picture, size: Size, output: &mut impl Write) -> io::Result<()> {
    let (width, height) = (size.width as usize, size.height);
    write!(output, "\x1bP0;1q\"1;1;{width};{height}")?;
    for (number, colour) in picture.palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        write!(output, "#{number};2;{red};{green};{blue}")?;
    }
    for (band, pixels) in indexed::resized(picture, size).chunks(6 * width).enumerate() {
        let mut sixels = vec![vec![0u8; width]; picture.palette.len()];
        for (n, &colour) in pixels.iter().enumerate() {
            sixels[usize::from(colour)][n % width] |= 1 << (n / width);
        }
        output.write_all(if band == 0 { b"" } else { b"-" })?;
        for (number, row) in sixels.iter().enumerate().filter(|(_, row)| row.iter().any(|&sixel| sixel != 0))
        {
            write!(output, "#{number}")?;
            for run in row.chunk_by(|a, b| a == b) {
                match (run.len(), b'?' + run[0]) {
                    (length @ 1..=3, sixel) => output.write_all(&[sixel; 3][..length])?,
                    (length, sixel) => write!(output, "!{length}{}", char::from(sixel))?,
                }
            }
            output.write_all(b"$")?;
        }
    }
    output.write_all(b"\x1b\\")
}
