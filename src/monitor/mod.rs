//! The debugger's window, through minifb. It shares the game's thread, so it sees the machine only between
//! instructions.

mod controls;
mod debugger;
mod panels;

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    time::{Duration, Instant},
};

use anyhow::anyhow;
use coverdisk_abi::{Point, Rect};
use coverdisk_console::Console;
use coverdisk_shell::{Runtime, canvas::Canvas};
use minifb::{InputCallback, Key, MouseButton, MouseMode, Window, WindowOptions};

use controls::Controls;
use panels::{HEIGHT, WIDTH};

/// Every other frame is often enough to read, and halves the cost.
const BETWEEN_PAINTS: Duration = Duration::from_millis(35);

enum Typed {
    Key(Key),
    Character(char),
}

/// Keeps what is typed in order, however quick it is.
struct Listener(Sender<Typed>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        let _ = char::from_u32(code).map(|character| self.0.send(Typed::Character(character)));
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        let _ = is_down.then(|| self.0.send(Typed::Key(key)));
    }
}

pub struct Monitor {
    window: Window,
    typed: Receiver<Typed>,
    was_button_down: bool,
    controls: Controls,
    backdrop: Canvas,
    next_paint: Instant,
}

impl Monitor {
    pub fn open(is_paused: bool) -> anyhow::Result<Monitor> {
        let mut window =
            Window::new("Coverdisk monitor", WIDTH as usize, HEIGHT as usize, WindowOptions::default())
                .map_err(|error| {
                    anyhow!("can't open the monitor's window (on Wayland it needs XWayland): {error}")
                })?;
        // The game's loop keeps the time.
        window.set_target_fps(0);
        let (sender, typed) = channel();
        window.set_input_callback(Box::new(Listener(sender)));
        let mut controls = Controls::default();
        if is_paused {
            controls.debugger.pause();
        }
        Ok(Monitor {
            window,
            typed,
            was_button_down: false,
            controls,
            backdrop: panels::backdrop(),
            next_paint: Instant::now(),
        })
    }

    /// Moves the window to the right of the game's, as far as the screen lets it.
    pub fn move_beside(&mut self, game: Rect, screen: Rect) {
        let x = game.right().min(screen.right() - WIDTH).max(screen.x);
        self.window.set_position(x as isize, game.y as isize);
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// Does what the person has asked, runs the frames that are due as far as the debugger allows, and
    /// shows the machine.
    pub fn advance(&mut self, runtime: &mut Runtime, now: Instant) {
        self.take_input(&mut runtime.console);
        runtime.advance_by(now, |console| self.controls.debugger.run_frame(console));
        if now < self.next_paint {
            return self.window.update();
        }
        self.next_paint = now + BETWEEN_PAINTS;
        let (mut canvas, machine) = (self.backdrop.clone(), runtime.console.machine());
        self.controls.keep_in_view(machine);
        panels::paint(&mut canvas, machine, &self.controls);
        // This fails only for a buffer of the wrong size.
        let _ = self.window.update_with_buffer(&canvas.pixels, WIDTH as usize, HEIGHT as usize);
    }

    fn take_input(&mut self, console: &mut Console) {
        for typed in self.typed.try_iter() {
            match typed {
                Typed::Key(key) => self.controls.key(key, console),
                Typed::Character(character) => self.controls.character(character),
            }
        }
        let is_down = self.window.get_mouse_down(MouseButton::Left);
        let is_click = !std::mem::replace(&mut self.was_button_down, is_down) && is_down;
        let Some((x, y)) = self.window.get_mouse_pos(MouseMode::Discard) else { return };
        let at = Point::new(x as i32, y as i32);
        if is_click {
            self.controls.click(at);
        }
        if let Some((_, up)) = self.window.get_scroll_wheel().filter(|&(_, up)| up != 0.0) {
            self.controls.wheel(at, -3 * up.signum() as i32, console);
        }
    }
}
