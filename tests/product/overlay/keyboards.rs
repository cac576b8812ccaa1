use coverdisk_abi::keys::Keys;
use coverdisk_display::Size;
use coverdisk_shell::typing::Press;

use super::at;

#[test]
fn each_machine_has_its_own_keyboard_which_lights_what_is_held() {
    for (game, machine) in [("turnup", "spectrum"), ("hex", "archimedes"), ("fourinarow", "amiga")] {
        let mut person = at(game);
        person.keys("F4");
        person.shell.key_down(&Press { code: "KeyX".into(), key: "X".into(), ..Press::default() });
        person.settle();
        person.sees(&format!("keyboard-{machine}"));
        person.shell.let_go();
        person.settle();
        person.shell.fingertip = 88;
        person.shell.resize(Size { width: 780, height: 1468 });
        person.sees(&format!("keyboard-{machine}-phone"));
    }
}

#[test]
fn the_keyboard_follows_the_machine_and_leaves_no_key_down() {
    let mut person = at("hex");
    person.keys("F4");
    person.clicks(&["c", "4", "return", "ctrl"]);
    assert!(person.console().machine().moves().starts_with("c4 "));
    let turn_up = person.console().disk().find("turnup").unwrap().clone();
    person.console().insert(turn_up);
    person.settle();
    person.shell.follow_pointer();
    person.settle();
    assert!(person.offers("Spectrum keyboard").is_some());
    assert_eq!(person.console().machine().keys(), Keys::NONE);
}
