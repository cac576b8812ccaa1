//! Every setting but the keys and buttons. A new one needs a field of [`Settings`] and a row here.

use coverdisk_display::{Look, Style};

use super::{FULL_VOLUME, PicturePath, Settings};
use crate::command::Feature;

/// What values a setting has. Each is a small number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// 1 is on.
    Switch,
    /// A switch that the set-up screen shows the other way round.
    Inverted,
    Percentage {
        most: u8,
        step: u8,
    },
    /// A place in these names.
    Choice(&'static [&'static str]),
}

#[derive(Debug)]
pub struct Setting {
    /// In the file.
    pub name: &'static str,
    /// On the set-up screen.
    pub words: &'static str,
    /// On the set-up screen, and as the file's comment.
    pub help: &'static str,
    pub kind: Kind,
    pub get: fn(&Settings) -> u8,
    pub set: fn(&mut Settings, u8),
    /// Why it does nothing with these other settings, if so.
    pub hindrance: fn(&Settings) -> Option<&'static str>,
    pub needs: Option<Feature>,
}

impl PartialEq for Setting {
    fn eq(&self, other: &Setting) -> bool {
        self.name == other.name
    }
}

impl Eq for Setting {}

/// The setting that is kept in a field of the same name: a `bool` or a `u8`.
macro_rules! setting {
    ($field:ident, $words:literal, $kind:expr, $help:literal) => {
        Setting {
            name: stringify!($field),
            words: $words,
            help: $help,
            kind: $kind,
            get: |settings| settings.$field.into(),
            set: |settings, value| settings.$field = Field::from_value(value),
            hindrance: |_| None,
            needs: None,
        }
    };
}

trait Field {
    fn from_value(value: u8) -> Self;
}

impl Field for u8 {
    fn from_value(value: u8) -> u8 {
        value
    }
}

impl Field for bool {
    fn from_value(value: u8) -> bool {
        value != 0
    }
}

const STRENGTH: Kind = Kind::Percentage { most: Look::MAX_STRENGTH, step: 10 };
const PICTURE_PATHS: [PicturePath; 3] = [PicturePath::Auto, PicturePath::Gpu, PicturePath::Software];

fn needs_glass(settings: &Settings) -> Option<&'static str> {
    (!settings.display.has_glass()).then_some("Only the crt and period displays have this")
}

pub const PICTURE: &[Setting] = &[
    Setting {
        name: "display",
        words: "Display",
        help: "Sharp pixels, scanlines, a curved tube, or each machine's own period screen",
        kind: Kind::Choice(&["sharp", "scanlines", "crt", "period"]),
        get: |settings| settings.display as u8,
        set: |settings, value| settings.display = Style::ALL[usize::from(value)],
        hindrance: |_| None,
        needs: None,
    },
    Setting {
        hindrance: |settings| (!settings.display.has_lines()).then_some("The sharp display has no scanlines"),
        ..setting!(
            scanlines,
            "Scanlines",
            STRENGTH,
            "How dark the gaps between lines are. A small picture has none"
        )
    },
    Setting {
        hindrance: needs_glass,
        ..setting!(mask, "Mask", STRENGTH, "How plainly the coloured phosphors show")
    },
    Setting {
        hindrance: needs_glass,
        ..setting!(glow, "Glow", STRENGTH, "How much light the glass scatters")
    },
    Setting {
        hindrance: needs_glass,
        ..setting!(curvature, "Curvature", STRENGTH, "How far the glass bulges")
    },
    setting!(
        crop,
        "Crop",
        Kind::Percentage { most: Look::MAX_CROP, step: 25 },
        "How much of the Spectrum's border is cut off"
    ),
    setting!(
        whole_scale,
        "Whole-number scaling",
        Kind::Switch,
        "Every pixel is the same size, in a smaller picture"
    ),
    setting!(bezel, "Bezel", Kind::Switch, "The set's cabinet fills the bars beside the picture"),
];

pub const GENERAL: &[Setting] = &[
    setting!(mute, "Sound", Kind::Inverted, "When the sound is muted, its device is left alone"),
    Setting {
        hindrance: |settings| settings.mute.then_some("The sound is off"),
        ..setting!(
            volume,
            "Volume",
            Kind::Percentage { most: FULL_VOLUME, step: 10 },
            "How loud the machine is"
        )
    },
    Setting {
        needs: Some(Feature::Fullscreen),
        ..setting!(fullscreen, "Fullscreen", Kind::Switch, "The picture fills the screen")
    },
    setting!(flashing, "Flashing", Kind::Switch, "Off stops everything that flashes or crawls"),
    setting!(wait, "Computer pauses", Kind::Switch, "Off has the computer move as soon as it has decided"),
    setting!(
        authentic,
        "Authentic keys",
        Kind::Switch,
        "Keys go by each machine's positions, and the right button is Adjust"
    ),
    Setting {
        name: "picture",
        words: "Drawn by",
        help: "The graphics card or the processor draws, from the next start",
        kind: Kind::Choice(&["auto", "gpu", "software"]),
        get: |settings| settings.picture as u8,
        set: |settings, value| settings.picture = PICTURE_PATHS[usize::from(value)],
        hindrance: |_| None,
        needs: Some(Feature::PicturePath),
    },
];

pub fn all() -> impl Iterator<Item = &'static Setting> + Clone {
    PICTURE.iter().chain(GENERAL)
}

impl Setting {
    /// As the set-up screen shows a switch.
    pub fn is_on(&self, settings: &Settings) -> bool {
        ((self.get)(settings) != 0) != (self.kind == Kind::Inverted)
    }

    /// The value after a step up or down. Switches and choices go round, and a percentage stops at its ends.
    pub fn stepped(&self, settings: &Settings, is_up: bool) -> u8 {
        let value = (self.get)(settings);
        match self.kind {
            Kind::Switch | Kind::Inverted => 1 - value,
            Kind::Choice(names) => {
                (value + if is_up { 1 } else { names.len() as u8 - 1 }) % names.len() as u8
            }
            Kind::Percentage { most, step } if is_up => (value / step * step + step).min(most),
            Kind::Percentage { step, .. } => value.saturating_sub(1) / step * step,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_displays_are_all_listed_by_their_own_names() {
        let Kind::Choice(names) = PICTURE[0].kind else { panic!("the display is a choice") };
        assert_eq!(names, Style::ALL.iter().map(Style::to_string).collect::<Vec<_>>());
    }
}
