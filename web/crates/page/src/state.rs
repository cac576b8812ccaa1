//! What the page's controls show. `State` in `web/app/core/types.js` describes the fields.

use std::collections::BTreeMap;

use coverdisk_abi::{Rect, video::Mode};
use coverdisk_shell::{Shell, bindings::Bindable, settings::PicturePath, shortcut::Shortcut};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{json, session::Session};

#[derive(PartialEq, Serialize)]
pub struct Area {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl From<Rect> for Area {
    fn from(Rect { x, y, width, height }: Rect) -> Area {
        Area { x, y, width, height }
    }
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    cartridge: String,
    title: String,
    moves: String,
    idle: bool,
    demo: bool,
    mode: &'static str,
    viewport: Area,
    display: String,
    bezel: bool,
    picture: &'static str,
    mute: bool,
    authentic: bool,
    flashing: bool,
    wait: bool,
    fullscreen: bool,
    card: bool,
    keyboard: bool,
    set_up: bool,
    keys: BTreeMap<&'static str, String>,
    rewinding: bool,
    recording: bool,
    needs_pointer: bool,
    shows_pointer: bool,
}

impl State {
    fn of(shell: &Shell) -> State {
        let (console, settings, overlay) =
            (&shell.runtime.console, shell.runtime.settings(), shell.overlay());
        let machine = console.machine();
        State {
            cartridge: console.cartridge_name().into(),
            title: machine.rom().title().into(),
            moves: machine.moves().into(),
            idle: console.is_idle(),
            demo: console.is_demo(),
            mode: match machine.mode() {
                Mode::Spectrum => "spectrum",
                Mode::Archimedes => "archimedes",
                Mode::Amiga => "amiga",
            },
            viewport: shell.layout().viewport().into(),
            display: settings.display.to_string(),
            bezel: settings.bezel,
            picture: match settings.picture {
                PicturePath::Auto => "auto",
                PicturePath::Gpu => "gpu",
                PicturePath::Software => "software",
            },
            mute: settings.mute,
            authentic: settings.authentic,
            flashing: settings.flashing,
            wait: settings.wait,
            fullscreen: settings.fullscreen,
            card: overlay.card.is_some(),
            keyboard: overlay.keyboard.is_some(),
            set_up: overlay.setup.is_some(),
            keys: (Shortcut::JOBS.iter().enumerate())
                .map(|(n, job)| {
                    (job.name, settings.keys.get(n).map(|key| key.to_string()).unwrap_or_default())
                })
                .collect(),
            rewinding: shell.runtime.is_rewinding(),
            recording: shell.runtime.is_recording(),
            needs_pointer: shell.needs_desktop_pointer(),
            shows_pointer: machine.shows_pointer(),
        }
    }
}

#[wasm_bindgen]
impl Session {
    /// As JSON, if it has changed since the last call.
    #[wasm_bindgen(js_name = changedState)]
    pub fn changed_state(&mut self) -> Option<String> {
        let state = State::of(&self.shell);
        (self.state.as_ref() != Some(&state)).then(|| json(self.state.insert(state)))
    }
}
