//! The picture with no graphics card, through softbuffer. Only the rows that change are drawn.

use std::{
    collections::VecDeque,
    num::NonZero,
    ops::Range,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use coverdisk_display::Size;
use coverdisk_shell::{
    Scene,
    drawing::{Compositor, spanning},
};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

/// The most buffers that a desktop is expected to take turns with.
const MOST_BUFFERS: usize = 3;

pub struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    size: Option<Size>,
    compositor: Compositor,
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
        Ok(Software { surface, size: None, compositor: Compositor::default(), changes: VecDeque::new() })
    }

    /// Gives the time that the drawing took, leaving out any wait for the desktop.
    pub fn show(&mut self, scene: &Scene) -> anyhow::Result<Duration> {
        let window = scene.overlay.grid.window;
        let (Some(width), Some(height)) = (NonZero::new(window.width), NonZero::new(window.height)) else {
            return Ok(Duration::ZERO);
        };
        if self.size.replace(window) != Some(window) {
            self.surface.resize(width, height).map_err(failure)?;
        }
        let started = Instant::now();
        self.changes.truncate(MOST_BUFFERS - 1);
        self.changes.push_front(self.compositor.draw(scene));
        let filtering = started.elapsed();

        // Wayland now holds back redraws until this one is shown, so there must be no turning back.
        self.surface.window().pre_present_notify();
        let mut buffer = self.surface.buffer_mut().map_err(failure)?;
        let (age, started) = (usize::from(buffer.age()), Instant::now());
        let missed = self.changes.iter().take(age).cloned().reduce(spanning);
        let stale = missed.filter(|_| age <= self.changes.len()).unwrap_or(0..usize::MAX);
        self.compositor.copy(stale.start..stale.end.min(window.height as usize), &mut buffer);
        let copying = started.elapsed();
        // All of it is sent, as winit doesn't say whether the desktop has lost a part meanwhile.
        buffer.present().map_err(failure)?;
        Ok(filtering + copying)
    }
}
