//! The machine and its shell as a WebAssembly module, with no engines in it.
//!
//! `web/app/core/coverdisk.js` wraps a [`Session`](session::Session) for the page, and supplies the [`host`].

#![forbid(unsafe_code)]

mod host;
mod input;
mod labels;
mod link;
mod peripherals;
mod platform;
mod screen;
mod session;
mod startup;
mod state;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| host::log_error(&panic.to_string())));
}

/// What is too intricate for a call's arguments crosses to JavaScript as JSON.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
