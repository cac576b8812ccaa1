//! What a front end does for the runtime.

use std::{path::PathBuf, time::Duration};

use anyhow::bail;
use coverdisk_display::Look;
use coverdisk_machine::Picture;
use web_time::Instant;

use crate::{Notice, settings::Settings};

/// Takes the pictures of an animation, and says whether it wants more. Dropping it ends the animation.
pub type Gif = Box<dyn FnMut(Picture) -> bool>;

/// Nothing here may hold up a frame. A front end leaves out what it doesn't have.
pub trait Peripherals {
    /// Plays a frame's sound.
    fn play(&mut self, _samples: &[i16]) {}

    /// Changes a setting for later runs.
    fn remember(&mut self, _change: &dyn Fn(&mut Settings)) {}

    /// Starts saving a picture that is named after the cartridge.
    fn screenshot(&mut self, _cartridge: &str, _picture: Picture, _look: Look) -> anyhow::Result<()> {
        bail!("pictures can't be saved here")
    }

    /// Starts an animation that is named after the cartridge.
    fn start_gif(&mut self, _cartridge: &str) -> anyhow::Result<Gif> {
        bail!("animations can't be saved here")
    }

    /// How many seconds the person's clock was ahead of UTC at a time, which counts from the start of 1970.
    fn utc_offset(&self, _time: Duration) -> Option<i64> {
        None
    }

    /// A file to open because it has changed.
    fn changed_file(&mut self, _now: Instant) -> Option<PathBuf> {
        None
    }

    /// Takes what there is to tell the person. Each is given once.
    fn notices(&mut self) -> Vec<Notice> {
        Vec::new()
    }

    /// Keeps a notice that has been shown, where it will outlast the picture.
    fn log(&mut self, _notice: &Notice) {}

    /// Waits until everything is written.
    fn flush(&mut self) {}
}
