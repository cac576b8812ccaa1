use std::{thread, time::Duration};

use coverdisk_abi::Rect;
use coverdisk_display::{Filter, Renderer, Size};
use coverdisk_machine::Machine;

use crate::{
    desktop::wait_for,
    seat::{SCREEN, Seat},
};

/// How far apart two pictures' colours may be, of 255, for rounding.
const TOLERANCE: u8 = 3;

/// Whether all but a ten-thousandth of the pixels agree, which leaves room for the tip of the desktop's pointer.
fn agree(one: &[u32], other: &[u32]) -> bool {
    let differs = |(a, b): &(&u32, &u32)| {
        a != b && a.to_le_bytes().into_iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > TOLERANCE)
    };
    one.len() == other.len() && one.iter().zip(other).filter(differs).nth(one.len() / 10_000).is_none()
}

#[track_caller]
fn assert_shows(seat: &Seat, area: Rect, machine: &Machine, filter: Filter) {
    let size = Size { width: area.width as u32, height: area.height as u32 };
    let expected = Renderer::screenshot(&machine.picture(), filter, size);
    let is_showing = || agree(&seat.desktop.pixels(area).ok()?, &expected.pixels).then_some(());
    wait_for(&format!("the picture through {filter}"), is_showing).unwrap();
}

/// A game that is waiting, with the pointer out of the way.
fn at_rest(arguments: &str) -> (Seat, Machine) {
    let seat = Seat::new(&format!("{arguments} --no-flashing"));
    seat.xdotool(&format!("mousemove {} {}", SCREEN.width - 1, SCREEN.height - 1));
    let machine = seat.when(|machine| machine.mouse().x < 0);
    (seat, machine)
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn both_paths_show_what_a_screenshot_does_and_the_same_overlay() {
    let seats = ["software", "gpu"].map(|path| at_rest(&format!("hneftafl --picture {path}")));
    for filter in [Filter::Scanlines, Filter::Crt, Filter::Sharp] {
        seats.iter().for_each(|(seat, machine)| assert_shows(seat, seat.area, machine, filter));
        seats.iter().for_each(|(seat, _)| seat.xdotool("key F2"));
    }
    let pixels = || seats.each_ref().map(|(seat, _)| seat.desktop.pixels(seat.area).unwrap());
    seats.iter().for_each(|(seat, _)| seat.xdotool("key F4 F1"));
    let has_card = |pixels: &[u32]| pixels.contains(&0x28_D2F0) && pixels.contains(&0xFF_A094);
    wait_for("the same overlay", || Some(pixels()).filter(|[a, b]| has_card(a) && agree(a, b))).unwrap();
    for (mut seat, _) in seats {
        assert!(!seat.leave().contains("coverdisk:"), "a path was given up");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn fullscreen_fills_the_screen_and_returns_to_the_old_size() {
    let (seat, machine) = at_rest("hneftafl");
    let whole = Rect::new(0, 0, SCREEN.width as i32, SCREEN.height as i32);
    // Many times, because the window manager announces a size and sets it in two steps, which the window races.
    for _ in 0..10 {
        seat.xdotool("key F11");
        assert_shows(&seat, whole, &machine, Filter::Scanlines);
        seat.xdotool("key alt+Return");
        assert_shows(&seat, seat.area, &machine, Filter::Scanlines);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_window_can_be_shrunk_to_nothing_and_stands_still_while_it_is_minimised() {
    for path in ["software", "gpu"] {
        let mut seat = Seat::new(&format!("hex --picture {path}"));
        seat.xdotool(&format!("key F1 F4 windowsize --sync {} 1 1 sleep 0.2", seat.window));
        let before = seat.machine().frame();
        seat.xdotool(&format!("windowminimize --sync {}", seat.window));
        let is_quiet = || {
            let used = seat.program.processor_time().ok()?;
            thread::sleep(Duration::from_millis(500));
            (seat.program.processor_time().ok()? < used + Duration::from_millis(2)).then_some(())
        };
        wait_for("it to stand still", is_quiet).unwrap();
        seat.xdotool(&format!("windowactivate --sync {0} windowsize --sync {0} 640 512", seat.window));
        seat.when(|machine| machine.frame() > before + 20);
        assert!(!seat.leave().contains("coverdisk:"));
    }
}
