//! What the host draws: the card, the keyboards and the set-up screen.

mod keyboards;
mod set_up;

use std::{env, fs, path::Path, time::Instant};

use coverdisk_abi::label::flag;
use coverdisk_display::Size;
use coverdisk_machine::Label;
use coverdisk_shell::{
    command::{Action, Feature},
    gamepad::{Button, Event},
    settings::Settings,
    typing::{Modifiers, Press},
};

use crate::{
    host_keys::Person,
    player::{in_project, load},
};

const FULL_HD: Size = Size { width: 1920, height: 1080 };

fn at(cartridge: &'static str) -> Person {
    let mut person = Person::at(cartridge);
    person.shell.resize(FULL_HD);
    person.settle();
    person
}

impl Person {
    /// Taps keys such as `Ctrl+,` or `ArrowUp`.
    fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            let key = name.rsplit('+').next().unwrap();
            let [shift, control, alt] = ["Shift+", "Ctrl+", "Alt+"].map(|modifier| name.contains(modifier));
            let modifiers = Modifiers { shift, control, alt, meta: false };
            self.shell.key_down(&Press { code: key.into(), key: key.into(), modifiers });
            self.shell.key_up(key);
            self.settle();
            self.shell.follow_pointer();
        }
    }

    fn push(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.shell.gamepad(Event::Pressed(button));
            self.shell.gamepad(Event::Released(button));
            self.settle();
        }
    }

    fn settings(&self) -> Settings {
        *self.shell.runtime.settings()
    }

    fn offers(&self, words: &str) -> Option<Label> {
        self.shell.overlay().labels().into_iter().find(|label| label.text == words)
    }

    #[track_caller]
    fn place_of(&self, words: &str) -> [f64; 2] {
        let Some(label) = self.offers(words) else { panic!("no {words:?} in {:?}", self.words()) };
        [label.area.centre().x.into(), label.area.centre().y.into()]
    }

    #[track_caller]
    fn clicks(&mut self, labels: &[&str]) {
        for words in labels {
            self.shell.click_at(self.place_of(words));
            self.settle();
        }
    }

    fn words(&self) -> Vec<String> {
        self.shell.overlay().labels().into_iter().map(|label| label.text).collect()
    }

    fn focus(&self) -> String {
        self.shell.overlay().labels().into_iter().rfind(|label| label.has(flag::FOCUSED)).unwrap().text
    }

    /// Compares the overlay, on blue, with `tests/pictures/host/NAME.png`, which `UPDATE_PICTURES=1` redraws.
    #[track_caller]
    fn sees(&self, name: &str) {
        let (canvas, path) =
            (self.shell.overlay().paint(), in_project(&format!("tests/pictures/host/{name}.png")));
        let channels = |&pixel: &u32| match pixel.to_be_bytes() {
            [0, ..] => [0x20, 0x40, 0x70],
            [_, red, green, blue] => [red, green, blue],
        };
        let colours: Vec<u8> = canvas.pixels.iter().flat_map(channels).collect();
        let save = |path: &Path| {
            let file = fs::File::create(path).unwrap();
            let mut encoder = png::Encoder::new(file, canvas.width as u32, canvas.height as u32);
            encoder.set_color(png::ColorType::Rgb);
            encoder.write_header().unwrap().write_image_data(&colours).unwrap();
        };
        if env::var_os("UPDATE_PICTURES").is_some() {
            save(&path);
        }
        if load(&path).as_ref() != Some(&colours) {
            let actual = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("host-{name}.png"));
            save(&actual);
            panic!("the overlay, saved as {}, is not {}", actual.display(), path.display());
        }
    }
}

#[test]
fn the_card_needs_no_function_key_and_leads_to_the_set_up_screen() {
    let mut person = at("hex");
    person.keys("Ctrl+/");
    person.sees("card");
    person.keys("ArrowRight Enter");
    assert_eq!(person.focus(), "Display: scanlines");
}

#[test]
fn what_a_front_end_lacks_is_not_offered_and_its_keys_do_nothing() {
    let mut person = at("hex");
    let offered = |person: &mut Person| {
        let mut words = Vec::new();
        for keys in ["F1", "Ctrl+, Tab", "Tab"] {
            person.keys(keys);
            words.extend(person.words());
        }
        person.keys("Escape");
        ["Fullscreen", "Switch off", "Drawn by"].map(|name| words.iter().any(|it| it.starts_with(name)))
    };
    assert_eq!(offered(&mut person), [true; 3]);
    person.shell.lacks = &[Feature::Fullscreen, Feature::Quit, Feature::PicturePath];
    assert_eq!(offered(&mut person), [false; 3]);
    person.keys("F11 Alt+Enter Alt+F4");
    assert!(!person.settings().fullscreen && !person.shell.wants_to_quit);
}

#[test]
fn a_notice_leaves_the_masthead_in_view() {
    let mut person = at("menu");
    person.shell.runtime.act(Action::Mute);
    let canvas = person.shell.scene(Instant::now()).overlay.paint();
    let first = canvas.pixels.iter().position(|&pixel| pixel != 0).unwrap();
    assert!(first > canvas.pixels.len() * 9 / 10);
}

#[test]
fn a_mouse_alone_reaches_the_card_and_the_set_up_screen_but_a_game_keeps_its_clicks() {
    let mut person = at("hex");
    let wander =
        |person: &mut Person, x| [500.0, 510.0].into_iter().for_each(|y| person.shell.point(Some([x, y])));
    wander(&mut person, 960.0);
    assert_eq!(person.words(), [""; 0]);
    wander(&mut person, 1900.0);
    person.clicks(&["Keys", "Close this card"]);
    wander(&mut person, 1900.0);
    person.clicks(&["Set-up", "Bezel"]);
    assert!(person.settings().bezel);
}
