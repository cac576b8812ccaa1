//! The modem as a WebAssembly module of its own, so that the page starts without it. `web/app/core/modem.js` loads it.

#![forbid(unsafe_code)]

use std::time::Duration;

use coverdisk_friend::{Event, Modem, Network};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// `socket.js`.
    #[wasm_bindgen(typescript_type = "import('../core/socket.js').Socket")]
    pub type Socket;
    #[wasm_bindgen(method, js_name = open)]
    fn open_to(this: &Socket, url: &str);
    #[wasm_bindgen(method, js_name = send)]
    fn send_text(this: &Socket, text: &str);
    #[wasm_bindgen(method, js_name = close)]
    fn shut(this: &Socket);
    #[wasm_bindgen(method, js_name = nextEvent)]
    fn take_event(this: &Socket) -> Option<String>;
    #[wasm_bindgen(method)]
    fn milliseconds(this: &Socket) -> f64;
    #[wasm_bindgen(method, js_name = random)]
    fn fill(this: &Socket, bytes: &mut [u8]);
    #[wasm_bindgen(method, js_name = site)]
    fn site_address(this: &Socket) -> String;

    /// `files.js`.
    #[wasm_bindgen(typescript_type = "import('../core/files.js').Files")]
    pub type Files;
    #[wasm_bindgen(method, js_name = read)]
    fn get(this: &Files, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = write)]
    fn set(this: &Files, name: &str, bytes: &[u8]) -> bool;
    #[wasm_bindgen(method)]
    fn remove(this: &Files, name: &str);
}

/// The modem, with the browser's socket and storage.
#[wasm_bindgen]
pub struct LoadedModem(Modem<Socket>, Files);

#[wasm_bindgen]
impl LoadedModem {
    /// One that is on the hook.
    #[wasm_bindgen(constructor)]
    pub fn new(socket: Socket, files: Files) -> LoadedModem {
        LoadedModem(Modem::new(socket), files)
    }

    /// Carries out a command.
    pub fn command(&mut self, line: &str) {
        self.0.command(line, &mut self.1);
    }

    /// Gives the report, if that may have changed.
    pub fn poll(&mut self) -> Option<String> {
        self.0.poll(&mut self.1)
    }

    /// The record of a game that has ended, once.
    #[wasm_bindgen(js_name = takeRecord)]
    pub fn take_record(&mut self) -> Option<String> {
        self.0.take_record()
    }
}

impl Network for Socket {
    fn open(&mut self, url: &str) {
        self.open_to(url);
    }

    fn send(&mut self, text: &str) {
        self.send_text(text);
    }

    fn close(&mut self) {
        self.shut();
    }

    fn next_event(&mut self) -> Option<Event> {
        Some(match self.take_event()?.split_once(' ')? {
            ("opened", _) => Event::Opened,
            ("received", text) => Event::Received(text.into()),
            (_, why) => Event::Closed(why.into()),
        })
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.milliseconds() as u64)
    }

    fn random(&mut self, bytes: &mut [u8]) {
        self.fill(bytes);
    }

    fn site(&self) -> Option<String> {
        Some(self.site_address())
    }
}

impl coverdisk_friend::Files for Files {
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(name))
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.set(name, &bytes);
    }

    fn set_aside(&mut self, name: &str, cause: &str) -> Result<String, String> {
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
        let aside = names.find(|name| self.get(name).is_none()).expect("there are more numbers than files");
        if !self.set(&aside, &self.get(name).unwrap_or_default()) {
            return Err(format!("{name}: {cause}. It is left as it is"));
        }
        self.remove(name);
        Ok(format!("{name}: {cause}. It is kept as {aside}"))
    }
}
