//! What the JavaScript in `web/app/core` supplies. None of it may call back into the module.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(message: &str);

    #[wasm_bindgen(typescript_type = "Date")]
    pub type Date;
    #[wasm_bindgen(constructor)]
    pub fn new(milliseconds: f64) -> Date;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    pub fn minutes_behind_utc(this: &Date) -> f64;

    /// `files.js`.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "import('../core/files.js').Files")]
    pub type Files;
    #[wasm_bindgen(method)]
    pub fn read(this: &Files, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    pub fn write(this: &Files, name: &str, bytes: &[u8]) -> bool;
    #[wasm_bindgen(method)]
    pub fn remove(this: &Files, name: &str);
    #[wasm_bindgen(method)]
    pub fn names(this: &Files) -> Vec<String>;
    #[wasm_bindgen(method, js_name = takeProblem)]
    pub fn take_problem(this: &Files) -> Option<String>;

    /// `engines.js`.
    #[wasm_bindgen(typescript_type = "import('../core/engines.js').Engines")]
    pub type Engines;
    #[wasm_bindgen(method)]
    pub fn start(this: &Engines, handle: u32, query: &str);
    #[wasm_bindgen(method, js_name = takeAnswer)]
    pub fn take_answer(this: &Engines, handle: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    pub fn failure(this: &Engines, handle: u32) -> Option<String>;
    #[wasm_bindgen(method)]
    pub fn end(this: &Engines, handle: u32);

    /// `modem.js`.
    #[wasm_bindgen(typescript_type = "import('../core/modem.js').Modem")]
    pub type Modem;
    #[wasm_bindgen(method)]
    pub fn command(this: &Modem, line: &str);
    #[wasm_bindgen(method)]
    pub fn poll(this: &Modem) -> Option<String>;
    #[wasm_bindgen(method, js_name = takeRecord)]
    pub fn take_record(this: &Modem) -> Option<String>;

    /// `outputs.js`.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "import('../core/outputs.js').Outputs")]
    pub type Outputs;
    #[wasm_bindgen(method)]
    pub fn play(this: &Outputs, samples: &[i16]);
    #[wasm_bindgen(method)]
    pub fn download(this: &Outputs, name: &str, media_type: &str, bytes: Vec<u8>);
}
