//! The person's choices. `table.rs` lists them for the set-up screen and for their file.

mod file;
pub mod table;

use coverdisk_display::{Look, Style};

use crate::{bindings::Bindings, gamepad::Button, shortcut::Shortcut};
pub use file::SettingsText;

pub const FILE_NAME: &str = "settings.toml";
pub const MAX_BYTES: u64 = 64 * 1024;
pub const FULL_VOLUME: u8 = 100;

/// What draws the window's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum PicturePath {
    /// A graphics card if there is a real one, and otherwise the processor
    #[default]
    Auto,
    /// The graphics adapter, even one that is only software
    Gpu,
    /// The processor
    Software,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub display: Style,
    /// These seven are [`Look`]'s.
    pub scanlines: u8,
    pub mask: u8,
    pub glow: u8,
    pub curvature: u8,
    pub crop: u8,
    pub whole_scale: bool,
    pub bezel: bool,
    pub fullscreen: bool,
    pub mute: bool,
    /// Up to [`FULL_VOLUME`].
    pub volume: u8,
    pub authentic: bool,
    pub flashing: bool,
    /// Whether the computer takes a moment over a move that it found at once.
    pub wait: bool,
    pub picture: PicturePath,
    pub keys: Bindings<Shortcut>,
    pub gamepad: Bindings<Button>,
}

impl Default for Settings {
    fn default() -> Self {
        let Look { style, scanlines, mask, glow, curvature, crop, whole_scale, bezel, .. } = Look::default();
        Settings {
            display: style,
            scanlines,
            mask,
            glow,
            curvature,
            crop,
            whole_scale,
            bezel,
            fullscreen: false,
            mute: false,
            volume: FULL_VOLUME,
            authentic: false,
            flashing: true,
            wait: true,
            picture: PicturePath::default(),
            keys: Bindings::default(),
            gamepad: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn look(&self) -> Look {
        let mut look = Look::from(self.display);
        (look.scanlines, look.mask, look.glow, look.curvature) =
            (self.scanlines, self.mask, self.glow, self.curvature);
        (look.crop, look.whole_scale, look.bezel) = (self.crop, self.whole_scale, self.bezel);
        look.flashing = self.flashing;
        look
    }

    /// Takes up a backup's choices, but for those that suit only the device on which they were made.
    pub fn import(&mut self, theirs: Settings) {
        *self = Settings { fullscreen: self.fullscreen, picture: self.picture, ..theirs };
    }

    /// Reads a settings file, or says what is wrong with it and where.
    pub fn parse(bytes: &[u8]) -> Result<Settings, String> {
        SettingsText::parse(bytes).map(|text| text.settings())
    }
}
