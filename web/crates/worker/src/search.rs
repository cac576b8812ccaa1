//! Searches, and the books and weights that they read. A query comes as JSON, and an answer goes as its bytes.
//! One that is a JSON string is a question for the coach.

use coverdisk_coach::questions;
use coverdisk_console::BlockingSearch;
use coverdisk_engines::data_files;
use coverdisk_machine::Query;
use wasm_bindgen::prelude::*;

use crate::js_error;

#[wasm_bindgen]
extern "C" {
    /// The worker's own, which reaches the page while a search is still running.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(answer: Vec<u8>);
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Search(BlockingSearch);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Search {
        Search::default()
    }

    /// Gives the last answer, having posted each earlier one as a message.
    pub fn run(&mut self, query: &str) -> Result<Vec<u8>, JsError> {
        if let Some(question) = for_coach(query) {
            return Ok(self.0.coach(&question, |so_far| post_progress(so_far.to_bytes())).to_bytes());
        }
        let answer = self.0.run(&serde_json::from_str(query)?, |so_far| post_progress(so_far.to_bytes()));
        Ok(answer.map_err(js_error)?.to_bytes())
    }
}

/// The paths of the files that a search needs and that have yet to be loaded.
#[wasm_bindgen(js_name = missingFiles)]
pub fn missing_files(query: &str) -> Result<Vec<String>, JsError> {
    let Some(question) = for_coach(query) else { return missing_for(&serde_json::from_str(query)?) };
    let needs = questions::needs(&question);
    let engines = needs.engines.into_iter().filter(|file| !file.is_loaded()).map(|file| file.path());
    let data = needs.data.into_iter().filter(|file| !file.is_loaded()).map(|file| file.path());
    Ok(engines.chain(data).map(String::from).collect())
}

fn for_coach(query: &str) -> Option<String> {
    serde_json::from_str(query).ok()
}

fn missing_for(query: &Query) -> Result<Vec<String>, JsError> {
    let files = BlockingSearch::data_files(query).map_err(js_error)?;
    Ok(files.into_iter().filter(|file| !file.is_loaded()).map(|file| file.path().into()).collect())
}

/// The same query at the highest level that needs no missing file, if there is one.
#[wasm_bindgen(js_name = withoutMissingFiles)]
pub fn without_missing_files(query: &str) -> Result<Option<String>, JsError> {
    if for_coach(query).is_some() {
        return Ok(None);
    }
    let mut query: Query = serde_json::from_str(query)?;
    while query.question.level > 1 {
        query.question.level -= 1;
        if missing_for(&query)?.is_empty() {
            return Ok(Some(serde_json::to_string(&query)?));
        }
    }
    Ok(None)
}

#[wasm_bindgen(js_name = loadFile)]
pub fn load_file(path: &str, bytes: &[u8]) -> Result<(), JsError> {
    if let Some(file) = questions::data_files().find(|file| file.path() == path) {
        file.load(bytes);
        return Ok(());
    }
    let file = data_files().into_iter().find(|file| file.path() == path);
    Ok(file.ok_or_else(|| js_error(format!("no engine reads {path}")))?.load(bytes)?)
}
