//! `coverdisk run`, with the screenshots kept in memory.

use std::{collections::BTreeMap, time::Duration};

use coverdisk_console::{
    Cartridge, Clock, Console, Disk, InlineSearcher, Options, Platform,
    script::{Camera, Command, Runner, Statement},
    storage::MemoryStorage,
};
use coverdisk_display::{Filter, Renderer, Size};
use coverdisk_machine::Rom;
use wasm_bindgen::prelude::*;

use crate::js_error;

struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Script {
    disk: Disk,
    screenshots: BTreeMap<String, Vec<u8>>,
}

#[wasm_bindgen]
impl Script {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Script {
        Script::default()
    }

    #[wasm_bindgen(js_name = addRom)]
    pub fn add_rom(&mut self, name: String, file: &[u8]) -> Result<(), JsError> {
        self.disk.add(Cartridge { name, rom: Rom::load(file)? });
        Ok(())
    }

    /// Gives what the script prints. The books and weights that it needs must be loaded.
    pub fn run(&mut self, cartridge: &str, script: &str, level: Option<String>) -> Result<String, JsError> {
        let first =
            self.disk.find(cartridge).ok_or_else(|| js_error(format!("{cartridge} is not on the disk")))?;
        let (storage, searcher) = (MemoryStorage::default(), InlineSearcher::default());
        let platform = Platform::new(Box::new(storage), Box::new(searcher), Box::new(StoppedClock));
        let options = Options { level, ..Options::default() };
        let console = Console::with_platform(platform, self.disk.clone(), first.clone(), options);
        let (mut runner, mut output) = (Runner::new(console, Camera::default()), Vec::new());
        for (line, number) in script.lines().zip(1..) {
            if let Ok(Some(Statement::Command(Command::Screenshot(path)))) = Statement::parse(line) {
                let (picture, mut png) = (runner.console.machine().picture(), Vec::new());
                Renderer::screenshot(&picture, Filter::default(), Size::natural(picture.mode))
                    .write_png(&mut png)?;
                self.screenshots.insert(path.display().to_string(), png);
            } else {
                runner
                    .run_line(line, &mut output)
                    .map_err(|error| js_error(format!("line {number}: {error}")))?;
            }
        }
        Ok(String::from_utf8(output)?)
    }

    #[wasm_bindgen(js_name = screenshotNames)]
    pub fn screenshot_names(&self) -> Vec<String> {
        self.screenshots.keys().cloned().collect()
    }

    pub fn screenshot(&self, name: &str) -> Option<Vec<u8>> {
        self.screenshots.get(name).cloned()
    }
}
