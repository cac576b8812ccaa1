//! The console in real time, with its sound, its settings and the host's own keys. The window and the
//! terminal each show one [`Live`].
//!
//! A front end sends input to the console, calls [`Live::advance`] when [`Live::next_frame`] comes, and
//! shows the picture and the notices.

mod capture;
mod errands;
mod pace;
mod watch;

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use coverdisk_console::{Console, Rewind};
use coverdisk_rules::Setup;

use crate::{
    opened::Opened,
    settings::{Settings, SettingsFile},
    sound::Speaker,
    stderr::complain,
};
use capture::Film;
use errands::Errands;
use pace::Pacer;
use watch::Watch;

/// Something to tell the person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// What a key has just done.
    News(String),
    /// What has gone wrong, which belongs on standard error too.
    Problem(String),
}

impl Notice {
    pub fn text(&self) -> &str {
        let (Notice::News(text) | Notice::Problem(text)) = self;
        text
    }

    /// Prints it on standard error, if it belongs there.
    pub fn report(&self) {
        if let Notice::Problem(problem) = self {
            complain(problem);
        }
    }
}

/// What the host's own keys do in any front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NextDisplay,
    Mute,
    Screenshot,
    SaveSnapshot,
    LoadSnapshot,
    /// Starts or stops an animated picture.
    Film,
    /// Time runs backwards from this until [`Action::StopRewinding`].
    Rewind,
    StopRewinding,
}

pub struct Live {
    pub console: Console,
    settings: Settings,
    settings_file: SettingsFile,
    /// For records that don't give their own.
    setup: Setup,
    data_folder: Option<PathBuf>,
    speaker: Speaker,
    pacer: Pacer,
    watch: Option<Watch>,
    rewind: Rewind,
    is_rewinding: bool,
    film: Option<Film>,
    errands: Errands,
    notices: Vec<Notice>,
}

impl Live {
    /// `settings` are the file's, changed by this run's flags.
    pub fn new(
        console: Console,
        setup: Setup,
        (settings_file, settings): (SettingsFile, Settings),
        data_folder: Option<PathBuf>,
    ) -> Self {
        Live {
            console,
            settings,
            settings_file,
            setup,
            data_folder,
            speaker: Speaker::default(),
            pacer: Pacer::new(Instant::now()),
            watch: None,
            rewind: Rewind::default(),
            is_rewinding: false,
            film: None,
            errands: Errands::default(),
            notices: Vec::new(),
        }
    }

    /// Opens `path` again whenever it changes.
    pub fn watch(&mut self, path: &Path) {
        self.watch = Some(Watch::new(path));
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes a setting, for this run and later ones.
    pub fn choose(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.settings_file.remember(change);
    }

    /// Makes the first frame due, once the front end is ready to show it.
    pub fn start_clock(&mut self, now: Instant) {
        self.pacer = Pacer::new(now);
    }

    /// When [`Live::advance`] next has something to do.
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
        if let Some(path) = self.watch.as_mut().and_then(|watch| watch.rebuilt(now)) {
            self.open(&path);
        }
        let due = self.pacer.take_due(now);
        for _ in 0..due {
            if self.is_rewinding {
                self.rewind.step_back(&mut self.console);
            } else if run_frame(&mut self.console) {
                self.rewind.remember(&self.console);
                if !self.settings.mute {
                    self.speaker.play(self.console.machine().samples());
                }
            }
            self.film.take_if(|film| film.send(self.console.machine().picture()).is_err());
        }
        due > 0
    }

    /// A word to keep in the corner for as long as something unusual is going on.
    pub fn badge(&self) -> Option<&'static str> {
        self.is_rewinding.then_some("REWIND").or(self.film.is_some().then_some("REC"))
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
            Action::Screenshot => self.screenshot().map(|()| None),
            Action::SaveSnapshot => self.save_snapshot().map(Some),
            Action::LoadSnapshot => self.load_snapshot().map(Some),
            Action::Film => self.start_or_stop_film().map(|()| None),
            Action::Rewind | Action::StopRewinding => {
                self.is_rewinding = action == Action::Rewind;
                Ok(None)
            }
        };
        self.notices.extend(news.transpose().map(Notice::from));
    }

    /// Opens a ROM, a snapshot or a game's record, as when it is dropped on the window.
    pub fn open(&mut self, path: &Path) {
        let playing = self.console.cartridge_name().parse().ok();
        let opened = Opened::file(path, self.console.disk(), playing, &self.setup)
            .and_then(|opened| opened.start(&mut self.console))
            .map(|()| format!("Opened {}", path.file_name().unwrap_or_default().display()));
        self.notices.push(opened.into());
    }

    /// Adds a notice of the front end's own.
    pub fn tell(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// Takes what there is to tell the person. Each is given once.
    pub fn notices(&mut self) -> Vec<Notice> {
        let problems = [self.settings_file.problems(), self.console.notices()].into_iter().flatten();
        self.notices.extend(problems.chain(self.speaker.problem()).map(Notice::Problem));
        self.notices.extend(self.errands.finished());
        std::mem::take(&mut self.notices)
    }

    /// Waits until everything is on the disk, and gives the last notices.
    pub fn finish(&mut self) -> Vec<Notice> {
        self.console.flush();
        self.film = None;
        self.errands.wait();
        if let Err(error) = self.console.finish_recording() {
            self.tell(Notice::Problem(format!("the recording is not whole: {error}")));
        }
        self.notices()
    }
}

impl From<anyhow::Result<String>> for Notice {
    fn from(outcome: anyhow::Result<String>) -> Self {
        outcome.map_or_else(|error| Notice::Problem(format!("{error:#}")), Notice::News)
    }
}

#[cfg(test)]
pub mod tests;
