//! Keeps a screen's pixels up to date, redrawing only the rows that a change can reach.

use std::ops::Range;

use coverdisk_machine::Picture;

use crate::{
    Filter, Image, Look, Placement, Size, bezel, curved::Curved, glow, rows::Rows, signal::Signal, tube::Tube,
};

/// Draws pictures through the filters, with no graphics card.
#[derive(Default)]
pub struct Renderer {
    image: Image,
    prepared: Option<Prepared>,
}

/// What lasts for as long as the placement does.
struct Prepared {
    placement: Placement,
    tube: Tube,
    method: Method,
    shown: Option<Signal>,
}

enum Method {
    Flat(Rows),
    Curved(Box<Curved>),
}

impl Renderer {
    /// Shows `picture` on a screen of `size`, and gives the screen's rows that may have changed.
    pub fn draw(&mut self, picture: &Picture, filter: Filter, size: Size) -> Range<usize> {
        self.show(picture, filter.into(), size, 0)
    }

    /// The same, with any look. `field` counts fiftieths of a second, for a picture that [`Placement::moves`].
    pub fn show(&mut self, picture: &Picture, look: Look, size: Size, field: u32) -> Range<usize> {
        let placement = Placement::new(picture.mode, look, size);
        let old = self.prepared.take_if(|prepared| prepared.placement != placement);
        let Prepared { tube, method, shown, .. } = self.prepared.get_or_insert_with(|| {
            if !old.is_some_and(|old| old.placement.has_outline_of(placement)) {
                self.image = bezel(placement).unwrap_or_else(|| Image::black(size));
            }
            Prepared::new(placement)
        });
        if size.area() == 0 {
            return 0..0;
        }
        let signal = Signal::new(picture, placement, field, shown.as_ref());
        let (view, is_first) = (tube.viewport, shown.is_none());
        let changed = shown.as_ref().map_or(0..signal.height, |shown| shown.rows_unlike(&signal));
        let rows = rows_reached(tube, changed);
        let outputs = self.image.pixels.chunks_mut(size.width as usize).skip(view.y as usize + rows.start);
        let outputs = rows.clone().zip(outputs.map(|row| &mut row[view.x as usize..view.right() as usize]));
        match method {
            _ if rows.is_empty() => {}
            Method::Flat(flat) => flat.draw(tube, &signal, outputs),
            Method::Curved(curved) => curved.draw(tube, &signal, outputs),
        }
        *shown = Some(signal);
        if is_first {
            0..size.height as usize
        } else {
            view.y as usize + rows.start..view.y as usize + rows.end
        }
    }

    /// The screen as last drawn.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// `picture` through `filter`, once.
    pub fn screenshot(picture: &Picture, filter: Filter, size: Size) -> Image {
        Renderer::still(picture, filter.into(), size)
    }

    /// `picture` with any look, once. A television is in its first field, so every run gives the same.
    pub fn still(picture: &Picture, look: Look, size: Size) -> Image {
        let mut renderer = Renderer::default();
        renderer.show(picture, look, size, 0);
        renderer.image
    }
}

impl Prepared {
    fn new(placement: Placement) -> Self {
        let tube = Tube::new(placement);
        let method = match placement.look.style.has_glass() {
            true => Method::Curved(Curved::new(&tube).into()),
            false => Method::Flat(Rows::new(&tube)),
        };
        Prepared { placement, tube, method, shown: None }
    }
}

/// The viewport's rows that some rows of the signal can light.
fn rows_reached(tube: &Tube, changed: Range<usize>) -> Range<usize> {
    if changed.is_empty() {
        return 0..0;
    }
    let room = tube.viewport.height as usize;
    let glow = if tube.model.glow > 0.0 { 3.0 / glow::HEIGHT as f32 } else { 0.0 };
    let spread = tube.model.curvature / 2.0 + glow;
    let row =
        |line: usize, spread: f32| ((line as f32 / tube.down.samples as f32 + spread) * room as f32) as usize;
    row(changed.start, -spread).saturating_sub(1)..(row(changed.end, spread) + 2).min(room)
}

#[cfg(test)]
mod tests;
