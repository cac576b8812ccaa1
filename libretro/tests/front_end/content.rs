use coverdisk_libretro::api::{device, joypad};

use crate::front_end::{FrontEnd, shared};

#[test]
fn a_record_and_a_cartridge_open() {
    let front_end = FrontEnd::new();
    assert!(front_end.load(Some((c"game.sgf", b"(;FF[4]GM[11]SZ[7];B[d4];W[c5])"))));
    assert_eq!((front_end.idle().cartridge_name(), front_end.moves().as_str()), ("hex", "d4 c5"));
    assert!(front_end.load(Some((c"basic.rom", include_bytes!("../../../tests/roms/basic.rom")))));
    assert!(front_end.idle().cartridge_name().contains("basic"));
}

#[test]
fn bad_content_is_refused_with_its_cause_and_the_core_can_still_start() {
    let front_end = FrontEnd::new();
    let cut_short = &include_bytes!("../../../roms/menu.rom")[..1000];
    for (name, bytes) in [(c"cut.rom", cut_short), (c"empty.rom", &[]), (c"game.txt", b"game=hex z99")] {
        assert!(!front_end.load(Some((name, bytes))));
        assert!(shared().messages.pop().unwrap().starts_with(name.to_str().unwrap()));
        front_end.run(1);
    }
    assert!(front_end.load(None));
    assert_eq!(front_end.idle().cartridge_name(), "menu");
}

#[test]
fn the_display_and_the_keyboard_are_drawn_larger_than_the_machines_own_pixels() {
    let front_end = FrontEnd::playing("turnup");
    front_end.press(device::JOYPAD, joypad::X);
    assert_eq!(shared().size, [640, 480]);
    front_end.press(device::JOYPAD, joypad::X);
    front_end.set_option("coverdisk_display", "scanlines");
    front_end.run(1);
    let shared = shared();
    assert_eq!((shared.size, shared.samples.len()), ([1280, 960], 2 * 960));
    assert_ne!(shared.pixels[0], shared.pixels[1280], "the border has lines");
    assert!(
        shared.offered.contains(&"coverdisk_display".into()) && shared.described.contains(&"Choose".into())
    );
}

#[test]
fn the_info_file_agrees_with_the_core() {
    let info = include_str!("../../coverdisk_libretro.info");
    let fields = ["corename", "display_version", "supported_extensions"];
    for (field, value) in fields.iter().zip(FrontEnd::new().system_info()) {
        assert!(info.contains(&format!("\n{field} = \"{value}\"\n")), "{field} should be {value}");
    }
}
