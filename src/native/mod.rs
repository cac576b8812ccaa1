//! What this computer does for the shell: sound, the settings' file, pictures, and watching a cartridge's file.

mod background_jobs;
mod capture;
mod settings_file;
mod sockets;
mod time_zone;
mod watch;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use coverdisk_display::Look;
use coverdisk_machine::Picture;
use coverdisk_shell::{Gif, Notice, Peripherals, settings::Settings};

use crate::{sound::Speaker, stderr};
use capture::Capture;
pub use settings_file::{Folders, SettingsFile};
pub use sockets::Sockets;
use watch::Watch;

pub struct Native {
    speaker: Speaker,
    settings_file: SettingsFile,
    capture: Capture,
    watch: Option<Watch>,
}

impl Native {
    /// `watched` is opened again whenever it changes.
    pub fn new(settings_file: SettingsFile, data_folder: Option<PathBuf>, watched: Option<&Path>) -> Self {
        let (capture, watch) = (Capture::new(data_folder), watched.map(Watch::new));
        Native { speaker: Speaker::default(), settings_file, capture, watch }
    }
}

impl Peripherals for Native {
    fn play(&mut self, samples: &[i16]) {
        self.speaker.play(samples);
    }

    fn remember(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings_file.remember(change);
    }

    fn screenshot(&mut self, cartridge: &str, picture: Picture, look: Look) -> anyhow::Result<()> {
        self.capture.screenshot(cartridge, picture, look)
    }

    fn start_gif(&mut self, cartridge: &str) -> anyhow::Result<Gif> {
        self.capture.start_gif(cartridge)
    }

    fn utc_offset(&self, time: Duration) -> Option<i64> {
        time_zone::utc_offset(time)
    }

    fn changed_file(&mut self, now: Instant) -> Option<PathBuf> {
        self.watch.as_mut()?.rebuilt(now)
    }

    fn notices(&mut self) -> Vec<Notice> {
        let problems = self.settings_file.problems().into_iter().chain(self.speaker.problem());
        problems.map(Notice::Problem).chain(self.capture.jobs.finished()).collect()
    }

    fn log(&mut self, notice: &Notice) {
        stderr::report(notice);
    }

    fn flush(&mut self) {
        self.capture.jobs.wait();
    }
}

#[cfg(test)]
pub mod tests;
