//! The terminal's front end in a real xterm, which needs a desktop too.

use std::process::Stdio;

use coverdisk_abi::Rect;
use coverdisk_display::Size;

use crate::{
    desktop::{Desktop, Running, wait_for},
    player::PROGRAM,
};

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xterm"]
fn an_xterm_larger_than_its_limit_for_sixels_shows_the_whole_picture() {
    let desktop = Desktop::start(Size { width: 1600, height: 1200 }).unwrap();
    let mut xterm = desktop.command("xterm");
    xterm.args("-ti vt340 -fn fixed -geometry 250x86+0+0 -e".split(' ')).arg(PROGRAM);
    let _xterm = Running(xterm.args(["hex", "--terminal", "--mute"]).stderr(Stdio::null()).spawn().unwrap());
    let window = wait_for("xterm", || desktop.xdotool("getactivewindow").ok()).unwrap();
    let window = desktop.area_of(&window).unwrap();
    // The page is white, and the edges of Hex's desktop are not. The line of keys is left out.
    let extent = |line: Rect| {
        let pixels = desktop.pixels(line).unwrap();
        let is_inked = |pixel: &u32| *pixel != 0xFF_FFFF;
        Some(pixels.iter().rposition(is_inked)? + 1 - pixels.iter().position(is_inked)?)
    };
    let size = || {
        let across = extent(Rect { y: window.centre().y, height: 1, ..window })?;
        Some((across, extent(Rect { x: window.centre().x, width: 1, height: window.height - 20, ..window })?))
    };
    // 1000x800, in whole characters of 6x13.
    let shown = wait_for("the picture", || size().filter(|&size| size == (996, 793)));
    shown.unwrap_or_else(|error| panic!("{error}: {:?}", size()));
}
