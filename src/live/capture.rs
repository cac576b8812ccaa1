//! Keeping what is on the screen: screenshots, animated pictures and snapshots.

use std::{
    fs::File,
    io::{BufWriter, ErrorKind},
    path::{Path, PathBuf},
    sync::mpsc::{SyncSender, sync_channel},
};

use anyhow::Context;
use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_console::{
    Animation, Snapshot,
    storage::{create_numbered, read_limited, replace},
};
use coverdisk_display::{Renderer, Size};
use coverdisk_machine::Picture;

use super::Live;
use crate::opened::Opened;

/// An animated picture that is forgotten about ends by itself after ten minutes.
const MOST_FRAMES: usize = 600 * FRAMES_PER_SECOND as usize;
/// Pictures that may wait to be packed before the machine has to wait too.
const BACKLOG: usize = FRAMES_PER_SECOND as usize;

/// Where the pictures of an animation go. Dropping it ends the animation.
pub type Film = SyncSender<Picture>;

impl Live {
    pub(super) fn screenshot(&mut self) -> anyhow::Result<()> {
        let pattern = self.path_for("pictures", "png")?;
        let (picture, filter) = (self.console.machine().picture(), self.settings.display);
        self.errands.start(move || {
            let mut file = Vec::new();
            Renderer::screenshot(&picture, filter, Size::natural(picture.mode)).write_png(&mut file)?;
            create_numbered(&pattern, &file).map(|path| saved(&path)).with_context(|| cant_write(&pattern))
        });
        Ok(())
    }

    pub(super) fn start_or_stop_film(&mut self) -> anyhow::Result<()> {
        if self.film.take().is_some() {
            return Ok(());
        }
        let pattern = self.path_for("pictures", "gif")?;
        let (film, pictures) = sync_channel(BACKLOG);
        // A picture needs one frame at least, even of a machine that is paused.
        film.send(self.console.machine().picture())?;
        self.film = Some(film);
        self.errands.start(move || {
            let write = || {
                let path = create_numbered(&pattern, &[])?;
                let mut animation = Animation::new(BufWriter::new(File::create(&path)?))?;
                pictures.into_iter().take(MOST_FRAMES).try_for_each(|picture| animation.add(picture))?;
                animation.finish().map(|()| saved(&path))
            };
            write().with_context(|| cant_write(&pattern))
        });
        Ok(())
    }

    /// Each cartridge has one snapshot. It is written at once, so that loading never finds an older one.
    pub(super) fn save_snapshot(&mut self) -> anyhow::Result<String> {
        let path = self.path_for("snapshots", "snapshot")?;
        replace(&path, &self.console.snapshot().to_bytes()).with_context(|| cant_write(&path))?;
        Ok("Snapshot saved".into())
    }

    pub(super) fn load_snapshot(&mut self) -> anyhow::Result<String> {
        let path = self.path_for("snapshots", "snapshot")?;
        let file = match read_limited(&path, Snapshot::MAX_FILE_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let title = self.console.machine().rom().title();
                return Ok(format!("{title} has no snapshot yet: F5 saves one"));
            }
            other => other.with_context(|| format!("can't read {}", path.display()))?,
        };
        let snapshot = Snapshot::from_bytes(&file).with_context(|| path.display().to_string())?;
        Opened::Snapshot(snapshot.into()).start(&mut self.console)?;
        Ok("Snapshot loaded".into())
    }

    /// A file in the data folder, named after the cartridge.
    fn path_for(&self, folder: &str, extension: &str) -> anyhow::Result<PathBuf> {
        let data = self.data_folder.as_ref().context("there is no home folder to save in: use --data-dir")?;
        Ok(data.join(folder).join(self.console.cartridge_name()).with_extension(extension))
    }
}

fn saved(path: &Path) -> String {
    format!("Saved {}", path.display())
}

fn cant_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
