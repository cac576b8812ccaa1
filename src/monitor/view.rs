//! The monitor's window, which shows a canvas in whole pixels.

use std::{fmt::Display, num::NonZero, rc::Rc};

use anyhow::anyhow;
use coverdisk_abi::{Point, Rect};
use coverdisk_shell::canvas::Canvas;
use softbuffer::{Context, Surface};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Window, WindowId},
};

use super::panels::{HEIGHT, WIDTH};

pub struct View(Surface<Rc<Window>, Rc<Window>>);

fn failure(error: impl Display) -> anyhow::Error {
    anyhow!("can't show the monitor's window: {error}")
}

impl View {
    pub fn open(events: &ActiveEventLoop) -> anyhow::Result<View> {
        let scale = events.primary_monitor().map_or(1.0, |screen| screen.scale_factor());
        let zoom = (scale as i32).max(1);
        let size = PhysicalSize::new(zoom * WIDTH, zoom * HEIGHT).to_logical::<f64>(scale);
        let attributes = Window::default_attributes().with_title("Coverdisk monitor").with_inner_size(size);
        let window = Rc::new(events.create_window(attributes).map_err(failure)?);
        let context = Context::new(window.clone()).map_err(failure)?;
        Surface::new(&context, window).map(View).map_err(failure)
    }

    pub fn id(&self) -> WindowId {
        self.0.window().id()
    }

    pub fn move_beside(&self, game: Rect, screen: Rect) {
        let width = self.0.window().inner_size().width as i32;
        let x = game.right().min(screen.right() - width).max(screen.x);
        self.0.window().set_outer_position(PhysicalPosition::new(x, game.y));
    }

    pub fn request_redraw(&self) {
        self.0.window().request_redraw();
    }

    /// The canvas's pixel at a place in the window.
    pub fn point_at(&self, place: PhysicalPosition<f64>) -> Point {
        Point::new(place.x as i32 / self.zoom(), place.y as i32 / self.zoom())
    }

    pub fn show(&mut self, canvas: &Canvas) -> anyhow::Result<()> {
        let (size, zoom) = (self.0.window().inner_size(), self.zoom() as usize);
        let Some((width, height)) = NonZero::new(size.width).zip(NonZero::new(size.height)) else {
            return Ok(());
        };
        self.0.resize(width, height).map_err(failure)?;
        let mut buffer = self.0.buffer_mut().map_err(failure)?;
        buffer.fill(0);
        let lines =
            canvas.pixels.chunks(canvas.width as usize).flat_map(|line| std::iter::repeat_n(line, zoom));
        for (row, line) in buffer.chunks_mut(size.width as usize).zip(lines) {
            row.chunks_mut(zoom).zip(line).for_each(|(pixels, colour)| pixels.fill(colour & 0x00FF_FFFF));
        }
        buffer.present().map_err(failure)
    }

    fn zoom(&self) -> i32 {
        let size = self.0.window().inner_size();
        (size.width as i32 / WIDTH).min(size.height as i32 / HEIGHT).max(1)
    }
}
