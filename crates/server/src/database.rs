//! The rooms, in SQLite: a row of JSON for each.

use std::{fs, path::Path, time::Duration};

use anyhow::{Context, bail, ensure};
use coverdisk_friend::RoomId;
use rusqlite::{Connection, ErrorCode, OptionalExtension};

use crate::room::StoredRoom;

pub const FILE_NAME: &str = "games.sqlite";
/// Of the table, and of the JSON in it.
const VERSION: i64 = 1;
const APPLICATION_ID: i64 = i32::from_be_bytes(*b"CVDK") as i64;

pub struct Database(Connection);

impl Database {
    /// A file that is not ours, or is from a later release, is refused and left as it is.
    pub fn open(folder: &Path) -> anyhow::Result<Database> {
        let path = folder.join(FILE_NAME);
        fs::create_dir_all(folder).with_context(|| format!("can't make {}", folder.display()))?;
        let opened = Connection::open(&path).map_err(Into::into).and_then(Database::prepare);
        opened.map_err(name_the_other_server).with_context(|| format!("can't open {}", path.display()))
    }

    #[cfg(any(test, feature = "fuzzing"))]
    pub fn in_memory() -> anyhow::Result<Database> {
        Database::prepare(Connection::open_in_memory()?)
    }

    fn prepare(connection: Connection) -> anyhow::Result<Database> {
        // Long enough for a killed server to let go.
        connection.busy_timeout(Duration::from_secs(1))?;
        // The referee keeps rooms in memory, so no second server may change them.
        connection.pragma_update(None, "locking_mode", "exclusive")?;
        let number = |pragma| connection.pragma_query_value(None, pragma, |row| row.get::<_, i64>(0));
        let is_new = number("schema_version")? == 0;
        if !is_new {
            ensure!(number("application_id")? == APPLICATION_ID, "it is not a Coverdisk server's database");
            match number("user_version")? {
                VERSION => {}
                other => {
                    bail!("it is version {other}, and this Coverdisk knows version {VERSION}: update it")
                }
            }
        }
        if is_new {
            connection.execute_batch(&format!(
                "BEGIN;
                 CREATE TABLE rooms (id TEXT PRIMARY KEY, changed_ms INTEGER NOT NULL, room TEXT NOT NULL) STRICT;
                 PRAGMA application_id = {APPLICATION_ID};
                 PRAGMA user_version = {VERSION};
                 COMMIT;"
            ))?;
        }
        connection.pragma_update(None, "journal_mode", "wal")?;
        // A commit waits for the disk, so that an acknowledged move outlasts a power cut.
        connection.pragma_update(None, "synchronous", "full")?;
        connection.execute_batch("BEGIN EXCLUSIVE; COMMIT;")?;
        Ok(Database(connection))
    }

    pub fn load(&self, id: &RoomId) -> anyhow::Result<Option<StoredRoom>> {
        let mut query = self.0.prepare_cached("SELECT room FROM rooms WHERE id = ?1")?;
        let text: Option<String> = query.query_row([id.as_str()], |row| row.get(0)).optional()?;
        Ok(text.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// Stores all of them or none, with one wait for the disk.
    pub fn store<'a>(
        &mut self,
        rooms: impl Iterator<Item = (&'a RoomId, &'a StoredRoom)>,
        now_ms: u64,
    ) -> anyhow::Result<()> {
        let transaction = self.0.transaction()?;
        for (id, room) in rooms {
            transaction
                .prepare_cached(
                    "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET changed_ms = ?2, room = ?3",
                )?
                .execute((id.as_str(), now_ms.cast_signed(), serde_json::to_string(room)?))?;
        }
        Ok(transaction.commit()?)
    }

    /// Deletes the rooms that were last changed before this, and counts the rest.
    pub fn expire(&self, before_ms: u64) -> anyhow::Result<u64> {
        self.0.execute("DELETE FROM rooms WHERE changed_ms < ?1", [before_ms.cast_signed()])?;
        Ok(self.0.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, i64>(0))?.cast_unsigned())
    }

    /// Acts as a disk that takes nothing more, or does again.
    #[cfg(test)]
    pub fn refuse_writes(&self, refuses: bool) {
        self.0.pragma_update(None, "query_only", refuses).unwrap();
    }
}

fn name_the_other_server(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::DatabaseBusy) => anyhow::anyhow!("another server is using it"),
        _ => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(folder: &Path) -> String {
        format!("{:#}", Database::open(folder).err().unwrap())
    }

    #[test]
    fn a_database_that_is_not_for_this_server_is_explained_and_left_alone() {
        for (change, cause) in [
            ("PRAGMA user_version = 2", "it is version 2, and this Coverdisk knows version 1: update it"),
            ("PRAGMA application_id = 7", "it is not a Coverdisk server's database"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(FILE_NAME);
            Database::open(folder.path()).unwrap().0.execute_batch(change).unwrap();
            let before = fs::read(&path).unwrap();
            assert!(refusal(folder.path()).ends_with(cause));
            assert!(fs::read(&path).unwrap() == before);
        }
    }

    #[test]
    fn only_one_server_has_a_database() {
        let folder = tempfile::tempdir().unwrap();
        let _first = Database::open(folder.path()).unwrap();
        assert!(refusal(folder.path()).ends_with("another server is using it"));
    }
}
