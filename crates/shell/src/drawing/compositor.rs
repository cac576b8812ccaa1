//! A whole window's pixels with no graphics card: the filtered picture, and the overlay in front of it.

use std::ops::Range;

use coverdisk_display::Renderer;

use crate::{
    Scene,
    canvas::{CLEAR, Canvas},
};

/// Keeps what it drew last, so that it redraws only the rows that a change reaches. Pixels are `0x00RRGGBB`.
#[derive(Default)]
pub struct Compositor {
    renderer: Renderer,
    shown: Option<Scene>,
    in_front: Option<Painted>,
}

struct Painted {
    canvas: Canvas,
    scale: usize,
    /// The window's rows that have any of it.
    rows: Range<usize>,
}

impl Compositor {
    /// Brings a buffer that holds the last scene up to this one, and gives the rows that it wrote.
    pub fn compose(&mut self, scene: &Scene, pixels: &mut Vec<u32>) -> Range<usize> {
        let (rows, window) = (self.draw(scene), scene.overlay.grid.window);
        pixels.resize(window.area(), 0);
        self.copy(rows.clone(), pixels);
        rows
    }

    /// Takes up a scene, and gives the window's rows that may differ from the last one's.
    pub fn draw(&mut self, scene: &Scene) -> Range<usize> {
        if self.shown.as_ref() == Some(scene) {
            return 0..0;
        }
        let (before, window) = (self.shown.replace(scene.clone()), scene.overlay.grid.window);
        let mut rows = self.renderer.show(&scene.picture, scene.layout.look, scene.layout.size, scene.field);
        if before.as_ref().is_none_or(|before| before.overlay != scene.overlay) {
            let painted = Painted::new(scene.overlay.paint(), scene.overlay.grid.scale as usize);
            rows = spanning(rows, painted.rows.clone());
            rows = spanning(rows, self.in_front.replace(painted).map_or(0..0, |old| old.rows));
        }
        let has_moved =
            |old: Scene| (old.overlay.grid.window, old.layout.size) != (window, scene.layout.size);
        let height = window.height as usize;
        if before.is_none_or(has_moved) { 0..height } else { rows.start..rows.end.min(height) }
    }

    /// Copies rows of the last scene to their places in a buffer of the window's size.
    pub fn copy(&self, rows: Range<usize>, pixels: &mut [u32]) {
        let (Some(scene), Some(in_front)) = (&self.shown, &self.in_front) else { return };
        let (width, picture) = (scene.overlay.grid.window.width as usize, self.renderer.image());
        let picture_width = picture.size.width as usize;
        for y in rows {
            // A docked panel leaves the picture less than the window.
            let line = picture.pixels.get(y * picture_width..(y + 1) * picture_width).unwrap_or_default();
            let row = &mut pixels[y * width..][..width];
            let (behind, beside) = row.split_at_mut(line.len().min(width));
            behind.copy_from_slice(&line[..behind.len()]);
            beside.fill(0);
            if in_front.rows.contains(&y) {
                in_front.cover(y, row);
            }
        }
    }
}

impl Painted {
    fn new(canvas: Canvas, scale: usize) -> Self {
        let lines = || canvas.pixels.chunks(canvas.width.max(1) as usize);
        let has_paint = |line: &[u32]| line.iter().any(|&colour| colour != CLEAR);
        let first = lines().position(has_paint);
        let rows = first.and_then(|first| Some(first * scale..(lines().rposition(has_paint)? + 1) * scale));
        Painted { rows: rows.unwrap_or(0..0), canvas, scale }
    }

    fn cover(&self, y: usize, row: &mut [u32]) {
        let width = self.canvas.width as usize;
        let line = &self.canvas.pixels[y / self.scale * width..][..width];
        for (pixels, &colour) in row.chunks_mut(self.scale).zip(line).filter(|&(_, &colour)| colour != CLEAR)
        {
            pixels.fill(colour & 0x00FF_FFFF);
        }
    }
}

/// The shortest range that holds both.
pub fn spanning(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    match (a.is_empty(), b.is_empty()) {
        (true, _) => b,
        (_, true) => a,
        _ => a.start.min(b.start)..a.end.max(b.end),
    }
}
