//! The files of a run. Round 0 has only the weights that it starts from.

use std::{
    fs::{self, OpenOptions},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use coverdisk_engines::hex::learn::{Game, resnet::ResNet};

pub struct Folder(pub PathBuf);

impl Folder {
    /// The network after `round`. It is written last, so it marks the round as done.
    pub fn weights(&self, round: u16) -> PathBuf {
        self.0.join(format!("weights-{round}.bin"))
    }

    /// The learner after `round`.
    pub fn state(&self, round: u16) -> PathBuf {
        self.0.join(format!("state-{round}.safetensors"))
    }

    fn games_file(&self, round: u16) -> PathBuf {
        self.0.join(format!("games-{round}.txt"))
    }

    /// The games of `round` so far. Half a line, as a killed run may leave, is cut off.
    pub fn games(&self, round: u16) -> anyhow::Result<Vec<Game>> {
        let path = self.games_file(round);
        if !path.exists() {
            return Ok(Vec::new());
        }
        let text = fs::read_to_string(&path).with_context(|| format!("can't read {}", path.display()))?;
        let whole_lines = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        if whole_lines.len() < text.len() {
            save(&path, whole_lines.as_bytes())?;
        }
        let read = |(line, number): (&str, u32)| {
            line.parse().with_context(|| format!("{}, line {number}", path.display()))
        };
        whole_lines.lines().zip(1..).map(read).collect()
    }

    pub fn add_game(&self, round: u16, game: &Game) -> anyhow::Result<()> {
        let path = self.games_file(round);
        let file = OpenOptions::new().create(true).append(true).open(&path);
        file.and_then(|mut file| file.write_all(format!("{game}\n").as_bytes()))
            .with_context(|| format!("can't write {}", path.display()))
    }
}

pub fn load_resnet(path: &Path) -> anyhow::Result<ResNet> {
    let bytes = fs::read(path).with_context(|| format!("can't read {}", path.display()))?;
    ResNet::from_bytes(&bytes).with_context(|| format!("{} is damaged or of another version", path.display()))
}

/// Writes a file, and its folder if need be, so that a stopped run leaves either the old one or the new.
pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let partial = path.with_extension("partial");
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(&partial, bytes)).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("can't write {}", path.display()))
}
