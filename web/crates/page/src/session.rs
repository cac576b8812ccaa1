//! The machine that a page is playing: running it, and opening things in it.

use std::path::Path;

use anyhow::Context;
use coverdisk_abi::header::Header;
use coverdisk_console::{Cartridge, ClipboardCommand, Console};
use coverdisk_display::Size;
use coverdisk_machine::{Rom, SAMPLE_RATE};
use coverdisk_records::Record;
use coverdisk_shell::{Notice, Runtime, Shell, command::Feature, opened::Opened};
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::{host::Modem, json, labels, link, platform::BrowserModem, screen::Screen, state::State};

#[wasm_bindgen]
pub struct Session {
    pub(crate) shell: Shell,
    pub(crate) screen: Screen,
    /// What the page was last told.
    pub(crate) state: Option<State>,
    pub(crate) labelled: Option<labels::Sources>,
}

impl Session {
    pub fn new(runtime: Runtime) -> Session {
        let mut shell = Shell::new(runtime, Size { width: 640, height: 512 });
        shell.lacks = &[Feature::Quit, Feature::CornerButton];
        Session { shell, screen: Screen::default(), state: None, labelled: None }
    }
}

/// The menu plays before the games have arrived, with only their headers on the disk.
fn has_only_a_header(console: &Console) -> bool {
    console.machine().rom().image().len() == size_of::<Header>()
        && console.disk().find(console.cartridge_name()).is_some()
}

#[wasm_bindgen]
impl Session {
    /// Puts a cartridge that has arrived in its header's place.
    #[wasm_bindgen(js_name = replaceRom)]
    pub fn replace_rom(&mut self, name: String, file: &[u8]) -> Result<(), JsError> {
        self.shell.runtime.console.replace_on_disk(Cartridge { name, rom: Rom::load(file)? });
        Ok(())
    }

    /// Whether the machine stands still, because its cartridge has yet to arrive.
    #[wasm_bindgen(js_name = isWaitingForRom)]
    pub fn is_waiting_for_rom(&self) -> bool {
        has_only_a_header(&self.shell.runtime.console)
    }

    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate() -> u32 {
        SAMPLE_RATE
    }

    /// The largest file that can be opened.
    #[wasm_bindgen(js_name = maxFileBytes)]
    pub fn max_file_bytes() -> u32 {
        Rom::MAX_FILE_BYTES as u32
    }

    /// Runs the frames that are due, and gives how many there were.
    pub fn tick(&mut self) -> u32 {
        let (now, mut frames) = (Instant::now(), 0);
        if now < self.shell.runtime.next_frame() {
            return 0;
        }
        self.shell.follow_pointer();
        self.shell.runtime.advance_by(now, |console| {
            let can_run = !has_only_a_header(console);
            if can_run {
                console.run_frame();
                frames += 1;
            }
            can_run
        });
        // A frame of rewinding runs nothing, but changes the picture.
        frames.max(1)
    }

    /// Forgets the time spent hidden, and takes up what another tab has played meanwhile.
    pub fn resume(&mut self) {
        self.shell.runtime.start_clock(Instant::now());
        if self.shell.runtime.console.catch_up() {
            self.tell("Carrying on from where another tab left off".into(), false);
        }
    }

    pub fn tell(&mut self, text: String, is_problem: bool) {
        self.shell.runtime.tell(if is_problem { Notice::Problem(text) } else { Notice::News(text) });
    }

    /// As JSON, if there are any.
    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&mut self) -> Option<String> {
        let notices = self.shell.runtime.notices();
        let described = |notice: &Notice| json!({ "text": notice.text(), "problem": matches!(notice, Notice::Problem(_)) });
        (!notices.is_empty()).then(|| json(&notices.iter().map(described).collect::<Vec<_>>()))
    }

    /// For a browser that has none, such as an iPhone's.
    #[wasm_bindgen(js_name = lackFullscreen)]
    pub fn lack_fullscreen(&mut self) {
        self.shell.lacks = &[Feature::Quit, Feature::CornerButton, Feature::Fullscreen];
    }

    /// Tells the shell what the browser has done.
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(&mut self, is_on: bool) {
        self.shell.runtime.choose(|settings| settings.fullscreen = is_on);
    }

    /// Opens a record, a snapshot, a ROM or a backup. The outcome is a notice.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.shell.runtime.open_bytes(Path::new(name), bytes);
    }

    /// Opens the clipboard's text to be studied. A failure is a notice.
    pub fn paste(&mut self, text: &str) {
        self.shell.runtime.paste(text);
    }

    /// The present game, as text for the clipboard.
    pub fn copy(&self) -> Option<String> {
        self.shell.runtime.console.copy().ok()
    }

    /// `copy`, `copy-link` or `paste`, once the person has chosen that from a cartridge's menu.
    #[wasm_bindgen(js_name = takeClipboardCommand)]
    pub fn take_clipboard_command(&mut self) -> Option<String> {
        let command = self.shell.runtime.console.take_clipboard_command()?;
        let name = match command {
            ClipboardCommand::Copy => "copy",
            ClipboardCommand::CopyLink => "copy-link",
            _ => "paste",
        };
        Some(name.into())
    }

    #[wasm_bindgen(js_name = plugIn)]
    pub fn plug_in(&mut self, modem: Modem) {
        self.shell.runtime.console.plug_in(Box::new(BrowserModem(modem)));
    }

    /// Keeps a call up while no frames are run.
    #[wasm_bindgen(js_name = serveModem)]
    pub fn serve_modem(&mut self) {
        self.shell.runtime.console.serve_modem();
    }

    /// The link to the game with a friend, if there is one.
    #[wasm_bindgen(js_name = friendsLink)]
    pub fn friends_link(&self) -> Option<String> {
        self.shell.runtime.console.link().map(String::from)
    }

    /// Opens what comes after a link's `#`.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, fragment: &str) {
        let console = &mut self.shell.runtime.console;
        let followed = link::target(fragment, console.disk()).and_then(|target| match target {
            Some(Opened::Cartridge(cartridge))
                if cartridge.name == console.cartridge_name() && !console.is_demo() =>
            {
                Ok(())
            }
            Some(target) => target.start(console),
            None => Ok(()),
        });
        if let Err(error) = followed.context("The link can't be opened") {
            self.shell.runtime.tell(Err(error).into());
        }
    }

    /// The game on the screen as a game line, if a move has been made in it.
    #[wasm_bindgen(js_name = gameLine)]
    pub fn game_line(&self) -> Option<String> {
        self.shell
            .runtime
            .console
            .stored_game()
            .filter(|game| game.moves() > 0)
            .as_ref()
            .map(Record::line)
            .map(Into::into)
    }

    /// The file of all that is kept.
    pub fn backup(&mut self) -> Result<Vec<u8>, JsError> {
        self.shell.runtime.backup().map_err(|error| JsError::new(&format!("{error:#}")))
    }
}
