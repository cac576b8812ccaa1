use coverdisk_abi::{
    Point,
    keys::Key,
    label::{Role, flag},
};
use coverdisk_display::Filter;
use coverdisk_machine::Label;
use coverdisk_rules::{History, Position, Setup, Side, othello};
use tempfile::TempDir;
use winit::keyboard::{Key as Legend, KeyCode, ModifiersState, NamedKey};

use super::*;
use crate::{
    gamepad::{Button as Pad, Event},
    live::tests::switch_on,
    window::overlay::keyboard::CAPS,
};

const FULL_HD: Size = Size { width: 1920, height: 1080 };

fn at_desk(arguments: &str, play: impl FnOnce(&mut Desk)) {
    let folder = TempDir::new().unwrap();
    let mut live = switch_on(arguments, &folder);
    live.settle();
    play(&mut Desk::new(&mut live, FULL_HD));
}

impl Desk<'_> {
    fn press(&mut self, code: KeyCode, legend: impl Into<Legend>) {
        self.key_down(&Press {
            place: code.into(),
            legend: legend.into(),
            modifiers: ModifiersState::empty(),
        });
    }

    fn push(&mut self, buttons: &[Pad]) {
        for &button in buttons {
            self.gamepad(Event::Pressed(button));
            self.gamepad(Event::Released(button));
            self.live.settle();
        }
    }

    /// The keys that are down, once the cartridge has seen all that was done.
    fn matrix(&mut self) -> Keys {
        self.live.settle();
        self.live.console.machine().keys()
    }

    fn moves(&self) -> String {
        self.live.console.machine().moves().into()
    }

    fn label(&self, is_it: impl Fn(&Label) -> bool) -> Option<Label> {
        self.live.console.machine().labels().all().iter().rfind(|label| is_it(label)).cloned()
    }

    fn cell(&self, name: &str) -> Label {
        self.label(|label| label.role == Role::Cell && label.text == name).unwrap()
    }

    fn place_of(&self, cell: &str) -> [f64; 2] {
        let Point { x, y } = self.layout().area_of(self.cell(cell).area).centre();
        [x.into(), y.into()]
    }

    fn place_of_cap(&self, name: &str) -> [f64; 2] {
        let cap = CAPS.iter().find(|cap| cap.name == name).unwrap();
        let Point { x, y } = self.grid.in_window(cap.area(self.grid.area())).centre();
        [x.into(), y.into()]
    }
}

#[test]
fn no_key_is_left_down_when_the_window_loses_the_keyboard() {
    at_desk("hex", |desk| {
        desk.press(KeyCode::KeyQ, Legend::Character("Q".into()));
        assert_eq!(desk.matrix(), named("caps+q"));
        desk.let_go();
        assert_eq!(desk.matrix(), Keys::NONE);
    });
}

#[test]
fn keys_typed_within_one_frame_all_arrive_once_and_in_order() {
    at_desk("turnup", |desk| {
        desk.push(&[Pad::A]);
        let character = |text: &str| Legend::Character(text.into());
        for legend in [character("e"), character("3"), NamedKey::Enter.into(), character("y")] {
            desk.press(KeyCode::KeyA, legend);
            desk.key_up(KeyCode::KeyA.into());
        }
        desk.live.settle();
        assert_eq!(desk.moves().split(' ').count(), 2);
    });
}

#[test]
fn letting_go_of_left_leaves_up_and_never_a_seven() {
    at_desk("hex", |desk| {
        desk.press(KeyCode::ArrowLeft, NamedKey::ArrowLeft);
        desk.press(KeyCode::ArrowUp, NamedKey::ArrowUp);
        desk.key_up(KeyCode::ArrowLeft.into());
        assert_eq!(desk.matrix(), named("up"));
    });
}

#[test]
fn the_keyboard_on_screen_latches_a_shift_and_lets_go_when_it_is_closed() {
    at_desk("hex", |desk| {
        desk.press(KeyCode::F4, NamedKey::F4);
        desk.click_at(desk.place_of_cap("symbol"));
        assert_eq!(desk.matrix(), Key::SYMBOL.into());
        desk.point(Some(desk.place_of_cap("p")));
        desk.button_down(Button::Left);
        assert_eq!(desk.matrix(), named("\""));
        assert_eq!(desk.scene(Instant::now()).overlay.keyboard.unwrap().down, named("\""));
        desk.press(KeyCode::F4, NamedKey::F4);
        assert_eq!(desk.matrix(), Keys::NONE);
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
        at_desk(&format!("hex --display {filter}"), |desk| {
            desk.resize(Size { width, height });
            desk.click_at(desk.place_of(cell));
            desk.live.settle();
            assert_eq!(desk.moves().split(' ').next(), Some(cell));
        });
    }
}

#[test]
fn a_piece_goes_back_when_it_is_let_go_outside_or_the_window_loses_the_mouse() {
    at_desk("hneftafl", |desk| {
        let mut drag = |finish: fn(&mut Desk)| {
            desk.point(Some(desk.place_of("e3")));
            desk.button_down(Button::Left);
            desk.live.hurry(10);
            desk.point(Some(desk.place_of("h3")));
            desk.live.hurry(10);
            finish(desk);
            desk.button_up(Button::Left);
            desk.live.settle();
            desk.moves()
        };
        assert_eq!(drag(|desk| desk.point(Some([-500.0, 9000.0]))), "");
        assert_eq!(drag(|desk| desk.let_go()), "");
        assert_eq!(drag(|_| ()), "e3-h3");
    });
}

#[test]
fn the_overlay_fits_any_window_without_a_panic() {
    at_desk("", |desk| {
        desk.push(&[Pad::Y, Pad::X]);
        desk.live.tell(crate::live::Notice::News("é".repeat(1000)));
        for (width, height) in [(0, 0), (1, 1), (3, 2000), (2000, 3), (420, 320)] {
            desk.resize(Size { width, height });
            desk.gamepad(Event::Stick([1.0, 1.0]));
            desk.follow_pointer();
            assert_eq!(desk.scene(Instant::now()).overlay.paint().pixels.len(), (width * height) as usize);
        }
    });
}

#[test]
fn the_card_is_a_menu_for_the_gamepad() {
    at_desk("hex", |desk| {
        desk.push(&[Pad::X, Pad::Down, Pad::A]);
        assert_eq!((desk.live.settings().display, desk.card), (Filter::Crt, Some(1)));
        desk.push(&[Pad::B, Pad::Select]);
        assert_eq!((desk.live.console.cartridge_name(), desk.card), ("menu", None));
    });
}

#[test]
fn the_stick_and_a_trigger_are_a_mouse() {
    at_desk("hex", |desk| {
        let [x, y] = desk.place_of("c2");
        for _ in 0..500 {
            let [from_x, from_y] = desk.pointer.unwrap_or([0.0; 2]);
            desk.gamepad(Event::Stick(
                [x - from_x, y - from_y].map(|gap| (gap / 60.0).clamp(-1.0, 1.0) as f32),
            ));
            desk.follow_pointer();
        }
        desk.push(&[Pad::RightTrigger]);
        assert_eq!(desk.moves().split(' ').next(), Some("c2"));
    });
}

#[test]
fn the_gamepad_types_on_the_keyboard_on_screen() {
    at_desk("turnup", |desk| {
        use Pad::*;
        // From T: Y, then E, 3, ENTER, and Y again.
        desk.push(&[Y, Right, A, Left, Left, Left, A, Up, A, Down, Down, Left, Left, Left, A]);
        desk.push(&[Up, Left, Left, Left, Left, A]);
        assert_eq!(desk.moves().split(' ').count(), 2);
    });
}

#[test]
fn a_whole_game_is_played_from_the_disk_menu_with_the_gamepad_alone() {
    at_desk("", |desk| {
        desk.push(&[Pad::A]);
        assert_eq!(desk.live.console.cartridge_name(), "turnup");
        desk.live.settle();
        desk.push(&[Pad::A]);
        for _ in 0..64 {
            let person_first = Setup { starter: Side::Second, ..Setup::default() };
            let mut game = History::<othello::Othello>::parse(&desk.moves(), person_first).unwrap();
            // The list leaves out the computer's pass.
            if game.position().to_move() == Side::First
                && let Some(pass) = game.position().forced_pass()
            {
                game.play(pass).unwrap();
            }
            let Some(&mv) = game.position().legal_moves().first() else { return };
            if let Some(square) = mv.square() {
                desk.push(&[Pad::Left]);
                let cursor =
                    desk.label(|label| label.role == Role::Cell && label.has(flag::FOCUSED)).unwrap();
                desk.push(&vec![Pad::Right; usize::from(8 + square.column() - cursor.column) % 8]);
                desk.push(&vec![Pad::Down; usize::from(8 + square.row() - cursor.row) % 8]);
            }
            desk.push(&[Pad::A, Pad::A]);
        }
        panic!("the game is stuck at {}", desk.moves());
    });
}
