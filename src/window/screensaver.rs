//! Keeps the screensaver away while a gamepad is in use, as desktops count only keys, the mouse and touches.

use std::{
    sync::mpsc::{SyncSender, sync_channel},
    thread,
    time::Duration,
};

/// Time enough to think over a move.
pub const HOLD: Duration = Duration::from_secs(5 * 60);
/// A stick sends hundreds of events a second.
const BETWEEN_RESETS: Duration = Duration::from_secs(1);

/// Where the desktop's services are on Linux and the BSDs. `None` is wherever the environment says.
#[derive(Default)]
#[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "they have one desktop"))]
pub struct Addresses {
    pub display: Option<String>,
    pub bus: Option<String>,
}

/// It talks to the desktop on a thread of its own, so a slow answer holds up no button.
pub struct Screensaver(SyncSender<()>);

impl Screensaver {
    /// Each use puts the screensaver off for `hold` at least.
    pub fn new(addresses: Addresses, hold: Duration) -> Self {
        let (sender, uses) = sync_channel(1);
        thread::spawn(move || {
            while uses.recv().is_ok() {
                let desktop = Desktop::inhibit(&addresses);
                loop {
                    desktop.reset_idle_time();
                    thread::sleep(BETWEEN_RESETS);
                    if uses.recv_timeout(hold).is_err() {
                        break;
                    }
                }
            }
        });
        Screensaver(sender)
    }

    pub fn put_off(&self) {
        let _ = self.0.try_send(());
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
use freedesktop::Desktop;

/// X11 has an idle timer to reset. Under Wayland, GNOME and KDE take requests over D-Bus.
#[cfg(all(unix, not(target_os = "macos")))]
mod freedesktop {
    use x11rb::{
        protocol::xproto::{ConnectionExt, ScreenSaver},
        rust_connection::RustConnection,
    };
    use zbus::{Connection, connection::Builder};

    use super::Addresses;

    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    const PATH: &str = "/org/freedesktop/ScreenSaver";

    pub struct Desktop {
        x11: Option<RustConnection>,
        /// With the number of the request.
        bus: Option<(Connection, u32)>,
    }

    impl Desktop {
        pub fn inhibit(addresses: &Addresses) -> Desktop {
            let x11 = RustConnection::connect(addresses.display.as_deref()).ok().map(|(server, _)| server);
            Desktop { x11, bus: pollster::block_on(ask(addresses.bus.as_deref())).ok() }
        }

        pub fn reset_idle_time(&self) {
            if let Some(Ok(request)) = self.x11.as_ref().map(|x11| x11.force_screen_saver(ScreenSaver::RESET))
            {
                let _ = request.check();
            }
        }
    }

    async fn ask(address: Option<&str>) -> zbus::Result<(Connection, u32)> {
        let bus = address.map_or_else(Builder::session, Builder::address)?.build().await?;
        let why = ("Coverdisk", "A gamepad is in use");
        let reply = bus.call_method(Some(SERVICE), PATH, Some(SERVICE), "Inhibit", &why).await?;
        let number = reply.body().deserialize()?;
        Ok((bus, number))
    }

    impl Drop for Desktop {
        fn drop(&mut self) {
            if let Some((bus, number)) = &self.bus {
                let _ = pollster::block_on(bus.call_method(
                    Some(SERVICE),
                    PATH,
                    Some(SERVICE),
                    "UnInhibit",
                    number,
                ));
            }
        }
    }
}

/// Windows and macOS need only be told of each use.
#[cfg(any(windows, target_os = "macos"))]
struct Desktop;

#[cfg(any(windows, target_os = "macos"))]
impl Desktop {
    fn inhibit(_: &Addresses) -> Desktop {
        Desktop
    }

    #[cfg(windows)]
    fn reset_idle_time(&self) {
        const SYSTEM_AND_DISPLAY_REQUIRED: u32 = 0b11;
        // SAFETY: this is the function's signature, and it takes any flags.
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn SetThreadExecutionState(flags: u32) -> u32;
        }
        SetThreadExecutionState(SYSTEM_AND_DISPLAY_REQUIRED);
    }

    #[cfg(target_os = "macos")]
    fn reset_idle_time(&self) {
        let _ = std::process::Command::new("/usr/bin/caffeinate").args(["-u", "-t", "1"]).status();
    }
}
