//! The debugger. Its window shares the game's event loop, so it sees the machine only between instructions.

mod controls;
mod debugger;
mod panels;
mod view;

use std::time::{Duration, Instant};

use coverdisk_abi::{Point, Rect};
use coverdisk_console::Console;
use coverdisk_shell::{Runtime, canvas::Canvas};
use winit::{
    event::{ElementState::Pressed, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    event_loop::ActiveEventLoop,
    keyboard::Key,
    window::WindowId,
};

use {controls::Controls, view::View};

/// Every other frame is often enough to read, and halves the cost.
const BETWEEN_PAINTS: Duration = Duration::from_millis(35);
const LINES_A_NOTCH: i32 = 3;

pub struct Monitor {
    /// From when the event loop starts until the person closes it.
    view: Option<View>,
    pointer: Point,
    controls: Controls,
    backdrop: Canvas,
    next_paint: Instant,
}

impl Monitor {
    pub fn new(is_paused: bool) -> Monitor {
        let mut controls = Controls::default();
        if is_paused {
            controls.debugger.pause();
        }
        let (pointer, backdrop) = (Point::new(0, 0), panels::backdrop());
        Monitor { view: None, pointer, controls, backdrop, next_paint: Instant::now() }
    }

    pub fn open(&mut self, events: &ActiveEventLoop) -> anyhow::Result<()> {
        self.view = Some(View::open(events)?);
        Ok(())
    }

    /// Moves the window to the right of the game's, as far as the screen lets it.
    pub fn move_beside(&self, game: Rect, screen: Rect) {
        self.view.iter().for_each(|view| view.move_beside(game, screen));
    }

    pub fn is_open(&self) -> bool {
        self.view.is_some()
    }

    pub fn owns(&self, window: WindowId) -> bool {
        self.view.as_ref().is_some_and(|view| view.id() == window)
    }

    /// Takes an event of the monitor's own window.
    pub fn handle(&mut self, event: WindowEvent, console: &mut Console) -> anyhow::Result<()> {
        let Some(view) = &mut self.view else { return Ok(()) };
        match event {
            WindowEvent::CloseRequested => self.view = None,
            WindowEvent::RedrawRequested => {
                let mut canvas = self.backdrop.clone();
                self.controls.keep_in_view(console.machine());
                panels::paint(&mut canvas, console.machine(), &self.controls);
                view.show(&canvas)?;
            }
            WindowEvent::KeyboardInput {
                event: KeyEvent { state: Pressed, logical_key, text, .. },
                is_synthetic: false,
                ..
            } => {
                if let Key::Named(key) = logical_key {
                    self.controls.key(key, console);
                }
                text.iter().flat_map(|text| text.chars()).for_each(|typed| self.controls.character(typed));
            }
            WindowEvent::CursorMoved { position, .. } => self.pointer = view.point_at(position),
            WindowEvent::MouseInput { state: Pressed, button: MouseButton::Left, .. } => {
                self.controls.click(self.pointer);
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let lines = match delta {
                    MouseScrollDelta::LineDelta(_, up) => LINES_A_NOTCH * up.round() as i32,
                    MouseScrollDelta::PixelDelta(up) => up.y.clamp(-1.0, 1.0) as i32,
                };
                self.controls.wheel(self.pointer, -lines, console);
            }
            _ => {}
        }
        Ok(())
    }

    /// Runs the frames that are due, as far as the debugger allows.
    pub fn advance(&mut self, runtime: &mut Runtime, now: Instant) {
        runtime.advance_by(now, |console| self.controls.debugger.run_frame(console));
        if now >= self.next_paint {
            self.next_paint = now + BETWEEN_PAINTS;
            self.view.iter().for_each(View::request_redraw);
        }
    }
}
