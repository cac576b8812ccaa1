//! Exporting all that is kept, and importing it.

use anyhow::{Context, anyhow};
use coverdisk_console::Backup;

use super::Runtime;
use crate::settings::Settings;

impl Runtime {
    /// The file of the stores, records, snapshots and settings.
    pub fn backup(&mut self) -> anyhow::Result<Vec<u8>> {
        Ok(Backup::gather(self.console.storage(), self.settings.to_string())?.to_bytes())
    }

    pub(super) fn import(&mut self, file: &[u8]) -> anyhow::Result<()> {
        let backup = Backup::from_bytes(file)?;
        let theirs = Settings::parse(backup.settings().as_bytes()).map_err(|cause| anyhow!(cause));
        let theirs = theirs.context("its settings")?;
        self.console.import(&backup, &self.settings.to_string());
        self.choose(|settings| settings.import(theirs));
        Ok(())
    }
}
