//! Keeping what is on the screen, as screenshots and animated pictures.

use std::{
    fs::File,
    io::BufWriter,
    path::{Path, PathBuf},
    sync::mpsc::sync_channel,
};

use anyhow::Context;
use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_console::{Animation, storage::create_numbered};
use coverdisk_display::{Look, Renderer, Size};
use coverdisk_machine::Picture;
use coverdisk_shell::Gif;

use super::background_jobs::BackgroundJobs;

/// An animated picture that is forgotten about ends by itself after ten minutes.
const MOST_FRAMES: usize = 600 * FRAMES_PER_SECOND as usize;
/// Pictures that may wait to be packed before the machine has to wait too.
const BACKLOG: usize = FRAMES_PER_SECOND as usize;

pub struct Capture {
    data_folder: Option<PathBuf>,
    pub jobs: BackgroundJobs,
}

impl Capture {
    pub fn new(data_folder: Option<PathBuf>) -> Self {
        Capture { data_folder, jobs: BackgroundJobs::default() }
    }

    pub fn screenshot(&mut self, cartridge: &str, picture: Picture, look: Look) -> anyhow::Result<()> {
        let pattern = self.path_for(cartridge, "png")?;
        self.jobs.start(move || {
            let mut file = Vec::new();
            Renderer::still(&picture, look, Size::natural(picture.mode)).write_png(&mut file)?;
            create_numbered(&pattern, &file).map(|path| saved(&path)).with_context(|| cant_write(&pattern))
        });
        Ok(())
    }

    pub fn start_gif(&mut self, cartridge: &str) -> anyhow::Result<Gif> {
        let pattern = self.path_for(cartridge, "gif")?;
        let (sender, pictures) = sync_channel(BACKLOG);
        self.jobs.start(move || {
            let write = || {
                let path = create_numbered(&pattern, &[])?;
                let mut animation = Animation::new(BufWriter::new(File::create(&path)?))?;
                pictures.into_iter().take(MOST_FRAMES).try_for_each(|picture| animation.add(picture))?;
                animation.finish().map(|()| saved(&path))
            };
            write().with_context(|| cant_write(&pattern))
        });
        Ok(Box::new(move |picture| sender.send(picture).is_ok()))
    }

    fn path_for(&self, cartridge: &str, extension: &str) -> anyhow::Result<PathBuf> {
        let data = self.data_folder.as_ref().context("there is no home folder to save in: use --data-dir")?;
        Ok(data.join("pictures").join(cartridge).with_extension(extension))
    }
}

fn saved(path: &Path) -> String {
    format!("Saved {}", path.display())
}

fn cant_write(path: &Path) -> String {
    format!("can't write {}", path.display())
}
