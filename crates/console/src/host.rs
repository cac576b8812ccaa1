//! What syscalls reach.

use coverdisk_abi::{header::Header, syscall::option};
use coverdisk_machine::{Answer, Query, Services};

use crate::{Disk, Options, recorder::Recorder, saves::Saves, search::Answers};

pub struct Host {
    pub disk: Disk,
    pub options: Options,
    /// What the cartridge that is in can read of them, which a snapshot brings with it.
    pub cartridge_options: Vec<(String, String)>,
    pub recorder: Option<Recorder>,
    pub answers: Answers,
    pub saves: Saves,
}

impl Host {
    /// A demo leaves no trace.
    pub fn is_demo(&self) -> bool {
        self.cartridge_options.iter().any(|(name, value)| name == option::DEMO && value == "on")
    }
}

impl Services for Host {
    fn option(&self, name: &str) -> Option<String> {
        self.cartridge_options.iter().find(|(known, _)| known == name).map(|(_, value)| value.clone())
    }

    fn cartridge(&self, index: usize) -> Option<Header> {
        self.disk.games.get(index).map(|cartridge| *cartridge.rom.header())
    }

    fn file_record(&mut self, line: &str) {
        if !self.is_demo() {
            self.saves.file_record(line);
        }
    }

    fn poll_search(&mut self, handle: u32, query: &Query) -> Result<Answer, String> {
        let answer = self.answers.search(handle, query)?;
        if let Some(recorder) = &mut self.recorder {
            recorder.reply(handle, &answer);
        }
        Ok(answer)
    }

    fn end_search(&mut self, handle: u32) {
        self.answers.end_search(handle);
        if let Some(recorder) = &mut self.recorder {
            recorder.end_search(handle);
        }
    }
}
