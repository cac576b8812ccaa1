//! Each display is the same on a graphics adapter as on the processor, whose own tests look for bands.

use std::{collections::HashSet, fs};

use coverdisk_abi::Rect;
use coverdisk_display::{Look, Renderer, Size, Style};
use coverdisk_shell::settings::Settings;

use crate::{
    desktop::{Desktop, wait_for},
    pictures::agree,
    player::Player,
};

const ADJUSTED: &str = "scanlines = 150\nmask = 60\nglow = 200\ncurvature = 170\ncrop = 50\nbezel = true\n";
const OPENGL_ES_3_0: &[(&str, &str)] = &[
    ("VK_ICD_FILENAMES", "none"),
    ("MESA_GL_VERSION_OVERRIDE", "2.1"),
    ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
];

/// The greatest mean error in a row's green, of 255. Rounding that goes one way along a row would be a band.
fn worst_row(shown: &[u32], expected: &[u32], width: usize) -> f32 {
    let green = |row: &[u32]| row.iter().map(|pixel| pixel >> 8 & 0xFF).sum::<u32>();
    let errors = shown.chunks(width).zip(expected.chunks(width)).map(|(a, b)| green(a).abs_diff(green(b)));
    errors.max().unwrap() as f32 / width as f32
}

/// Goes through the displays by F2, fullscreen.
fn check(arguments: &str, height: u32, settings: &str, variables: &[(&str, &str)]) {
    let (size, settings) = (Size { width: height * 3 / 2, height }, format!("version = 2\n{settings}"));
    let desktop = Desktop::start(size).unwrap();
    fs::create_dir(desktop.path("data")).unwrap();
    fs::write(desktop.path("data/settings.toml"), &settings).unwrap();
    let arguments = format!("{arguments} --fullscreen --mute --no-flashing --display sharp");
    let mut player = Player::with_variables(desktop, &arguments, variables);
    player.xdotool(&format!("mousemove {} {}", size.width - 1, size.height - 1));
    if arguments.starts_with("turnup") {
        player.xdotool("key space");
    }
    let picture = player.when(|machine| !machine.mode().screen().contains(machine.mouse())).picture();

    let mut look: Look = Settings::parse(settings.as_bytes()).unwrap().look();
    // Notices lie along the foot.
    let area = Rect::new(0, 0, size.width as i32, height as i32 * 4 / 5);
    for &style in Style::ALL {
        (look.style, look.flashing) = (style, false);
        let expected = Renderer::still(&picture, look, size).pixels;
        let is_expected = |shown: &Vec<u32>| agree(shown, &expected[..shown.len()]);
        let shown = wait_for(&style.to_string(), || player.desktop.pixels(area).ok().filter(is_expected));
        let band = worst_row(&shown.unwrap(), &expected, size.width as usize);
        assert!(band < 1.5, "{style}: a row is out by {band}");
        if style != Style::Period {
            player.xdotool("key F2");
        }
    }
    assert!(!player.leave().contains("coverdisk:"), "a path was given up");
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and lavapipe"]
fn vulkan_agrees_with_the_processor_at_each_common_height() {
    for (game, height) in [("turnup", 1080), ("fourinarow", 1200), ("hex", 1440), ("turnup", 2160)] {
        check(&format!("{game} --picture gpu"), height, "", &[]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and lavapipe"]
fn both_paths_follow_the_adjustments_and_draw_the_bezel() {
    for path in ["gpu", "software"] {
        check(&format!("turnup --picture {path}"), 900, ADJUSTED, &[]);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and Mesa's EGL"]
fn without_vulkan_the_shader_runs_on_opengl_es_3_0() {
    check("turnup --picture gpu", 900, ADJUSTED, OPENGL_ES_3_0);
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and lavapipe"]
fn the_television_s_dots_crawl_on_both_paths() {
    for path in ["gpu", "software"] {
        let player = Player::new(&format!("turnup --display period --picture {path}"));
        player.xdotool("key space");
        player.reads("go first");
        // Across the title's coloured counters, which the cartridge leaves alone.
        let line = Rect::new(player.area.x, player.area.y + player.area.height / 5, player.area.width, 8);
        let mut seen = HashSet::new();
        let look = || (seen.insert(player.desktop.pixels(line).ok()?) && seen.len() > 6).then_some(());
        wait_for("the dots to move", look).unwrap();
    }
}
