//! `coverdisk [GAME]`: play.

use std::{fs::File, path::PathBuf};

use anyhow::{Context, bail};
use coverdisk_console::{Options, Thinking};
use coverdisk_display::Filter;

use super::{
    Failure,
    flags::{ThreadsFlag, TimeFlag},
    start::StartFlags,
};
#[cfg(feature = "window")]
use crate::window::may_have_display;
use crate::{
    live::{Live, Notice},
    settings::{Folders, PicturePath, Settings, SettingsFile},
    stderr::complain,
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
    #[arg(long, value_name = "sharp|scanlines|crt")]
    display: Option<Filter>,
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
        return args.play(terminal::play);
    }
    args.play(|live| in_a_window(live).unwrap_or_else(|reason| no_display(&reason)))
}

/// Plays until the window is closed, or says why there can be none.
#[cfg(feature = "window")]
fn in_a_window(live: &mut Live) -> Result<anyhow::Result<()>, String> {
    Ok(crate::window::Display::connect()?.play(live, None))
}

#[cfg(not(feature = "window"))]
fn in_a_window(_: &mut Live) -> Result<anyhow::Result<()>, String> {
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
    pub fn play(self, front_end: impl FnOnce(&mut Live) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let mut live = self.switch_on()?;
        let played = front_end(&mut live);
        live.finish().iter().for_each(Notice::report);
        played
    }

    pub fn switch_on(self) -> anyhow::Result<Live> {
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
        let mut console =
            self.start.power_on(options).inspect_err(|_| file.problems().iter().for_each(complain))?;
        if let Some(path) = &self.record {
            console.record(File::create(path).with_context(|| format!("can't write {}", path.display()))?);
        }
        let mut live = Live::new(console, self.start.setup.setup(), (file, settings), data_folder);
        if let Some(path) = watched {
            live.watch(&path);
        }
        Ok(live)
    }
}
