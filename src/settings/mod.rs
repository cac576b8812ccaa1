//! The person's choices, and the file that remembers them.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use coverdisk_console::storage::{read_or_set_aside, replace};
use coverdisk_display::Filter;
use coverdisk_records::decode_text;
use serde::{Deserialize, Deserializer, de::Error};

const FILE_NAME: &str = "settings.toml";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 64 * 1024;

/// What draws the window's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum PicturePath {
    /// A graphics card if there is a real one, and otherwise the processor
    #[default]
    Auto,
    /// The graphics adapter, even one that is only software
    Gpu,
    /// The processor
    Software,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    #[serde(deserialize_with = "filter_name")]
    pub display: Filter,
    pub fullscreen: bool,
    pub mute: bool,
    pub authentic: bool,
    pub flashing: bool,
    /// Whether the computer takes a moment over a move that it found at once.
    pub wait: bool,
    pub picture: PicturePath,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            version: VERSION,
            display: Filter::default(),
            fullscreen: false,
            mute: false,
            authentic: false,
            flashing: true,
            wait: true,
            picture: PicturePath::default(),
        }
    }
}

fn known_version<'de, D: Deserializer<'de>>(input: D) -> Result<u32, D::Error> {
    match u32::deserialize(input)? {
        1..=VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format!("this Coverdisk reads version {VERSION}, not {other}"))),
    }
}

fn filter_name<'de, D: Deserializer<'de>>(input: D) -> Result<Filter, D::Error> {
    String::deserialize(input)?.parse().map_err(D::Error::custom)
}

impl Settings {
    /// Reads a settings file, or says what is wrong with it and where.
    fn parse(bytes: &[u8]) -> Result<Settings, String> {
        let text = decode_text(bytes).map_err(|error| error.to_string())?;
        toml::from_str(&text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            format!("line {line}: {}", error.message().trim())
        })
    }
}

/// The file's text. It explains itself, as it is meant to be edited.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { version, display, fullscreen, mute, authentic, flashing, wait, picture } = self;
        let picture = format!("{picture:?}").to_lowercase();
        write!(
            f,
            "# Coverdisk's settings. A flag on the command line overrides one for a single run.\n\
             version = {version}\n\n\
             # \"sharp\", \"scanlines\" or \"crt\"\n\
             display = \"{display}\"\n\
             fullscreen = {fullscreen}\n\
             mute = {mute}\n\n\
             # Keys by position, with CAPS SHIFT, SYMBOL SHIFT and ghosting; the right button is Adjust.\n\
             authentic = {authentic}\n\n\
             # false stops everything that flashes.\n\
             flashing = {flashing}\n\n\
             # false has the computer move as soon as it has decided.\n\
             wait = {wait}\n\n\
             # What draws the picture: \"auto\", \"gpu\" or \"software\"\n\
             picture = \"{picture}\"\n"
        )
    }
}

/// Where things are kept.
pub struct Folders {
    pub settings: PathBuf,
    /// Stores, records, snapshots and pictures.
    pub data: PathBuf,
}

impl Folders {
    /// `--data-dir` for everything, or else the platform's usual places, if this user has any.
    pub fn find(data_dir: Option<&Path>) -> Option<Folders> {
        if let Some(folder) = data_dir {
            return Some(Folders { settings: folder.into(), data: folder.into() });
        }
        let usual = directories::ProjectDirs::from("", "", "Coverdisk")?;
        Some(Folders { settings: usual.config_dir().into(), data: usual.data_dir().into() })
    }
}

pub struct SettingsFile {
    /// `None` when there is nowhere to keep it, or once keeping it has failed and been reported.
    path: Option<PathBuf>,
    problems: Vec<String>,
}

impl SettingsFile {
    /// Reads the settings. The first run writes the usual ones, so that there is a file to edit.
    pub fn open(folder: Option<&Path>) -> (SettingsFile, Settings) {
        let mut file =
            SettingsFile { path: folder.map(|folder| folder.join(FILE_NAME)), problems: Vec::new() };
        let settings = file.read().unwrap_or_else(|| {
            // A folder that can't be written is worth a word only when something is lost by it.
            let _ = file.write(Settings::default());
            Settings::default()
        });
        (file, settings)
    }

    /// Changes one choice. The file is read afresh, so that edits made meanwhile are kept and this run's
    /// flags are not.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        let mut settings = self.read().unwrap_or_default();
        change(&mut settings);
        if let Err(problem) = self.write(settings) {
            self.problems.push(problem);
            self.path = None;
        }
    }

    /// Takes the messages for the person. Each is given once.
    pub fn problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    fn read(&mut self) -> Option<Settings> {
        read_or_set_aside(self.path.as_ref()?, MAX_BYTES, Settings::parse).unwrap_or_else(|unreadable| {
            self.problems.push(unreadable.message);
            self.path.take_if(|_| !unreadable.is_set_aside);
            None
        })
    }

    fn write(&self, settings: Settings) -> Result<(), String> {
        let Some(path) = &self.path else { return Ok(()) };
        replace(path, settings.to_string().as_bytes())
            .map_err(|error| format!("can't write {}: {error}", path.display()))
    }
}

#[cfg(test)]
mod tests;
