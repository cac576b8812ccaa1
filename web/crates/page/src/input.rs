//! Keys, the pointer, gamepads and the page's own buttons, in the browser's terms.

use coverdisk_abi::keys::{Button, Keys};
use coverdisk_shell::{
    command::{Action, Command, HOST_KEYS},
    gamepad::{Button as Pad, Event},
    overlay::keyboard::CAPS,
    typing::{Meaning, Modifiers, Press},
};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::{json, session::Session};

/// By `MouseEvent.button`.
const MOUSE_BUTTONS: [Button; 3] = [Button::Left, Button::Middle, Button::Right];

/// By the W3C's standard gamepad.
#[rustfmt::skip]
const PAD_BUTTONS: [Pad; 16] = [
    Pad::A, Pad::B, Pad::X, Pad::Y,
    Pad::LeftShoulder, Pad::RightShoulder, Pad::LeftTrigger, Pad::RightTrigger,
    Pad::Select, Pad::Start, Pad::Stick, Pad::Stick,
    Pad::Up, Pad::Down, Pad::Left, Pad::Right,
];

impl Session {
    fn press(&mut self, id: &str, meaning: Meaning) {
        // A snapshot of a cartridge that has yet to arrive would take the place of a real one.
        if meaning != Meaning::Host(Command::Act(Action::SaveSnapshot)) || !self.is_waiting_for_rom() {
            self.shell.control_down(id, meaning);
        }
    }
}

#[wasm_bindgen]
impl Session {
    /// Says whether the key means anything here. `modifiers` has Shift, Ctrl, Alt and Meta, from its lowest bit.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, code: String, key: String, modifiers: u8, is_repeat: bool) -> bool {
        let [shift, control, alt, meta] = [1, 2, 4, 8].map(|bit| modifiers & bit != 0);
        let press = Press { code, key, modifiers: Modifiers { shift, control, alt, meta } };
        let meaning = press.meaning(self.shell.runtime.settings().authentic);
        let Some(meaning) = meaning.filter(|&meaning| meaning != Meaning::Host(Command::Quit)) else {
            return false;
        };
        if !is_repeat {
            self.press(&press.code, meaning);
        }
        true
    }

    /// Lets go of a key by its code, or of a chord or a command by its `id`.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, code: &str) {
        self.shell.key_up(code);
    }

    #[wasm_bindgen(js_name = chordDown)]
    pub fn chord_down(&mut self, id: &str, name: &str) -> Result<(), JsError> {
        let chord =
            Keys::named(name).ok_or_else(|| JsError::new(&format!("there is no key called {name}")))?;
        self.press(id, Meaning::Chord(chord));
        Ok(())
    }

    #[wasm_bindgen(js_name = commandDown)]
    pub fn command_down(&mut self, id: &str, key: &str) -> Result<(), JsError> {
        let line = HOST_KEYS.iter().find(|line| line.name == key);
        let line = line.ok_or_else(|| JsError::new(&format!("{key} is not on the card")))?;
        self.press(id, Meaning::Host(line.command));
        Ok(())
    }

    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.shell.let_go();
    }

    pub fn point(&mut self, x: f64, y: f64) {
        self.shell.point(Some([x, y]));
    }

    #[wasm_bindgen(js_name = pointerLeft)]
    pub fn pointer_left(&mut self) {
        self.shell.pointer_left();
    }

    pub fn button(&mut self, number: usize, is_down: bool) {
        match MOUSE_BUTTONS.get(number) {
            Some(&button) if is_down => self.shell.button_down(button),
            Some(&button) => self.shell.button_up(button),
            None => {}
        }
    }

    pub fn wheel(&mut self, notches: f64) {
        self.shell.turn_wheel(notches);
    }

    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, number: usize, is_down: bool) {
        if let Some(&button) = PAD_BUTTONS.get(number) {
            self.shell.gamepad(if is_down { Event::Pressed(button) } else { Event::Released(button) });
        }
    }

    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&mut self, x: f32, y: f32) {
        self.shell.gamepad(Event::Stick([x, y]));
    }

    /// The card's lines that a page can do, as JSON.
    pub fn commands() -> String {
        let lines = HOST_KEYS.iter().filter(|line| line.command != Command::Quit);
        json(&lines.map(|line| json!({ "key": line.name, "words": line.words })).collect::<Vec<_>>())
    }

    /// The rubber keyboard's keys, as JSON.
    pub fn caps() -> String {
        let caps = CAPS.iter().map(|cap| {
            let symbol = cap.chord.iter().next().filter(|_| cap.name.len() == 1).and_then(|key| key.symbol());
            let (legend, symbol) = (cap.legend.replace('_', " "), String::from_iter(symbol));
            json!({ "name": cap.name, "legend": legend, "symbol": symbol, "row": cap.row })
        });
        json(&caps.collect::<Vec<_>>())
    }
}
