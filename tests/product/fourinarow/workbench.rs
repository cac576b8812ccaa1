//! Windows, gadgets and icons, and how quickly they answer.

use coverdisk_abi::{CYCLES_PER_FRAME, Point, keys::Button};
use coverdisk_console::Input;

use super::*;

#[test]
fn the_icon_starts_the_game_again_where_it_was() {
    let mut player = start();
    player.run("key 4; click \"Close\"; wait 200");
    assert_eq!(player.moves(), "4");
    looks_like(&mut player, "workbench");
    assert_eq!(player.run("click \"FourInaRow\"; idle; moves"), "44\n");
    player.run("click \"Close\"; key tab; key enter");
    player.sees("Yellow to move");
    player.run("click \"Coverdisk\"; click \"Leave\"");
    assert_eq!(player.runner.console.cartridge_name(), "menu");
}

#[test]
fn the_panels_gadgets_set_the_level_and_the_players() {
    let mut player = start();
    let slider = player.label(Role::Slider, "Search level").area;
    let (knob, y) = (slider.x + 4 + slider.width * 9 / 22 - 3, slider.centre().y);
    player.run(&format!("drag {knob},{y} 639,0"));
    assert_eq!(ticked(&mut player, "Level"), ["Perfect"]);
    player.run("click \"Search level\"; key tab; key tab; key tab; key left; key escape; click \"Amiga\"");
    player.sees("Red Human");
    assert_eq!(ticked(&mut player, "Level"), ["9"]);
}

#[test]
fn windows_move_and_stack_without_leaving_a_trace() {
    let mut player = between_people("4343434");
    player.run("point -50,100");
    let before = player.picture().pixels;
    player.run("drag 200,18 280,19; key amiga+h; drag 300,24 250,40; click \"Depth gadget\"; key amiga+a");
    player.run("drag \"About FourInaRow\" 0,255; key escape; key escape; click \"Zoom\"; click \"Zoom\"");
    player.run("click \"Eval\"; key right; key escape; drag 280,19 200,18; point -50,100");
    assert!(player.picture().pixels == before);
}

#[test]
fn menus_and_drags_follow_within_two_frames_even_in_mid_think() {
    let mut player = start();
    player.run("key amiga+t; key amiga+g; key 4; wait 40; point \"Eval\"");
    let shows = |player: &Player, x: usize, y: usize, colour| {
        let picture = player.picture();
        picture.palette[usize::from(picture.pixels[y * 640 + x])] == colour
    };
    assert!(player.frames_until(Input::Press(Button::Right), |player| shows(player, 140, 16, [0; 3])) <= 2);
    player.run("point 600,200; lift right; point 200,18; press left");
    let title_blue = [0x66, 0x88, 0xBB];
    assert!(
        player.frames_until(Input::Point(Point::new(280, 18)), |player| shows(player, 570, 16, title_blue))
            <= 2
    );
    assert!(progress(&player).is_some());
}

#[test]
fn a_waiting_desktop_sleeps() {
    let mut player = start();
    let console = &mut player.runner.console;
    let instructions =
        (0..100).map(|_| std::iter::repeat_with(|| console.step()).take_while(|ended| !ended).count());
    let per_frame = instructions.sum::<usize>() / 100;
    assert!(per_frame < CYCLES_PER_FRAME as usize / 100, "{per_frame} instructions a frame");
}

#[test]
fn the_screen_flashes_instead_of_beeping_unless_flashing_is_off() {
    for flashing in [true, false] {
        let mut player = start_with(Options { flashing, ..Options::default() });
        let calm = player.picture().palette;
        player.run("key amiga+u; hold x");
        assert_eq!(player.picture().palette != calm, flashing);
        player.run("release x; idle");
        assert_eq!(player.picture().palette, calm);
    }
}

#[test]
fn the_game_and_the_options_outlast_the_machine() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options { data_dir: Some(folder.path().into()), ..Options::default() };
    start_with(options.clone()).run("key 4; idle; key amiga+7; key amiga+o; key amiga+g");
    let mut player = start_with(options);
    player.sees("Level 7");
    assert_eq!(player.moves(), "44");
    assert_eq!(ticked(&mut player, "Eval"), ["Normal", "Trace (graphically)"]);
}
