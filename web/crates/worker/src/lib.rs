//! The engines as a WebAssembly module of their own, so that the page starts without them.
//!
//! `web/app/core/engine-worker.js` runs searches with it. Scripts and the benchmark need the engines beside the
//! machine, so they are here too.

#![forbid(unsafe_code)]

mod benchmark;
mod script;
mod search;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

fn js_error(cause: impl ToString) -> JsError {
    JsError::new(&cause.to_string())
}
