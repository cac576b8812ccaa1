use std::{fs, process::Stdio, thread, time::Duration};

use coverdisk_abi::Rect;
use coverdisk_display::{Filter, Renderer, Size};
use coverdisk_machine::Machine;

use crate::{
    desktop::{Desktop, Running, wait_for},
    player::{PROGRAM, Player, SCREEN},
};

/// How far apart two pictures' colours may be, of 255, for rounding.
const TOLERANCE: u8 = 3;

/// Whether all but a ten-thousandth of the pixels agree, which leaves room for the tip of the desktop's pointer.
pub fn agree(one: &[u32], other: &[u32]) -> bool {
    let differs = |(a, b): &(&u32, &u32)| {
        a != b && a.to_le_bytes().into_iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > TOLERANCE)
    };
    one.len() == other.len() && one.iter().zip(other).filter(differs).nth(one.len() / 10_000).is_none()
}

#[track_caller]
fn assert_shows(player: &Player, area: Rect, machine: &Machine, filter: Filter) {
    let size = Size { width: area.width as u32, height: area.height as u32 };
    let expected = Renderer::screenshot(&machine.picture(), filter, size);
    let is_showing = || agree(&player.desktop.pixels(area).ok()?, &expected.pixels).then_some(());
    wait_for(&format!("the picture through {filter}"), is_showing).unwrap();
}

/// A game that is waiting, with the pointer out of the way.
fn at_rest(arguments: &str) -> (Player, Machine) {
    let player = Player::new(&format!("{arguments} --no-flashing"));
    player.xdotool(&format!("mousemove {} {}", SCREEN.width - 1, SCREEN.height - 1));
    let machine = player.when(|machine| machine.mouse().x < 0);
    (player, machine)
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn both_paths_show_the_same_overlay() {
    let players = ["software", "gpu"].map(|path| at_rest(&format!("hex --picture {path}")));
    let pixels = || players.each_ref().map(|(player, _)| player.desktop.pixels(player.area).unwrap());
    players.iter().for_each(|(player, _)| player.xdotool("key F4 F1"));
    let has_card = |pixels: &[u32]| pixels.contains(&0x28_D2F0);
    wait_for("the same overlay", || Some(pixels()).filter(|[a, b]| has_card(a) && agree(a, b))).unwrap();
    for (mut player, _) in players {
        assert!(!player.leave().contains("coverdisk:"), "a path was given up");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn fullscreen_fills_the_screen_and_returns_to_the_old_size() {
    let (player, machine) = at_rest("hex");
    let whole = Rect::new(0, 0, SCREEN.width as i32, SCREEN.height as i32);
    // Many times, because the window manager announces a size and sets it in two steps, which the window races.
    for _ in 0..10 {
        player.xdotool("key F11");
        assert_shows(&player, whole, &machine, Filter::Scanlines);
        player.xdotool("key alt+Return");
        assert_shows(&player, player.area, &machine, Filter::Scanlines);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and wmctrl"]
fn f11_undoes_the_window_manager_s_own_fullscreen_and_its_way_back() {
    let (player, machine) = at_rest("hex");
    let whole = Rect::new(0, 0, SCREEN.width as i32, SCREEN.height as i32);
    let by_manager = || {
        let toggle = ["-i", "-r", &player.window, "-b", "toggle,fullscreen"];
        assert!(player.desktop.command("wmctrl").args(toggle).status().unwrap().success());
    };
    let by_key = || player.xdotool("key F11");
    let steps: [&dyn Fn(); 6] = [&by_manager, &by_key, &by_key, &by_manager, &by_key, &by_key];
    for (step, area) in steps.into_iter().zip([whole, player.area].into_iter().cycle()) {
        step();
        assert_shows(&player, area, &machine, Filter::Scanlines);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_window_that_starts_fullscreen_leaves_it_at_the_first_f11() {
    let player = Player::new("hneftafl --fullscreen");
    let has_width = |width| player.desktop.area_of(&player.window).ok().filter(|area| area.width == width);
    wait_for("fullscreen", || has_width(SCREEN.width as i32)).unwrap();
    player.xdotool("key F11");
    wait_for("a window", || has_width(960)).unwrap();
}

#[test]
#[ignore = "needs Xvfb, openbox and weston"]
fn at_scale_2_under_wayland_the_window_fits_the_desktop() {
    const WALLPAPER: u32 = 0xFF_00FE;
    let desktop = Desktop::start(SCREEN).unwrap();
    let shell =
        format!("[shell]\nbackground-color=0xff{WALLPAPER:x}\npanel-position=none\nstartup-animation=none\n");
    fs::write(desktop.path("weston.ini"), shell).unwrap();
    let mut weston = desktop.command("weston");
    weston.args(
        "--backend=x11-backend.so --use-pixman --socket=wayland --scale=2 --width=560 --height=360"
            .split(' '),
    );
    let _weston =
        Running(weston.arg("-c").arg(desktop.path("weston.ini")).stderr(Stdio::null()).spawn().unwrap());
    let window = wait_for("weston", || desktop.xdotool("getactivewindow").ok()).unwrap();
    let area = desktop.area_of(&window).unwrap();
    let covered = || desktop.pixels(area).unwrap().iter().filter(|&&pixel| pixel != WALLPAPER).count();
    wait_for("the wallpaper", || (covered() < 10_000).then_some(())).unwrap();

    let mut program = desktop.command(PROGRAM);
    program.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland");
    let _program = Running(program.args(["hex", "--mute", "--picture", "software"]).spawn().unwrap());
    // 640x480 is the most that fits 1120x720. Its frame and shadow add less than as much again.
    let window = wait_for("the window", || Some(covered()).filter(|&pixels| pixels >= 640 * 480)).unwrap();
    assert!(window < 2 * 640 * 480, "it covers {window} pixels");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_window_can_be_shrunk_to_nothing_and_stands_still_while_it_is_minimised() {
    for path in ["software", "gpu"] {
        let mut player = Player::new(&format!("hex --picture {path}"));
        player.xdotool(&format!("key F1 F4 windowsize --sync {} 1 1 sleep 0.2", player.window));
        let before = player.machine().frame();
        player.xdotool(&format!("windowminimize --sync {}", player.window));
        let is_quiet = || {
            let used = player.program.processor_time().ok()?;
            thread::sleep(Duration::from_millis(500));
            (player.program.processor_time().ok()? < used + Duration::from_millis(2)).then_some(())
        };
        wait_for("it to stand still", is_quiet).unwrap();
        player.xdotool(&format!("windowactivate --sync {0} windowsize --sync {0} 640 512", player.window));
        player.when(|machine| machine.frame() > before + 20);
        assert!(!player.leave().contains("coverdisk:"));
    }
}
