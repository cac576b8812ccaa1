//! Keys, the pointer and the gamepad, through the shell.

use std::time::Instant;

use coverdisk_abi::{
    Point,
    keys::{Button, Key, Keys},
    label::{Role, flag},
};
use coverdisk_display::{Size, Style};
use coverdisk_machine::Label;
use coverdisk_rules::{History, Position, Setup, Side, othello};
use coverdisk_shell::{
    Notice, Shell,
    gamepad::{Button as Pad, Event},
    overlay::Overlay,
    typing::Press,
};

use super::{Hurry, with_shell};

fn named(name: &str) -> Keys {
    Keys::named(name).unwrap()
}

trait Play {
    fn press(&mut self, code: &str, key: &str);
    fn push(&mut self, buttons: &[Pad]);
    fn matrix(&mut self) -> Keys;
    fn overlay(&mut self) -> Overlay;
    fn label(&self, is_it: impl Fn(&Label) -> bool) -> Option<Label>;
    fn place_of(&self, cell: &str) -> [f64; 2];
    fn place_of_cap(&mut self, name: &str) -> [f64; 2];
}

impl Play for Shell {
    fn press(&mut self, code: &str, key: &str) {
        self.key_down(&Press { code: code.into(), key: key.into(), ..Press::default() });
    }

    fn push(&mut self, buttons: &[Pad]) {
        for &button in buttons {
            self.gamepad(Event::Pressed(button));
            self.gamepad(Event::Released(button));
            self.runtime.settle();
        }
    }

    /// The keys that are down, once the cartridge has seen all that was done.
    fn matrix(&mut self) -> Keys {
        self.runtime.settle();
        self.runtime.console.machine().keys()
    }

    fn overlay(&mut self) -> Overlay {
        self.scene(Instant::now()).overlay
    }

    fn label(&self, is_it: impl Fn(&Label) -> bool) -> Option<Label> {
        self.runtime.console.machine().labels().all().iter().rfind(|label| is_it(label)).cloned()
    }

    fn place_of(&self, cell: &str) -> [f64; 2] {
        let cell = self.label(|label| label.role == Role::Cell && label.text == cell).unwrap();
        let Point { x, y } = self.layout().area_of(cell.area).centre();
        [x.into(), y.into()]
    }

    fn place_of_cap(&mut self, name: &str) -> [f64; 2] {
        let Point { x, y } =
            self.overlay().labels().iter().find(|cap| cap.text == name).unwrap().area.centre();
        [x.into(), y.into()]
    }
}

#[test]
fn no_key_is_left_down_when_the_window_loses_the_keyboard() {
    with_shell("hex", |shell| {
        shell.press("KeyQ", "Q");
        assert_eq!(shell.matrix(), named("caps+q"));
        shell.let_go();
        assert_eq!(shell.matrix(), Keys::NONE);
    });
}

#[test]
fn keys_typed_within_one_frame_all_arrive_once_and_in_order() {
    with_shell("turnup", |shell| {
        shell.push(&[Pad::A]);
        for legend in ["e", "3", "Enter", "y"] {
            shell.press("KeyA", legend);
            shell.key_up("KeyA");
        }
        shell.runtime.settle();
        assert_eq!(shell.runtime.moves().split(' ').count(), 2);
    });
}

#[test]
fn letting_go_of_left_leaves_up_and_never_a_seven() {
    with_shell("hex", |shell| {
        shell.press("ArrowLeft", "ArrowLeft");
        shell.press("ArrowUp", "ArrowUp");
        shell.key_up("ArrowLeft");
        assert_eq!(shell.matrix(), named("up"));
    });
}

#[test]
fn the_keyboard_on_screen_latches_a_shift_and_lets_go_when_it_is_closed() {
    with_shell("turnup", |shell| {
        shell.press("F4", "F4");
        let [symbol, p] = ["symbol", "p"].map(|name| shell.place_of_cap(name));
        shell.click_at(symbol);
        assert_eq!(shell.matrix(), Key::SYMBOL.into());
        shell.point(Some(p));
        shell.button_down(Button::Left);
        assert_eq!(shell.matrix(), named("\""));
        assert_eq!(shell.overlay().keyboard.unwrap().down, named("\""));
        shell.press("F4", "F4");
        assert_eq!(shell.matrix(), Keys::NONE);
    });
}

#[test]
fn a_click_within_one_frame_lands_on_the_cell_under_it_at_any_size() {
    for (width, height, filter, cell) in [
        (1920, 1080, "scanlines", "a1"),
        (1440, 1080, "crt", "k11"),
        (701, 1333, "sharp", "k1"),
        (3840, 2160, "crt", "a11"),
    ] {
        with_shell(&format!("hex --display {filter}"), |shell| {
            shell.resize(Size { width, height });
            shell.click_at(shell.place_of(cell));
            shell.runtime.settle();
            assert_eq!(shell.runtime.moves().split(' ').next(), Some(cell));
        });
    }
}

#[test]
fn a_piece_goes_back_when_it_is_let_go_outside_or_the_window_loses_the_mouse() {
    with_shell("hneftafl", |shell| {
        let mut drag = |finish: fn(&mut Shell)| {
            shell.point(Some(shell.place_of("e3")));
            shell.button_down(Button::Left);
            shell.runtime.hurry(10);
            shell.point(Some(shell.place_of("h3")));
            shell.runtime.hurry(10);
            finish(shell);
            shell.button_up(Button::Left);
            shell.runtime.settle();
            shell.runtime.moves()
        };
        assert_eq!(drag(|shell| shell.point(Some([-500.0, 9000.0]))), "");
        assert_eq!(drag(|shell| shell.let_go()), "");
        assert_eq!(drag(|_| ()), "e3-h3");
    });
}

#[test]
fn the_overlay_fits_any_window_without_a_panic() {
    with_shell("", |shell| {
        shell.push(&[Pad::Y, Pad::X]);
        shell.runtime.tell(Notice::News("é".repeat(1000)));
        for (width, height) in [(0, 0), (1, 1), (3, 2000), (2000, 3), (420, 320)] {
            shell.resize(Size { width, height });
            shell.gamepad(Event::Stick([1.0, 1.0]));
            shell.follow_pointer();
            assert_eq!(shell.overlay().paint().pixels.len(), (width * height) as usize);
        }
    });
}

#[test]
fn the_card_is_a_menu_for_the_gamepad() {
    with_shell("hex", |shell| {
        shell.push(&[Pad::X, Pad::Down, Pad::A]);
        assert_eq!((shell.overlay().card.unwrap().chosen, shell.runtime.settings().display), (1, Style::Crt));
        shell.push(&[Pad::B, Pad::Select]);
        assert_eq!((shell.overlay().card, shell.runtime.console.cartridge_name()), (None, "menu"));
    });
}

#[test]
fn the_stick_and_a_trigger_are_a_mouse() {
    with_shell("hex", |shell| {
        let [x, y] = shell.place_of("c2");
        for _ in 0..500 {
            let [from_x, from_y] = shell.pointer().unwrap_or([0.0; 2]);
            shell.gamepad(Event::Stick(
                [x - from_x, y - from_y].map(|gap| (gap / 60.0).clamp(-1.0, 1.0) as f32),
            ));
            shell.follow_pointer();
        }
        shell.push(&[Pad::RightTrigger]);
        assert_eq!(shell.runtime.moves().split(' ').next(), Some("c2"));
    });
}

#[test]
fn the_gamepad_types_on_the_keyboard_on_screen() {
    with_shell("turnup", |shell| {
        use Pad::*;
        // From T: Y, then E, 3, ENTER, and Y again.
        shell.push(&[Y, Right, A, Left, Left, Left, A, Up, A, Down, Down, Left, Left, Left, A]);
        shell.push(&[Up, Left, Left, Left, Left, A]);
        assert_eq!(shell.runtime.moves().split(' ').count(), 2);
    });
}

#[test]
fn a_whole_game_is_played_from_the_disk_menu_with_the_gamepad_alone() {
    with_shell("", |shell| {
        shell.push(&[Pad::A]);
        assert_eq!(shell.runtime.console.cartridge_name(), "turnup");
        shell.runtime.settle();
        shell.push(&[Pad::A]);
        for _ in 0..64 {
            let person_first = Setup { starter: Side::Second, ..Setup::default() };
            let mut game = History::<othello::Othello>::parse(&shell.runtime.moves(), person_first).unwrap();
            // The list leaves out the computer's pass.
            if game.position().to_move() == Side::First
                && let Some(pass) = game.position().forced_pass()
            {
                game.play(pass).unwrap();
            }
            let Some(&mv) = game.position().legal_moves().first() else { return };
            if let Some(square) = mv.square() {
                shell.push(&[Pad::Left]);
                let cursor =
                    shell.label(|label| label.role == Role::Cell && label.has(flag::FOCUSED)).unwrap();
                shell.push(&vec![Pad::Right; usize::from(8 + square.column() - cursor.column) % 8]);
                shell.push(&vec![Pad::Down; usize::from(8 + square.row() - cursor.row) % 8]);
            }
            shell.push(&[Pad::A, Pad::A]);
        }
        panic!("the game is stuck at {}", shell.runtime.moves());
    });
}
