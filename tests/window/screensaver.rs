//! A pad can't be plugged in here, so this tells the program's own module of a use, as the pad's thread does.

#[path = "../../src/window/screensaver.rs"]
#[allow(dead_code, reason = "the usual hold is too long to wait for")]
mod program;

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    sync::{Arc, Mutex},
    time::Duration,
};

use coverdisk_abi::Rect;
use x11rb::{
    connection::Connection,
    protocol::xproto::{Blanking, ConnectionExt, CreateWindowAux, Exposures, ScreenSaver, WindowClass},
};

use crate::{
    desktop::{Desktop, Running, wait_for},
    player::SCREEN,
};
use program::{Addresses, Screensaver};

/// Stands for GNOME's or KDE's, and keeps what it is asked.
struct Service(Arc<Mutex<Vec<String>>>);

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl Service {
    fn inhibit(&self, program: &str, reason: &str) -> u32 {
        self.0.lock().unwrap().push(format!("{program}: {reason}"));
        7
    }

    fn un_inhibit(&self, number: u32) {
        self.0.lock().unwrap().push(format!("end of {number}"));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and dbus"]
fn a_use_of_the_pad_ends_x11s_screensaver_and_inhibits_the_desktops_for_a_while() -> anyhow::Result<()> {
    const COLOUR: u32 = 0x12_3456;
    let desktop = Desktop::start(SCREEN)?;
    let bus = format!("unix:path={}", desktop.path("bus").display());
    let mut daemon = desktop.command("dbus-daemon");
    daemon
        .args(["--session", "--print-address", "--address", &bus])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut daemon = Running(daemon.spawn()?);
    BufReader::new(daemon.0.stdout.as_mut().unwrap()).read_line(&mut String::new())?;
    let asked = Arc::new(Mutex::new(Vec::new()));
    let service = zbus::connection::Builder::address(bus.as_str())?.name("org.freedesktop.ScreenSaver")?;
    let service = service.serve_at("/org/freedesktop/ScreenSaver", Service(asked.clone()))?;
    let _service = pollster::block_on(service.build())?;

    let (x11, screen) = x11rb::connect(Some(&desktop.display()))?;
    let (window, root) = (x11.generate_id()?, x11.setup().roots[screen].root);
    let looks = CreateWindowAux::new().background_pixel(COLOUR).override_redirect(1);
    x11.create_window(0, window, root, 0, 0, 9, 9, 0, WindowClass::INPUT_OUTPUT, 0, &looks)?;
    x11.map_window(window)?.check()?;
    let is_seen = || desktop.pixels(Rect::new(4, 4, 1, 1)).unwrap() == [COLOUR];
    assert!(is_seen());
    x11.set_screen_saver(600, 600, Blanking::NOT_PREFERRED, Exposures::ALLOWED)?;
    x11.force_screen_saver(ScreenSaver::ACTIVE)?.check()?;
    assert!(!is_seen());

    let addresses = Addresses { display: Some(desktop.display()), bus: Some(bus) };
    let screensaver = Screensaver::new(addresses, Duration::from_millis(10));
    screensaver.put_off();
    wait_for("the window", || is_seen().then_some(()))?;
    wait_for("the hold to end", || (asked.lock().unwrap().len() == 2).then_some(()))?;
    assert_eq!(*asked.lock().unwrap(), ["Coverdisk: A gamepad is in use", "end of 7"]);
    Ok(())
}
