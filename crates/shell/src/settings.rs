//! The person's choices, and their text.

use std::fmt;

use coverdisk_display::Filter;
use coverdisk_records::decode_text;
use serde::{Deserialize, Deserializer, de::Error};

pub const FILE_NAME: &str = "settings.toml";
pub const MAX_BYTES: u64 = 64 * 1024;
const VERSION: u32 = 1;

/// What draws the window's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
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
    pub version: u32,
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
    /// Takes up a backup's choices, but for those that suit only the device on which they were made.
    pub fn import(&mut self, theirs: Settings) {
        *self = Settings { fullscreen: self.fullscreen, picture: self.picture, ..theirs };
    }

    /// Reads a settings file, or says what is wrong with it and where.
    pub fn parse(bytes: &[u8]) -> Result<Settings, String> {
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
