//! The console in real time, with its sound, its settings and what the host's own keys do.
//!
//! A front end calls [`Runtime::advance`] when [`Runtime::next_frame`] comes, and shows the picture and the
//! notices.

mod backup;
mod clipboard;
mod pace;
mod peripherals;
mod snapshots;
mod volume;

use std::path::Path;

use anyhow::Context;
use coverdisk_console::{Backup, Console, Rewind};
use coverdisk_rules::Setup;
use web_time::Instant;

use crate::{
    Notice,
    command::Action,
    opened::{self, Opened, Purpose},
    settings::Settings,
};
use pace::Pacer;
pub use peripherals::{Gif, Peripherals};
use volume::Volume;

pub struct Runtime {
    pub console: Console,
    pub(crate) peripherals: Box<dyn Peripherals>,
    settings: Settings,
    /// For records that don't give their own.
    setup: Setup,
    pacer: Pacer,
    volume: Volume,
    rewind: Rewind,
    is_rewinding: bool,
    gif: Option<Gif>,
    notices: Vec<Notice>,
    displacements_told: u32,
}

impl Runtime {
    /// `settings` are the stored ones, changed by this run's flags. The first frame is due `now`.
    pub fn new(
        console: Console,
        peripherals: Box<dyn Peripherals>,
        settings: Settings,
        setup: Setup,
        now: Instant,
    ) -> Self {
        Runtime {
            console,
            peripherals,
            settings,
            setup,
            pacer: Pacer::new(now),
            volume: Volume::default(),
            rewind: Rewind::default(),
            is_rewinding: false,
            gif: None,
            notices: Vec::new(),
            displacements_told: 0,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes a setting, for this run and later ones.
    pub fn choose(&mut self, change: impl Fn(&mut Settings)) {
        let for_cartridge = |settings: Settings| (settings.wait, settings.flashing, settings.authentic);
        let before = for_cartridge(self.settings);
        self.try_out(&change);
        self.peripherals.remember(&change);
        let after = for_cartridge(self.settings);
        if after != before {
            self.console
                .change_options(|options| (options.pace, options.flashing, options.authentic) = after);
        }
    }

    /// For a front end whose keys can't be remapped, so that notices name the right ones.
    pub fn with_usual_keys(&mut self) -> &mut Self {
        self.settings.keys = Settings::default().keys;
        self
    }

    /// Changes the picture or the volume for now, as while a slider is dragged.
    pub(crate) fn try_out(&mut self, change: impl Fn(&mut Settings)) {
        let volume = self.settings.volume;
        change(&mut self.settings);
        if self.settings.volume != volume {
            self.volume.start_tone();
        }
    }

    /// Makes the first frame due, once the front end is ready to show it.
    pub fn start_clock(&mut self, now: Instant) {
        self.pacer = Pacer::new(now);
    }

    /// When [`Runtime::advance`] next has something to do.
    pub fn next_frame(&self) -> Instant {
        self.pacer.next()
    }

    /// Runs the frames that are due, and says whether there were any.
    pub fn advance(&mut self, now: Instant) -> bool {
        self.advance_by(now, |console| {
            console.run_frame();
            true
        })
    }

    /// The same, for a debugger: `run_frame` says whether it got to the frame's end.
    pub fn advance_by(&mut self, now: Instant, mut run_frame: impl FnMut(&mut Console) -> bool) -> bool {
        if let Some(path) = self.peripherals.changed_file(now) {
            self.open(&path);
        }
        let due = self.pacer.take_due(now);
        for _ in 0..due {
            if self.is_rewinding {
                self.rewind.step_back(&mut self.console);
            } else if run_frame(&mut self.console) {
                self.rewind.remember(&self.console);
                if !self.settings.mute {
                    self.peripherals
                        .play(self.volume.apply(self.console.machine().samples(), self.settings.volume));
                }
            }
            self.gif.take_if(|add| !add(self.console.machine().picture()));
        }
        due > 0
    }

    pub fn is_rewinding(&self) -> bool {
        self.is_rewinding
    }

    /// Whether a GIF is being made.
    pub fn is_recording(&self) -> bool {
        self.gif.is_some()
    }

    /// A word to keep in the corner for as long as something unusual is going on.
    pub fn badge(&self) -> Option<&'static str> {
        self.is_rewinding.then_some("REWIND").or(self.gif.is_some().then_some("REC"))
    }

    pub fn act(&mut self, action: Action) {
        let news = match action {
            Action::NextDisplay => {
                let display = self.settings.display.next();
                self.choose(|settings| settings.display = display);
                Ok(Some(format!("Display: {display}")))
            }
            Action::Mute => {
                let mute = !self.settings.mute;
                self.choose(|settings| settings.mute = mute);
                Ok(Some(if mute { "Sound off" } else { "Sound on" }.into()))
            }
            Action::Screenshot => {
                let (cartridge, picture) = (self.console.cartridge_name(), self.console.machine().picture());
                // A screenshot has the picture's own shape, which leaves a cabinet no room.
                let look = Settings { bezel: false, whole_scale: false, ..self.settings }.look();
                self.peripherals.screenshot(cartridge, picture, look).map(|()| None)
            }
            Action::LoadSnapshot | Action::UndoLoad | Action::Rewind
                if let Err(reason) = self.console.check_no_friend() =>
            {
                Ok(Some(reason.into()))
            }
            Action::SaveSnapshot => Ok(Some(self.save_snapshot(0))),
            Action::LoadSnapshot => self.load_snapshot(0).map(Some),
            Action::UndoLoad => Ok(Some(self.undo_load())),
            Action::Gif => self.start_or_stop_gif().map(|()| None),
            Action::Rewind | Action::StopRewinding => {
                self.is_rewinding = action == Action::Rewind;
                Ok(None)
            }
        };
        self.notices.extend(news.transpose().map(Notice::from));
    }

    fn start_or_stop_gif(&mut self) -> anyhow::Result<()> {
        if self.gif.take().is_none() {
            let add = self.gif.insert(self.peripherals.start_gif(self.console.cartridge_name())?);
            // A picture needs one frame at least, even of a machine that is paused.
            add(self.console.machine().picture());
        }
        Ok(())
    }

    /// Opens the file of a ROM, a snapshot, a backup or a game's record, as when it is dropped on the window.
    pub fn open(&mut self, path: &Path) {
        match opened::read(path) {
            Ok(bytes) => self.open_bytes(path, &bytes),
            Err(error) => self.tell(Err(error).into()),
        }
    }

    /// The same, for a file that the front end has read.
    pub fn open_bytes(&mut self, path: &Path, bytes: &[u8]) {
        let name = path.file_name().unwrap_or_default().display();
        if Backup::has_magic(bytes) {
            let imported = self.import(bytes).with_context(|| path.display().to_string());
            let news = format!(
                "Imported {name}. In each game, {} brings back what was there",
                self.key_for(Action::UndoLoad)
            );
            return self.tell(imported.map(|()| news).into());
        }
        let playing = self.console.cartridge_name().parse().ok();
        let opened = Opened::bytes(path, bytes, self.console.disk(), playing, &self.setup, Purpose::Study)
            .and_then(|opened| opened.start(&mut self.console))
            .map(|()| format!("Opened {name}"));
        self.tell(opened.into());
    }

    /// Adds a notice of the front end's own.
    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// Takes what there is to tell the person. Each is given once.
    pub fn notices(&mut self) -> Vec<Notice> {
        self.tell_the_way_back();
        self.notices.extend(self.console.notices().into_iter().map(Notice::Problem));
        self.notices.extend(self.peripherals.notices());
        std::mem::take(&mut self.notices)
    }

    /// Waits until everything is on the disk, and gives the last notices.
    pub fn finish(&mut self) -> Vec<Notice> {
        self.console.flush();
        self.gif = None;
        self.peripherals.flush();
        if let Err(error) = self.console.finish_recording() {
            self.tell(Notice::Problem(format!("the recording is not whole: {error}")));
        }
        self.notices()
    }
}
