//! Fullscreen, which the window manager can switch as well as F11.

use std::sync::Arc;

use winit::window::Window;

pub struct Fullscreen {
    window: Arc<Window>,
    #[cfg(all(unix, not(target_os = "macos")))]
    x11: Option<x11::WindowState>,
    /// What was last asked of the desktop, or done by it unasked.
    wanted: bool,
    /// What the desktop last reported. It lags behind a request.
    seen: bool,
}

impl Fullscreen {
    /// For a window that has not been shown yet.
    #[cfg_attr(
        any(windows, target_os = "macos"),
        expect(unused_variables, reason = "only X11 takes it so soon")
    )]
    pub fn new(window: Arc<Window>, wanted: bool) -> Self {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Ok(x11) = x11::WindowState::new(&window, wanted) {
            return Fullscreen { window, x11: Some(x11), wanted, seen: wanted };
        }
        Fullscreen {
            window,
            #[cfg(all(unix, not(target_os = "macos")))]
            x11: None,
            wanted: false,
            seen: false,
        }
    }

    pub fn set(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.wanted, wanted) == wanted {
            return;
        }
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(x11) = &self.x11 {
            // This fails only when the display has gone.
            let _ = x11.set_fullscreen(wanted);
            return;
        }
        self.window.set_fullscreen(wanted.then_some(winit::window::Fullscreen::Borderless(None)));
    }

    /// The new state, if the desktop has changed it to something other than what was asked for.
    pub fn changed_by_desktop(&mut self) -> Option<bool> {
        let now = self.is_on();
        let is_unasked = std::mem::replace(&mut self.seen, now) != now && self.wanted != now;
        is_unasked.then(|| {
            self.wanted = now;
            now
        })
    }

    fn is_on(&self) -> bool {
        #[cfg(all(unix, not(target_os = "macos")))]
        if let Some(x11) = &self.x11 {
            return x11.is_fullscreen().unwrap_or(self.seen);
        }
        self.window.fullscreen().is_some()
    }
}

/// Under X11, winit knows only of its own requests, and drops one that it takes for a repeat. So this reads and
/// sets `_NET_WM_STATE` itself, as the Extended Window Manager Hints describe.
#[cfg(all(unix, not(target_os = "macos")))]
mod x11 {
    use anyhow::bail;
    use winit::{
        raw_window_handle::{HasWindowHandle, RawWindowHandle},
        window::Window,
    };
    use x11rb::{
        connection::Connection,
        protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode},
        rust_connection::RustConnection,
        wrapper::ConnectionExt as _,
    };

    /// Says that a request comes from the window's own program.
    const FROM_APPLICATION: u32 = 1;

    pub struct WindowState {
        server: RustConnection,
        root: u32,
        window: u32,
        state: Atom,
        fullscreen: Atom,
    }

    impl WindowState {
        pub fn new(window: &Window, starts_fullscreen: bool) -> anyhow::Result<Self> {
            let Ok(RawWindowHandle::Xlib(handle)) = window.window_handle().map(|handle| handle.as_raw())
            else {
                bail!("not an X11 window");
            };
            let (server, screen) = RustConnection::connect(None)?;
            let (root, window) = (server.setup().roots[screen].root, handle.window as u32);
            let state = server.intern_atom(false, b"_NET_WM_STATE")?.reply()?.atom;
            let fullscreen = server.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN")?.reply()?.atom;
            if starts_fullscreen {
                server
                    .change_property32(PropMode::APPEND, window, state, AtomEnum::ATOM, &[fullscreen])?
                    .check()?;
            }
            Ok(WindowState { server, root, window, state, fullscreen })
        }

        pub fn is_fullscreen(&self) -> anyhow::Result<bool> {
            let states =
                self.server.get_property(false, self.window, self.state, AtomEnum::ATOM, 0, 64)?.reply()?;
            Ok(states.value32().into_iter().flatten().any(|state| state == self.fullscreen))
        }

        pub fn set_fullscreen(&self, is_on: bool) -> anyhow::Result<()> {
            let request = [is_on.into(), self.fullscreen, 0, FROM_APPLICATION, 0];
            let message = ClientMessageEvent::new(32, self.window, self.state, request);
            let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            Ok(self.server.send_event(false, self.root, to_the_manager, message)?.check()?)
        }
    }
}
