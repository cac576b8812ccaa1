//! Recording the screen as an animated GIF, whose hundredths of a second fit fifty frames exactly.

use std::{
    io::{self, Write},
    iter::repeat_n,
    ops::Range,
};

use coverdisk_abi::video::{COLOURS, Mode};
use coverdisk_machine::Picture;

const WIDTH: usize = Mode::Archimedes.screen().width as usize;
const HEIGHT: usize = Mode::Archimedes.screen().height as usize;
const HUNDREDTHS_PER_FRAME: u16 = 2;
/// The transparent colour, whose long runs pack well.
const UNCHANGED: u8 = COLOURS as u8;

/// An animated picture being written. Dropping it finishes it too, but without a word if that fails.
pub struct Animation<W: Write> {
    encoder: Option<gif::Encoder<W>>,
    /// What is showing, and the frame that will draw it once it is known how long it stays.
    latest: Option<(Picture, gif::Frame<'static>)>,
}

impl<W: Write> Animation<W> {
    /// Starts one.
    pub fn new(output: W) -> io::Result<Self> {
        let mut encoder =
            gif::Encoder::new(output, WIDTH as u16, HEIGHT as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Animation { encoder: Some(encoder), latest: None })
    }

    /// Adds a fiftieth of a second.
    pub fn add(&mut self, picture: Picture) -> io::Result<()> {
        let frame = match &mut self.latest {
            Some((shown, frame)) if *shown == picture => {
                frame.delay = frame.delay.saturating_add(HUNDREDTHS_PER_FRAME);
                return Ok(());
            }
            Some((shown, _)) if (shown.mode, shown.palette) == (picture.mode, picture.palette) => {
                changed_part(Some(shown), &picture)
            }
            _ => changed_part(None, &picture),
        };
        self.write_latest()?;
        self.latest = Some((picture, frame));
        Ok(())
    }

    /// Ends it.
    pub fn finish(mut self) -> io::Result<()> {
        self.write_latest()?;
        self.encoder.take().map_or(Ok(()), |encoder| encoder.into_inner().map_err(io::Error::other)?.flush())
    }

    fn write_latest(&mut self) -> io::Result<()> {
        match (&mut self.encoder, self.latest.take()) {
            (Some(encoder), Some((_, frame))) => encoder.write_frame(&frame).map_err(io::Error::other),
            _ => Ok(()),
        }
    }
}

impl<W: Write> Drop for Animation<W> {
    fn drop(&mut self) {
        let _ = self.write_latest();
    }
}

/// Row `y` of the animation. Every mode is enlarged to fill it; the Spectrum gets a little more border.
fn row(picture: &Picture, y: usize) -> &[u8] {
    let scale = HEIGHT / picture.height();
    let margin = (HEIGHT - scale * picture.height()) / 2;
    let line = (y.saturating_sub(margin) / scale).min(picture.height() - 1);
    &picture.pixels[line * picture.width()..][..picture.width()]
}

/// A frame for the smallest rectangle that holds every change.
fn changed_part(before: Option<&Picture>, after: &Picture) -> gif::Frame<'static> {
    let row_differs = |&y: &usize| before.is_none_or(|before| row(before, y) != row(after, y));
    let rows = first_to_last(HEIGHT, row_differs);
    let column_differs =
        |&x: &usize| before.is_none_or(|before| rows.clone().any(|y| row(before, y)[x] != row(after, y)[x]));
    let (columns, scale) = (first_to_last(after.width(), column_differs), WIDTH / after.width());
    let pixel = |x: usize, y: usize| match row(after, y)[x] {
        colour if before.is_some_and(|before| row(before, y)[x] == colour) => UNCHANGED,
        colour => colour,
    };
    let enlarged = |y| columns.clone().flat_map(move |x| repeat_n(pixel(x, y), scale));
    gif::Frame {
        delay: HUNDREDTHS_PER_FRAME,
        left: (columns.start * scale) as u16,
        top: rows.start as u16,
        width: (columns.len() * scale) as u16,
        height: rows.len() as u16,
        palette: Some([after.palette.as_flattened(), &[0; 3]].concat()),
        transparent: before.map(|_| UNCHANGED),
        buffer: rows.clone().flat_map(enlarged).collect(),
        ..gif::Frame::default()
    }
}

/// From the first place that `differs` to the last. A frame can't be empty, so with none it is the first place.
fn first_to_last(length: usize, differs: impl Fn(&usize) -> bool) -> Range<usize> {
    (0..length).find(&differs).unwrap_or(0)..(0..length).rfind(&differs).unwrap_or(0) + 1
}
