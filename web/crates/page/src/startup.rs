//! Switching on.

use coverdisk_console::{Cartridge, Console, Disk, Options};
use coverdisk_machine::Rom;
use coverdisk_rules::Setup;
use coverdisk_shell::{Notice, Runtime, opened::Opened};
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::{
    host::{Engines, Files, Outputs},
    link,
    peripherals::Browser,
    platform::platform,
    session::Session,
};

/// All that is settled beforehand.
#[wasm_bindgen]
#[derive(Default)]
pub struct Startup {
    disk: Disk,
    options: Vec<(String, String)>,
}

#[wasm_bindgen]
impl Startup {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Startup {
        Startup::default()
    }

    #[wasm_bindgen(js_name = addRom)]
    pub fn add_rom(&mut self, name: String, file: &[u8]) -> Result<(), JsError> {
        self.disk.add(Cartridge { name, rom: Rom::load(file)? });
        Ok(())
    }

    #[wasm_bindgen(js_name = addOption)]
    pub fn add_option(&mut self, name: String, value: String) {
        self.options.push((name, value));
    }

    /// Starts what comes after the link's `#`, or else the menu, or with no menu the first cartridge.
    #[wasm_bindgen(js_name = switchOn)]
    pub fn switch_on(
        self,
        fragment: &str,
        files: Files,
        engines: Engines,
        outputs: Outputs,
        seed: u32,
    ) -> Result<Session, JsError> {
        let mut browser = Browser::new(files.clone(), outputs.clone());
        let mut settings = browser.stored_settings().unwrap_or_default().settings();
        let mut options = Options { seed: seed.into(), loading: true, ..Options::default() };
        let mut problems = Vec::new();
        for (name, value) in &self.options {
            if let Err(cause) = link::apply(name, value, &mut options, &mut settings) {
                problems.push(Notice::Problem(format!("The link's {name} is passed over: {cause}")));
            }
        }
        (options.pace, options.flashing, options.authentic) =
            (settings.wait, settings.flashing, settings.authentic);
        let named = match link::target(fragment, &self.disk) {
            Ok(Some(Opened::Cartridge(cartridge))) => Some(cartridge),
            _ => None,
        };
        let is_followed = named.is_some();
        options.demo &= is_followed;
        let first = named.or_else(|| self.disk.menu.as_ref().or(self.disk.games.first()).cloned());
        let first = first.ok_or_else(|| JsError::new("the disk is empty"))?;
        let console = Console::with_platform(platform(files, engines, outputs), self.disk, first, options);
        let mut runtime =
            Runtime::new(console, Box::new(browser), settings, Setup::default(), Instant::now());
        problems.into_iter().for_each(|problem| runtime.tell(problem));
        let mut session = Session::new(runtime);
        if !is_followed {
            session.follow_link(fragment);
        }
        Ok(session)
    }
}
