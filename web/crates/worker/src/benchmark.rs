//! The work that `cargo xtask bench web` times here and natively. Each gives a number that must be the same in both.

use coverdisk_console::{InlineSearcher, Searcher};
use coverdisk_machine::{Machine, NoServices, Rom, State};
use wasm_bindgen::prelude::*;

use crate::js_error;

const A0: usize = 10;

/// Runs a program until it stops, and gives its result.
#[wasm_bindgen(js_name = runProgram)]
pub fn run_program(file: &[u8]) -> Result<u32, JsError> {
    let mut machine = Machine::new(Rom::load(file)?, 0);
    while *machine.state() == State::Running {
        machine.run_frame(&mut NoServices);
    }
    Ok(machine.registers()[A0])
}

/// Searches as a script would, and gives the count of nodes.
#[wasm_bindgen(js_name = countNodes)]
pub fn count_nodes(query: &str) -> Result<u32, JsError> {
    let answer = InlineSearcher::default().search(0, &serde_json::from_str(query)?);
    Ok(answer.map_err(js_error)?.progress.nodes)
}
