//! The modem, as a cartridge's syscalls reach it. Commands wait until the frame ends, and only then does the report
//! change, so a recording need hold only each frame's report.

mod plugged;

use coverdisk_abi::modem::field;

pub use self::plugged::Modem;
use crate::storage::Storage;

/// The most commands that a cartridge can give in one frame. Later ones are dropped.
const MAX_COMMANDS: usize = 16;

#[derive(Default)]
pub struct ModemPort {
    modem: Option<Box<dyn Modem>>,
    commands: Vec<String>,
    report: String,
    stamp: u32,
    /// The stamp of the report that the cartridge last had.
    stamp_read: u32,
    /// Whether the machine came from a snapshot, whose memory may hold an address that the person never typed.
    is_restored: bool,
}

impl ModemPort {
    pub fn plug_in(&mut self, modem: Box<dyn Modem>) {
        self.modem = Some(modem);
    }

    /// Takes a recording's report. That unplugs the modem, so a replay never dials.
    pub fn replay(&mut self, report: String) {
        self.modem = None;
        self.set_report(report);
    }

    /// Notes a start, with the cartridge's name if it may use the modem.
    pub fn admit(&mut self, cartridge: Option<&str>) {
        (self.is_restored, self.stamp_read) = (false, 0);
        self.queue(format!("cartridge {}", cartridge.unwrap_or_default()));
    }

    pub fn note_snapshot(&mut self) {
        self.is_restored = true;
        self.commands.clear();
        self.queue("cartridge".into());
    }

    /// Queues a command of the host's own.
    pub fn queue(&mut self, command: String) {
        self.commands.push(command);
    }

    /// Queues a cartridge's command, or says why not.
    pub fn take_command(&mut self, command: &str) -> Result<(), &'static str> {
        match command.split(' ').next() {
            Some("cartridge" | "join" | "quiet") => Err("a cartridge gave the modem a command of the host's"),
            Some("server" | "host") if self.is_restored && self.modem.is_some() => {
                Err("a snapshot can't name a server. Start the game from the disk menu first")
            }
            _ => {
                self.commands.extend((self.commands.len() < MAX_COMMANDS).then(|| command.into()));
                Ok(())
            }
        }
    }

    /// The stamp and the report, unless the cartridge has those, or they don't yet allow for all that it has asked.
    pub fn read(&mut self, stamp: u32) -> Option<Vec<u8>> {
        self.stamp_read = stamp;
        let is_news = stamp != self.stamp && self.commands.is_empty();
        is_news.then(|| [&self.stamp.to_le_bytes(), self.report.as_bytes()].concat())
    }

    /// Lets the modem work. Gives the record of a game that has just ended.
    pub fn serve(&mut self, storage: &mut dyn Storage) -> Option<String> {
        let commands = std::mem::take(&mut self.commands);
        let modem = self.modem.as_mut()?;
        commands.iter().for_each(|command| modem.command(command, storage));
        let (report, record) = (modem.poll(storage), modem.take_record());
        report.into_iter().for_each(|report| self.set_report(report));
        record
    }

    fn set_report(&mut self, report: String) {
        (self.stamp, self.report) = (crc32fast::hash(report.as_bytes()), report);
    }

    pub fn report(&self) -> &str {
        &self.report
    }

    /// A line of the report. A recording's counts for nothing here: it is only for the cartridge.
    pub fn field(&self, name: &str) -> Option<&str> {
        field(&self.report, name).filter(|_| self.is_plugged_in())
    }

    pub fn is_plugged_in(&self) -> bool {
        self.modem.is_some()
    }

    pub fn has_commands(&self) -> bool {
        self.is_plugged_in() && !self.commands.is_empty()
    }

    /// Whether the cartridge has yet to read what has happened in a call.
    pub fn has_news(&self) -> bool {
        self.field("line").is_some() && self.stamp_read != self.stamp
    }

    /// Waits until something comes down the line, for a frame's time at most.
    pub fn wait(&mut self) {
        self.modem.iter_mut().for_each(|modem| modem.wait());
    }
}
