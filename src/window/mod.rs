//! The window: keys and the mouse in, the picture out.
//!
//! `app.rs` is all that talks to winit's event loop. It passes what the person does to the shell, and the
//! shell's scene to the `screen`.

mod app;
mod clipboard;
mod fullscreen;
#[cfg(feature = "gamepad")]
mod gamepad;
mod icon;
mod keys;
mod message;
mod placing;
mod reader;
mod schedule;
mod screen;
#[cfg(feature = "gamepad")]
mod screensaver;

use coverdisk_shell::Shell;
use winit::event_loop::EventLoop;

use crate::{monitor::Monitor, signals::QuitSignal};
use app::App;
use message::Message;

/// A connection to the desktop.
pub struct Display(EventLoop<Message>);

impl Display {
    /// Connects, or says in the person's terms why there can be no window.
    pub fn connect() -> Result<Display, String> {
        #[cfg(all(unix, not(target_os = "macos")))]
        check_for_a_desktop()?;
        let mut builder = EventLoop::with_user_event();
        // Its usual menu would take Cmd+H from the games, to hide the program. `keys` sees to Cmd+Q instead.
        #[cfg(target_os = "macos")]
        winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
        builder.build().map(Display).map_err(|error| {
            // winit starts with the place in its own source.
            let error = error.to_string();
            let cause = error.strip_prefix("os error at ").and_then(|rest| Some(rest.split_once(": ")?.1));
            format!("the display can't be opened: {}", cause.unwrap_or(&error))
        })
    }

    /// Plays until the window is closed, or a signal asks the program to end.
    pub fn play(self, shell: &mut Shell, monitor: Option<Monitor>) -> anyhow::Result<()> {
        let proxy = self.0.create_proxy();
        #[cfg(feature = "gamepad")]
        gamepad::listen({
            let proxy = proxy.clone();
            move |event| proxy.send_event(Message::Gamepad(event)).is_ok()
        });
        let mut app = App::new(shell, monitor, proxy, QuitSignal::catch()?);
        self.0.run_app(&mut app)?;
        app.outcome()
    }
}

/// On macOS and Windows there always is one. Elsewhere the environment says.
pub fn may_have_display() -> bool {
    cfg!(any(target_os = "macos", windows)) || is_set("DISPLAY") || is_wayland()
}

fn is_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// winit loads the keyboard's libraries only when it needs them, and panics if they are missing.
#[cfg(all(unix, not(target_os = "macos")))]
fn check_for_a_desktop() -> Result<(), String> {
    let missing = |library: &str, debian: &str| {
        Err(format!(
            "the keyboard library {library} is missing: install the package {debian} ({library} outside Debian and Ubuntu)"
        ))
    };
    if !may_have_display() {
        Err("there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set".into())
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        missing("libxkbcommon", "libxkbcommon0")
    } else if !is_wayland() && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        missing("libxkbcommon-x11", "libxkbcommon-x11-0")
    } else {
        Ok(())
    }
}
