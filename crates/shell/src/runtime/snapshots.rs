//! Each cartridge's snapshots, and the way back from loading one.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use coverdisk_abi::header::Header;
use coverdisk_console::Snapshot;

use super::Runtime;
use crate::{
    Notice,
    command::{Action, Command},
    opened::Opened,
    slots::{SLOTS, Saved, Slot},
};

impl Runtime {
    pub(crate) fn save_snapshot(&mut self, slot: usize) -> String {
        if self.console.is_demo() {
            return "A demo can't be saved".into();
        }
        if let Err(reason) = self.console.check_no_friend() {
            return reason.into();
        }
        // A browser starts with only the games' headers, and a snapshot of one would take the place of a real one.
        if self.console.machine().rom().image().len() == size_of::<Header>() {
            return "The game has yet to arrive".into();
        }
        let (name, file) = (self.snapshot_name(slot), self.console.dated_snapshot_file());
        self.console.storage().write(&name, file);
        "Snapshot saved".into()
    }

    pub(crate) fn load_snapshot(&mut self, slot: usize) -> anyhow::Result<String> {
        let Some((snapshot, _)) = self.read_snapshot(slot)? else {
            let (title, key) = (self.console.machine().rom().title(), self.key_for(Action::SaveSnapshot));
            return Ok(format!("{title} has no snapshot yet: {key} saves one"));
        };
        Opened::Snapshot(snapshot.into()).start(&mut self.console)?;
        Ok("Snapshot loaded".into())
    }

    pub(crate) fn delete_snapshot(&mut self, slot: usize) -> anyhow::Result<String> {
        let name = self.snapshot_name(slot);
        self.console.storage().remove(&name).context("It can't be deleted")?;
        Ok("Snapshot deleted".into())
    }

    pub(crate) fn slots(&mut self) -> Vec<Slot> {
        (0..SLOTS).map(|slot| self.slot(slot)).collect()
    }

    pub(crate) fn slot(&mut self, slot: usize) -> Slot {
        match self.read_snapshot(slot) {
            Ok(None) => Slot::Empty,
            Ok(Some((snapshot, date))) => {
                let offset = date.and_then(|date| self.peripherals.utc_offset(date));
                Slot::Full(Arc::new(Saved::new(snapshot.picture(), date, offset)))
            }
            Err(error) => Slot::Unreadable(format!("This can't be loaded: {}", error.root_cause())),
        }
    }

    fn read_snapshot(&mut self, slot: usize) -> anyhow::Result<Option<(Snapshot, Option<Duration>)>> {
        let name = self.snapshot_name(slot);
        let storage = self.console.storage();
        let place = storage.locate(&name).display().to_string();
        let file =
            storage.read(&name, Snapshot::MAX_FILE_BYTES).with_context(|| format!("can't read {place}"))?;
        file.map(|file| Snapshot::from_dated_file(&file).context(place)).transpose()
    }

    /// What a notice should call the key for an action.
    pub(super) fn key_for(&self, action: Action) -> String {
        let key = self.settings.keys.control_for(Command::Act(action));
        key.map_or_else(|| "The card of keys".into(), |key| key.to_string())
    }

    pub(super) fn undo_load(&mut self) -> String {
        let Some(displacement) = self.console.bring_back() else {
            return "There is no load or rewind to undo".into();
        };
        let key = self.key_for(Action::UndoLoad);
        match displacement.age().map(in_words) {
            Some(age) => format!("Back to the game and scores of {age} ago. {key} goes further"),
            None => format!("Back to the earlier game and scores. {key} goes further"),
        }
    }

    /// Says which key goes back, whenever a game or a score has been displaced.
    pub(super) fn tell_the_way_back(&mut self) {
        let count = self.console.displacements();
        if std::mem::replace(&mut self.displacements_told, count) != count {
            let key = self.key_for(Action::UndoLoad);
            match self.notices.last_mut() {
                Some(Notice::News(news)) => *news += &format!(". {key} goes back"),
                _ => self.tell(Notice::News(format!("{key} brings back the game and scores that you left"))),
            }
        }
    }

    fn snapshot_name(&self, slot: usize) -> String {
        let number = if slot == 0 { String::new() } else { format!(".{}", slot + 1) };
        format!("snapshots/{}{number}.snapshot", self.console.cartridge_name())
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
