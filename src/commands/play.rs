//! `coverdisk [GAME]`: play.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, bail, ensure};
use coverdisk_console::{Options, Thinking};
use coverdisk_display::{Size, Style};
use coverdisk_shell::{
    Runtime, Shell,
    opened::Purpose,
    settings::{PicturePath, Settings},
};

use super::{
    Failure,
    flags::{ThreadsFlag, TimeFlag},
    start::StartFlags,
};
#[cfg(feature = "window")]
use crate::window::may_have_display;
use crate::{
    native::{Folders, Native, SettingsFile},
    stderr::{complain, report},
    terminal,
};

#[derive(clap::Args)]
#[group(id = "play")]
pub struct Args {
    #[command(flatten)]
    start: StartFlags,
    #[command(flatten)]
    time: TimeFlag,
    #[command(flatten)]
    threads: ThreadsFlag,
    /// Start the cartridge's file again each time that it is built
    #[arg(long, requires = "what")]
    watch: bool,
    /// Play in this terminal, as happens by itself when there is no display
    #[arg(long)]
    terminal: bool,
    /// Write what is played as a script that replays to the same pictures
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Settings, for this run only")]
struct SettingFlags {
    /// Fill the screen
    #[arg(long, overrides_with = "windowed")]
    fullscreen: bool,
    /// Play in a window
    #[arg(long)]
    windowed: bool,
    /// The display filter
    #[arg(long, value_name = "sharp|scanlines|crt|period")]
    display: Option<Style>,
    /// Make no sound
    #[arg(long)]
    mute: bool,
    /// Map keys by position, with CAPS SHIFT, SYMBOL SHIFT and ghosting; the right button is Adjust
    #[arg(long)]
    authentic: bool,
    /// Stop everything that flashes
    #[arg(long)]
    no_flashing: bool,
    /// Have the computer move as soon as it has decided
    #[arg(long)]
    no_wait: bool,
    /// What draws the window's picture
    #[arg(long, value_name = "auto|gpu|software", hide_possible_values = true)]
    picture: Option<PicturePath>,
}

impl SettingFlags {
    fn change(&self, settings: &mut Settings) {
        settings.fullscreen = self.fullscreen || settings.fullscreen && !self.windowed;
        settings.display = self.display.unwrap_or(settings.display);
        settings.mute |= self.mute;
        settings.authentic |= self.authentic;
        settings.flashing &= !self.no_flashing;
        settings.wait &= !self.no_wait;
        settings.picture = self.picture.unwrap_or(settings.picture);
    }
}

#[cfg(not(feature = "window"))]
pub const NO_WINDOW: &str = "this Coverdisk was built without the `window` feature";

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.terminal || !may_have_display() && terminal::is_available() {
        return args.play(|shell| terminal::play(shell.runtime.with_usual_keys()));
    }
    args.play(|shell| in_a_window(shell).unwrap_or_else(|reason| no_display(&reason)))
}

/// Plays until the window is closed, or says why there can be none.
#[cfg(feature = "window")]
fn in_a_window(shell: &mut Shell) -> Result<anyhow::Result<()>, String> {
    Ok(crate::window::Display::connect()?.play(shell, None))
}

#[cfg(not(feature = "window"))]
fn in_a_window(_: &mut Shell) -> Result<anyhow::Result<()>, String> {
    Err(NO_WINDOW.into())
}

#[cfg(not(feature = "window"))]
fn may_have_display() -> bool {
    false
}

/// Says why there is no window, and what works without one.
pub fn no_display(reason: &str) -> anyhow::Result<()> {
    bail!(
        "{reason}\nWithout a display, `coverdisk --terminal` plays in a terminal, `coverdisk run GAME --script FILE` \
         plays by script, and perft, replay, review, solve, engine and match all work."
    )
}

impl Args {
    /// Switches on, lets `front_end` play for as long as it likes, and then sees everything onto the disk.
    pub fn play(self, front_end: impl FnOnce(&mut Shell) -> anyhow::Result<()>) -> anyhow::Result<()> {
        // The front end gives the size, once it has one.
        let mut shell = Shell::new(self.switch_on()?, Size { width: 0, height: 0 });
        let played = front_end(&mut shell);
        shell.runtime.finish().iter().for_each(report);
        played
    }

    pub fn switch_on(self) -> anyhow::Result<Runtime> {
        let watched = self.start.what.clone().filter(|_| self.watch);
        if let Some(path) = watched.as_ref().filter(|path| !path.is_file()) {
            bail!(Failure::Usage(format!(
                "--watch needs a cartridge's file, and {} is not one",
                path.display()
            )));
        }
        let folders = Folders::find(self.start.data_dir.as_deref());
        let (mut file, mut settings) = SettingsFile::open(folders.as_ref().map(|it| it.settings.as_path()));
        self.settings.change(&mut settings);
        let data_folder = folders.map(|folders| folders.data);
        let options = Options {
            seed: self.start.seed.or_random(),
            loading: !self.watch,
            pace: settings.wait,
            flashing: settings.flashing,
            authentic: settings.authentic,
            thinking: Thinking::Live { threads: self.threads.or_all_cores(), time: self.time.time },
            data_dir: data_folder.clone(),
            ..Options::default()
        };
        let mut console = self
            .start
            .power_on(options, Purpose::Study)
            .inspect_err(|_| file.problems().iter().for_each(complain))?;
        if let Some(path) = &self.record {
            console
                .record(create_recording(path).with_context(|| format!("can't write {}", path.display()))?);
        }
        let native = Native::new(file, data_folder, watched.as_deref());
        Ok(Runtime::new(console, Box::new(native), settings, self.start.setup.setup(), Instant::now()))
    }
}

/// Only an earlier recording is written over, as `--record games.txt` is easily meant to open one.
fn create_recording(path: &Path) -> anyhow::Result<File> {
    const HEADING: &[u8] = b"# Coverdisk recording";
    if path.is_file() {
        let mut start = Vec::new();
        File::open(path)?.take(HEADING.len() as u64).read_to_end(&mut start)?;
        ensure!(start.is_empty() || start == HEADING, "it is not a recording, so it is left as it is");
    }
    Ok(File::create(path)?)
}
