//! `--watch`: noticing that a cartridge's file has been built again.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(200);

/// A file's time and length, if it is there.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watch {
    path: PathBuf,
    loaded: Stamp,
    seen: Stamp,
    next_look: Instant,
}

impl Watch {
    pub fn new(path: &Path) -> Self {
        let stamp = stamp(path);
        Watch { path: path.into(), loaded: stamp, seen: stamp, next_look: Instant::now() }
    }

    /// The file, when it has changed and then been left alone, so that half a build is never loaded.
    pub fn rebuilt(&mut self, now: Instant) -> Option<PathBuf> {
        if now < self.next_look {
            return None;
        }
        self.next_look = now + BETWEEN_LOOKS;
        let before = std::mem::replace(&mut self.seen, stamp(&self.path));
        (self.seen.is_some() && self.seen == before && self.seen != self.loaded).then(|| {
            self.loaded = self.seen;
            self.path.clone()
        })
    }
}

fn stamp(path: &Path) -> Stamp {
    let data = path.metadata().ok()?;
    Some((data.modified().ok()?, data.len()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_build_is_loaded_once_when_it_is_finished() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.rom");
        fs::write(&path, "old").unwrap();
        let mut watch = Watch::new(&path);
        let mut look = || watch.rebuilt(watch.next_look).is_some();
        assert!(!look());
        fs::remove_file(&path).unwrap();
        assert!(!look() && !look(), "the linker has removed it");
        fs::write(&path, "half").unwrap();
        assert!(!look());
        fs::write(&path, "half and half").unwrap();
        assert_eq!([look(), look(), look()], [false, true, false]);
    }
}
