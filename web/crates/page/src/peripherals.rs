//! Sound, settings, screenshots and animations, in a browser.

use std::{io, mem, time::Duration};

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_console::{
    Animation,
    storage::{Storage, describe_setting_aside},
};
use coverdisk_display::{Look, Renderer, Size};
use coverdisk_machine::Picture;
use coverdisk_shell::{
    Gif, Notice, Peripherals,
    settings::{FILE_NAME, MAX_BYTES, Settings, SettingsText},
};

use crate::{
    host::{Date, Files, Outputs},
    platform::BrowserStorage,
};

/// An animation is kept in memory, so one that is forgotten about ends by itself after three minutes.
const MOST_GIF_FRAMES: u32 = 180 * FRAMES_PER_SECOND;

pub struct Browser {
    storage: BrowserStorage,
    outputs: Outputs,
    notices: Vec<Notice>,
}

impl Browser {
    pub fn new(files: Files, outputs: Outputs) -> Self {
        Browser { storage: BrowserStorage(files, outputs.clone()), outputs, notices: Vec::new() }
    }

    /// `None` while a file that can't be read is in the way.
    pub fn stored_settings(&mut self) -> Option<SettingsText> {
        let file = self.storage.read(FILE_NAME, MAX_BYTES).map_err(|error| error.to_string());
        match file.and_then(|file| file.as_deref().map(SettingsText::parse).transpose()) {
            Ok(settings) => Some(settings.unwrap_or_default()),
            Err(cause) => {
                let moved = self.storage.set_aside(FILE_NAME);
                self.notices.push(Notice::Problem(describe_setting_aside(
                    FILE_NAME.as_ref(),
                    &cause,
                    &moved,
                )));
                moved.is_ok().then(SettingsText::default)
            }
        }
    }
}

impl Peripherals for Browser {
    fn play(&mut self, samples: &[i16]) {
        self.outputs.play(samples);
    }

    /// The settings are read afresh, so that another tab's changes are kept and a link's options are not.
    fn remember(&mut self, change: &dyn Fn(&mut Settings)) {
        if let Some(text) = self.stored_settings() {
            let mut settings = text.settings();
            change(&mut settings);
            settings.fullscreen = false;
            self.storage.write(FILE_NAME, text.with(settings));
        }
    }

    fn utc_offset(&self, time: Duration) -> Option<i64> {
        Some(Date::new(time.as_secs_f64() * 1000.0).minutes_behind_utc() as i64 * -60)
    }

    fn screenshot(&mut self, cartridge: &str, picture: Picture, look: Look) -> anyhow::Result<()> {
        let mut png = Vec::new();
        Renderer::still(&picture, look, Size::natural(picture.mode)).write_png(&mut png)?;
        self.outputs.download(&format!("{cartridge}.png"), "image/png", png);
        Ok(())
    }

    fn start_gif(&mut self, cartridge: &str) -> anyhow::Result<Gif> {
        let file =
            GifFile { name: format!("{cartridge}.gif"), bytes: Vec::new(), outputs: self.outputs.clone() };
        let (mut animation, mut frames) = (Animation::new(file)?, 0);
        Ok(Box::new(move |picture| {
            frames += 1;
            animation.add(picture).is_ok() && frames < MOST_GIF_FRAMES
        }))
    }

    fn notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }
}

/// It is offered for download when its animation ends, and drops it.
struct GifFile {
    name: String,
    bytes: Vec<u8>,
    outputs: Outputs,
}

impl io::Write for GifFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for GifFile {
    fn drop(&mut self) {
        self.outputs.download(&self.name, "image/gif", mem::take(&mut self.bytes));
    }
}
