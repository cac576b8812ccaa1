//! Keeps a screen's pixels up to date, redrawing only the rows that a change can reach.

use std::ops::Range;

use coverdisk_machine::Picture;

use crate::{Filter, Image, Layout, Size, curved::Curved, glow, layout::CURVATURE, rows::Rows, tube::Tube};

/// Draws pictures through the filters, with no graphics card.
#[derive(Default)]
pub struct Renderer {
    image: Image,
    shown: Option<(Layout, Picture)>,
}

impl Renderer {
    /// Shows `picture` on a screen of `size`, and gives the screen's rows that may have changed.
    pub fn draw(&mut self, picture: &Picture, filter: Filter, size: Size) -> Range<usize> {
        let layout = Layout { mode: picture.mode, filter, size };
        let tube = Tube::new(layout, &picture.palette);
        let view = tube.viewport;
        let before = self.shown.replace((layout, picture.clone())).filter(|(old, _)| *old == layout);
        let rows = match &before {
            Some((_, before)) => rows_reached(before, picture, layout),
            None => {
                self.image = Image::black(size);
                0..view.height
            }
        };

        let curved = (filter == Filter::Crt && !rows.is_empty()).then(|| Curved::new(&tube, picture));
        let flat = Rows::new(picture.width(), view.width);
        for y in rows.clone().filter(|_| size.area() > 0) {
            let start = (view.y + y) as usize * size.width as usize + view.x as usize;
            let output = &mut self.image.pixels[start..][..view.width as usize];
            match &curved {
                Some(curved) => curved.draw(y, output),
                None => flat.draw(&tube, picture, y, output),
            }
        }
        match before {
            Some(_) => (view.y + rows.start) as usize..(view.y + rows.end) as usize,
            None => 0..size.height as usize,
        }
    }

    /// The screen as last drawn.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// `picture` through `filter`, once.
    pub fn screenshot(picture: &Picture, filter: Filter, size: Size) -> Image {
        let mut renderer = Renderer::default();
        renderer.draw(picture, filter, size);
        renderer.image
    }
}

/// The viewport's rows that can differ between two pictures.
fn rows_reached(before: &Picture, after: &Picture, layout: Layout) -> Range<i32> {
    let room = layout.viewport().height;
    if before.palette != after.palette {
        return 0..room;
    }
    let lines = || before.pixels.chunks(after.width()).zip(after.pixels.chunks(after.width()));
    let (Some(first), Some(last)) = (lines().position(|(a, b)| a != b), lines().rposition(|(a, b)| a != b))
    else {
        return 0..0;
    };
    let spread = if layout.filter == Filter::Crt { CURVATURE / 2.0 + 3.0 / glow::HEIGHT as f32 } else { 0.0 };
    let row =
        |line: usize, spread: f32| ((line as f32 / after.height() as f32 + spread) * room as f32) as i32;
    (row(first, -spread) - 1).max(0)..(row(last + 1, spread) + 2).min(room)
}

#[cfg(test)]
mod tests;
