//! Keys, the pointer, gamepads and the page's own buttons, in the browser's terms.

use coverdisk_abi::keys::{Button, Keys};
use coverdisk_shell::{
    bindings::Bindable,
    command::Command,
    gamepad::{Button as Pad, Event},
    shortcut::Shortcut,
    typing::{Meaning, Modifiers, Press},
};
use wasm_bindgen::prelude::*;

use crate::session::Session;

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

/// `modifiers` has Shift, Ctrl, Alt and Meta, from its lowest bit.
fn press(code: String, key: String, modifiers: u8) -> Press {
    let [shift, control, alt, meta] = [1, 2, 4, 8].map(|bit| modifiers & bit != 0);
    Press { code, key, modifiers: Modifiers { shift, control, alt, meta } }
}

/// The commands, by the names that the page's buttons have for them.
fn commands() -> impl Iterator<Item = (&'static str, Command)> {
    let others = [("set_up", Command::SetUp), ("snapshots", Command::Snapshots)];
    Shortcut::JOBS.iter().map(|job| (job.name, job.meaning)).chain(others)
}

#[wasm_bindgen]
impl Session {
    /// Says whether the key means anything here.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, code: String, key: String, modifiers: u8, is_repeat: bool) -> bool {
        let press = press(code, key, modifiers);
        let is_wanted = self.shell.is_asking_for_a_key() || self.shell.meaning_of(&press).is_some();
        if is_wanted && !is_repeat {
            self.shell.key_down(&press);
        }
        is_wanted
    }

    /// The name of the command that a key would run now.
    #[wasm_bindgen(js_name = commandOf)]
    pub fn command_of(&self, code: String, key: String, modifiers: u8) -> Option<String> {
        let meaning = self
            .shell
            .meaning_of(&press(code, key, modifiers))
            .filter(|_| !self.shell.is_asking_for_a_key())?;
        commands().find(|&(_, command)| Meaning::Host(command) == meaning).map(|(name, _)| name.into())
    }

    #[wasm_bindgen(js_name = closePanels)]
    pub fn close_panels(&mut self) {
        self.shell.close_panels();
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
        self.shell.control_down(id, Meaning::Chord(chord));
        Ok(())
    }

    #[wasm_bindgen(js_name = commandDown)]
    pub fn command_down(&mut self, id: &str, name: &str) -> Result<(), JsError> {
        let found = commands().find(|&(known, _)| known == name);
        let (_, command) =
            found.ok_or_else(|| JsError::new(&format!("there is no command called {name}")))?;
        self.shell.control_down(id, Meaning::Host(command));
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

    /// How many of the canvas's pixels a finger needs each way, or 0 for a mouse.
    #[wasm_bindgen(js_name = setFingertip)]
    pub fn set_fingertip(&mut self, pixels: u32) {
        self.shell.fingertip = pixels;
    }
}
