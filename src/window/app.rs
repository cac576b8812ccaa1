//! winit's event loop.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use coverdisk_abi::keys::Button;
use coverdisk_display::Size;
use coverdisk_shell::{Notice, Runtime, Scene, Shell};
use winit::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    event::{
        ElementState, KeyEvent, MouseButton, MouseScrollDelta, StartCause, Touch, TouchPhase, WindowEvent,
    },
    event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy},
    keyboard::ModifiersState,
    window::{Window, WindowId},
};

use super::{
    clipboard::Clipboard,
    fullscreen::Fullscreen,
    keys,
    message::Message,
    placing,
    reader::Reader,
    schedule::{self, Schedule},
    screen::Screen,
};
use crate::{monitor::Monitor, signals::QuitSignal, stderr::report};

/// How often the desktop is asked whether it has minimised the window, or made it fullscreen.
const BETWEEN_CHECKS: Duration = Duration::from_millis(250);
/// The same, when it has had nothing to say for a while.
const BETWEEN_CHECKS_AT_REST: Duration = Duration::from_secs(2);
/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f64 = 40.0;

pub struct App<'a> {
    shell: &'a mut Shell,
    monitor: Option<Monitor>,
    proxy: EventLoopProxy<Message>,
    quit: QuitSignal,
    open: Option<Open>,
    modifiers: ModifiersState,
    /// The finger that is the mouse.
    finger: Option<u64>,
    outcome: anyhow::Result<()>,
}

/// The window, and what it was last told.
struct Open {
    screen: Screen,
    reader: Reader,
    clipboard: Clipboard,
    window: Arc<Window>,
    scene: Option<Scene>,
    /// As the desktop last announced it. Asking is no good: a window manager may announce a size before it sets it.
    size: Size,
    title: String,
    fullscreen: Fullscreen,
    shows_pointer: bool,
    has_focus: bool,
    is_minimised: bool,
    next_check: Instant,
    schedule: Schedule,
}

impl<'a> App<'a> {
    pub fn new(
        shell: &'a mut Shell,
        monitor: Option<Monitor>,
        proxy: EventLoopProxy<Message>,
        quit: QuitSignal,
    ) -> Self {
        App {
            shell,
            monitor,
            proxy,
            quit,
            open: None,
            modifiers: ModifiersState::empty(),
            finger: None,
            outcome: Ok(()),
        }
    }

    pub fn outcome(self) -> anyhow::Result<()> {
        self.outcome
    }

    fn open(&mut self, events: &ActiveEventLoop) -> anyhow::Result<Open> {
        let settings = *self.shell.runtime.settings();
        let attributes =
            placing::attributes(events, self.monitor.is_some()).with_title(title(&self.shell.runtime));
        let window =
            events.create_window(attributes).map_err(|error| anyhow!("can't open a window: {error}"))?;
        let window = Arc::new(window);
        // A screen reader must be told of the window before it is shown.
        let reader = Reader::new(events, &window, self.proxy.clone());
        let screen = Screen::new(window.clone(), settings.picture);
        let fullscreen = Fullscreen::new(window.clone(), settings.fullscreen);
        self.monitor.iter_mut().try_for_each(|monitor| monitor.open(events))?;
        window.set_visible(true);
        self.monitor.iter().for_each(|monitor| placing::side_by_side(events, &window, monitor));
        let size = size(window.inner_size());
        self.shell.resize(size);
        Ok(Open {
            screen,
            reader,
            clipboard: Clipboard::new(),
            window,
            scene: None,
            size,
            title: title(&self.shell.runtime),
            fullscreen,
            shows_pointer: true,
            has_focus: true,
            is_minimised: false,
            next_check: Instant::now(),
            schedule: Schedule::new(Instant::now()),
        })
    }

    /// Runs the frames that are due, and brings the window into line with the shell.
    fn tick(&mut self, now: Instant) {
        let Some(open) = &mut self.open else { return };
        if now >= open.next_check {
            open.is_minimised =
                !open.has_focus && self.monitor.is_none() && open.window.is_minimized() == Some(true);
            open.check_fullscreen(&mut self.shell.runtime);
            let is_alert = open.is_minimised || open.schedule.is_alert(now);
            open.next_check = now + if is_alert { BETWEEN_CHECKS } else { BETWEEN_CHECKS_AT_REST };
        }
        let (console, due) = (&self.shell.runtime.console, self.shell.runtime.next_frame());
        let has_input =
            self.monitor.is_none() && console.machine().is_waiting() && !console.has_taken_input();
        let until = if has_input { schedule::early(now, due) } else { now };
        if open.is_minimised || until < due {
            return;
        }
        self.shell.follow_pointer();
        match &mut self.monitor {
            Some(monitor) => monitor.advance(&mut self.shell.runtime, now),
            None => _ = self.shell.runtime.advance(until),
        }
        self.monitor.take_if(|monitor| !monitor.is_open());
        open.clipboard.follow(&mut self.shell.runtime);
        if let Some(problem) = open.screen.problem() {
            self.shell.runtime.tell(Notice::Problem(problem));
        }
        let scene = self.shell.scene(now);
        open.reader.update(&open.title, self.shell.runtime.console.machine().labels(), &scene);
        if open.scene.as_ref() != Some(&scene) {
            open.scene = Some(scene);
            open.schedule.note_change(now);
            open.window.request_redraw();
        }
        open.follow(self.shell);
    }

    fn next_waking(&self) -> Instant {
        let due = self.shell.runtime.next_frame();
        match &self.open {
            Some(open) if open.is_minimised => open.next_check,
            Some(open) if self.monitor.is_none() && self.shell.is_at_rest() => {
                open.schedule.waking(due, self.shell.runtime.console.machine().frame())
            }
            _ => due,
        }
    }

    fn key(&mut self, event: KeyEvent, is_synthetic: bool) {
        let KeyEvent { physical_key: place, logical_key: legend, state, repeat, .. } = event;
        match state {
            // A synthetic press is of a key that was already down when the window came to the front.
            ElementState::Pressed if repeat || is_synthetic => {}
            ElementState::Pressed => {
                let press = keys::press(place, &legend, self.modifiers);
                if cfg!(target_os = "macos") && keys::is_cmd_q(&press) {
                    self.shell.wants_to_quit = true;
                    return;
                }
                match press.clipboard_command(cfg!(target_os = "macos")).zip(self.open.as_mut()) {
                    Some((command, open)) => open.clipboard.run(command, &mut self.shell.runtime),
                    None => self.shell.key_down(&press),
                }
            }
            ElementState::Released => self.shell.key_up(&keys::code(place)),
        }
    }

    fn mouse_button(&mut self, button: MouseButton, state: ElementState) {
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
            _ => return,
        };
        if state.is_pressed() { self.shell.button_down(button) } else { self.shell.button_up(button) }
    }

    fn touch(&mut self, Touch { id, phase, location, .. }: Touch) {
        if phase == TouchPhase::Started {
            self.finger.get_or_insert(id);
        }
        if self.finger != Some(id) {
            return;
        }
        self.shell.point(Some([location.x, location.y]));
        match phase {
            TouchPhase::Started => self.shell.button_down(Button::Left),
            TouchPhase::Moved => {}
            TouchPhase::Ended => self.shell.button_up(Button::Left),
            TouchPhase::Cancelled => self.shell.let_go(),
        }
        self.finger.take_if(|_| matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled));
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Err(error);
        events.exit();
    }
}

impl Open {
    fn note_event(&mut self) {
        let now = Instant::now();
        self.schedule.note_event(now);
        self.next_check = self.next_check.min(now + BETWEEN_CHECKS);
    }

    fn follow(&mut self, shell: &Shell) {
        if changed(&mut self.title, title(&shell.runtime)) {
            self.window.set_title(&self.title);
        }
        self.fullscreen.set(shell.runtime.settings().fullscreen);
        if changed(&mut self.shows_pointer, shell.needs_desktop_pointer()) {
            self.window.set_cursor_visible(self.shows_pointer);
        }
    }

    /// Keeps the setting true to the window, so that F11 always changes what is on the screen.
    fn check_fullscreen(&mut self, runtime: &mut Runtime) {
        if let Some(fullscreen) = self.fullscreen.changed_by_desktop() {
            runtime.choose(|settings| settings.fullscreen = fullscreen);
        }
    }

    fn redraw(&mut self, shell: &mut Shell) -> anyhow::Result<()> {
        // On Wayland, a buffer of the old size would resize the window back again.
        let current = self.scene.as_ref().filter(|scene| scene.overlay.grid.window == self.size);
        if let Some(time) = current.map_or(Ok(None), |scene| self.screen.show(scene))? {
            shell.drawing_took(time);
        }
        Ok(())
    }
}

impl ApplicationHandler<Message> for App<'_> {
    /// Frames that were put off belong before whatever is about to happen.
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.next_waking() > self.shell.runtime.next_frame() {
            self.tick(Instant::now());
        }
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            match self.open(events) {
                Ok(open) => self.open = Some(open),
                Err(error) => self.fail(events, error),
            }
            self.shell.runtime.start_clock(Instant::now());
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, window: WindowId, event: WindowEvent) {
        if let Some(monitor) = self.monitor.as_mut().filter(|monitor| monitor.owns(window)) {
            let handled = monitor.handle(event, &mut self.shell.runtime.console);
            return handled.unwrap_or_else(|error| self.fail(events, error));
        }
        let Some(open) = self.open.as_mut().filter(|open| open.window.id() == window) else { return };
        open.reader.notice(&open.window, &event);
        if event != WindowEvent::RedrawRequested {
            open.note_event();
        }
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = open.redraw(self.shell) {
                    self.fail(events, error);
                }
            }
            WindowEvent::Resized(announced) => {
                open.size = size(announced);
                self.shell.resize(open.size);
                open.check_fullscreen(&mut self.shell.runtime);
            }
            WindowEvent::Focused(has_focus) => {
                (open.has_focus, open.next_check) = (has_focus, Instant::now());
                if !has_focus {
                    self.shell.let_go();
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.key(event, is_synthetic),
            WindowEvent::CursorMoved { position, .. } => self.shell.point(Some([position.x, position.y])),
            WindowEvent::CursorLeft { .. } => self.shell.pointer_left(),
            WindowEvent::MouseInput { button, state, .. } => self.mouse_button(button, state),
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::MouseWheel { delta, .. } => self.shell.turn_wheel(match delta {
                MouseScrollDelta::LineDelta(_, up) => -f64::from(up),
                MouseScrollDelta::PixelDelta(up) => -up.y / PIXELS_A_NOTCH,
            }),
            WindowEvent::DroppedFile(path) => self.shell.runtime.open(&path),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        let Some(open) = &mut self.open else { return };
        open.note_event();
        match message {
            // A pad is heard by every program, and is meant for the one in front.
            Message::Gamepad(event) if open.has_focus => self.shell.gamepad(event),
            Message::Gamepad(_) => {}
            Message::Reader(event) => open.reader.handle(event.window_event, self.shell),
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.tick(Instant::now());
        events.set_control_flow(ControlFlow::WaitUntil(self.next_waking()));
        if self.shell.wants_to_quit || self.quit.is_raised() {
            events.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // After Cmd+Q on macOS the event loop never returns, and at a logout closing the window may end the process.
        self.shell.runtime.finish().iter().for_each(report);
        // Surfaces must go while the connection to the desktop is still there.
        (self.open, self.monitor) = (None, None);
    }
}

fn title(runtime: &Runtime) -> String {
    format!("{} - Coverdisk", runtime.console.machine().rom().title())
}

fn size(size: PhysicalSize<u32>) -> Size {
    Size { width: size.width, height: size.height }
}

/// Sets `slot`, and says whether that made any difference.
fn changed<T: PartialEq>(slot: &mut T, value: T) -> bool {
    let before = std::mem::replace(slot, value);
    before != *slot
}
