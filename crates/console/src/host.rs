//! What syscalls reach.

use coverdisk_abi::header::Header;
use coverdisk_machine::{Answer, Question, Services};

use crate::{Disk, Options, storage::Storage, thinker::Thinker};

pub struct Host {
    pub disk: Disk,
    pub options: Options,
    pub thinker: Thinker,
    pub storage: Storage,
}

impl Services for Host {
    fn option(&self, name: &str) -> Option<String> {
        self.options.read(name)
    }

    fn cartridge(&self, index: usize) -> Option<Header> {
        self.disk.games.get(index).map(|cartridge| *cartridge.rom.header())
    }

    fn file_record(&mut self, line: &str) {
        if !self.options.demo {
            self.storage.file_record(line);
        }
    }

    fn search(&mut self, handle: u32, question: &Question) -> Result<Answer, String> {
        self.thinker.search(handle, question)
    }

    fn end_search(&mut self, handle: u32) {
        self.thinker.end_search(handle);
    }
}
