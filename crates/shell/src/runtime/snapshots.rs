//! Each cartridge's snapshot, and the way back from loading it.

use std::time::Duration;

use anyhow::Context;
use coverdisk_console::Snapshot;

use super::Runtime;
use crate::{Notice, opened::Opened};

impl Runtime {
    pub(super) fn save_snapshot(&mut self) -> String {
        if self.console.is_demo() {
            return "A demo can't be saved".into();
        }
        let (name, file) = (self.snapshot_name(), self.console.snapshot().to_bytes());
        self.console.storage().write(&name, file);
        "Snapshot saved".into()
    }

    pub(super) fn load_snapshot(&mut self) -> anyhow::Result<String> {
        let name = self.snapshot_name();
        let storage = self.console.storage();
        let place = storage.locate(&name).display().to_string();
        let file = storage.read(&name, Snapshot::MAX_FILE_BYTES);
        let Some(file) = file.with_context(|| format!("can't read {place}"))? else {
            return Ok(format!("{} has no snapshot yet: F5 saves one", self.console.machine().rom().title()));
        };
        Opened::Snapshot(Snapshot::from_bytes(&file).context(place)?.into()).start(&mut self.console)?;
        Ok("Snapshot loaded".into())
    }

    pub(super) fn undo_load(&mut self) -> String {
        let Some(displacement) = self.console.bring_back() else {
            return "There is no load or rewind to undo".into();
        };
        match displacement.age().map(in_words) {
            Some(age) => format!("Back to the game and scores of {age} ago. Shift+F9 goes further"),
            None => "Back to the earlier game and scores. Shift+F9 goes further".into(),
        }
    }

    /// Says which key goes back, whenever a game or a score has been displaced.
    pub(super) fn tell_the_way_back(&mut self) {
        let count = self.console.displacements();
        if std::mem::replace(&mut self.displacements_told, count) != count {
            match self.notices.last_mut() {
                Some(Notice::News(news)) => *news += ". Shift+F9 goes back",
                _ => self.tell(Notice::News("Shift+F9 brings back the game and scores that you left".into())),
            }
        }
    }

    fn snapshot_name(&self) -> String {
        format!("snapshots/{}.snapshot", self.console.cartridge_name())
    }
}

fn in_words(age: Duration) -> String {
    let units = [(24 * 3600, "day"), (3600, "hour"), (60, "minute")];
    match units
        .into_iter()
        .map(|(seconds, unit)| (age.as_secs() / seconds, unit))
        .find(|&(count, _)| count > 0)
    {
        Some((1, unit)) => format!("1 {unit}"),
        Some((count, unit)) => format!("{count} {unit}s"),
        None => "a moment".into(),
    }
}
