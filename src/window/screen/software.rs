//! The picture with no graphics card, through softbuffer. Only the rows that change are drawn.

use std::{collections::VecDeque, num::NonZero, ops::Range, sync::Arc};

use anyhow::anyhow;
use coverdisk_display::{Image, Renderer, Size};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use coverdisk_shell::Scene;
use coverdisk_shell::canvas::{CLEAR, Canvas};

/// The most buffers that a desktop is expected to take turns with.
const MOST_BUFFERS: usize = 3;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    size: Option<Size>,
    renderer: Renderer,
    /// The rows that changed in each of the last frames, the latest first. An older buffer lacks them all.
    changes: VecDeque<Range<usize>>,
}

fn failure(error: SoftBufferError) -> anyhow::Error {
    anyhow!("can't draw in the window: {error}")
}

impl Software {
    pub fn new(window: &Arc<Window>) -> anyhow::Result<Self> {
        let context = Context::new(window.clone()).map_err(failure)?;
        let surface = Surface::new(&context, window.clone()).map_err(failure)?;
        Ok(Software { surface, size: None, renderer: Renderer::default(), changes: VecDeque::new() })
    }

    pub fn show(&mut self, scene: &Scene, overlay: &Canvas, is_all_new: bool) -> anyhow::Result<()> {
        let grid = scene.overlay.grid;
        let (Some(width), Some(height)) = (NonZero::new(grid.window.width), NonZero::new(grid.window.height))
        else {
            return Ok(());
        };
        if self.size.replace(grid.window) != Some(grid.window) {
            self.surface.resize(width, height).map_err(failure)?;
        }
        let all = 0..height.get() as usize;
        let drawn = self.renderer.draw(&scene.picture, scene.layout.filter, scene.layout.size);
        let changed = if is_all_new { all.clone() } else { drawn };
        self.changes.truncate(MOST_BUFFERS - 1);
        self.changes.push_front(changed);

        // Wayland now holds back redraws until this one is shown, so there must be no turning back.
        self.surface.window().pre_present_notify();
        let mut buffer = self.surface.buffer_mut().map_err(failure)?;
        let age = usize::from(buffer.age());
        let missed =
            self.changes.iter().take(age).cloned().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        let stale = missed.filter(|_| age <= self.changes.len()).unwrap_or(all);
        for (y, row) in buffer.chunks_mut(width.get() as usize).enumerate().take(stale.end).skip(stale.start)
        {
            compose(row, y, self.renderer.image(), overlay, grid.scale as usize);
        }
        // All of it is sent, as winit doesn't say whether the desktop has lost a part meanwhile.
        buffer.present().map_err(failure)
    }
}

/// Fills row `y` of the window with the picture, and the overlay in front of it.
fn compose(row: &mut [u32], y: usize, picture: &Image, overlay: &Canvas, scale: usize) {
    match picture.pixels.chunks(row.len()).nth(y) {
        Some(line) => row.copy_from_slice(line),
        None => row.fill(0),
    }
    let line = &overlay.pixels[y / scale * overlay.width as usize..][..overlay.width as usize];
    for (pixels, &colour) in row.chunks_mut(scale).zip(line).filter(|&(_, &colour)| colour != CLEAR) {
        pixels.fill(colour & 0x00FF_FFFF);
    }
}
