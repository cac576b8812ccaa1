//! What syscalls reach.

use std::collections::VecDeque;

use coverdisk_abi::{header::Header, library::Action, syscall::option};
use coverdisk_coach::desk::Desk;
use coverdisk_machine::{Answer, CoachReply, FiledGame, LibraryReply, LibraryRequest, Query, Rom, Services};

use crate::{
    ClipboardCommand, Disk, Options, coaching::Coaching, library::Library, modem::ModemPort,
    recorder::Recorder, saves::Saves, search::Answers,
};

pub struct Host {
    pub disk: Disk,
    pub options: Options,
    /// What the cartridge that is in can read of them, which a snapshot brings with it.
    pub cartridge_options: Vec<(String, String)>,
    /// The option that is on for this front end, if it has one.
    pub front_end: Option<&'static str>,
    pub recorder: Option<Recorder>,
    pub answers: Answers,
    pub coaching: Coaching,
    pub modem: ModemPort,
    pub saves: Saves,
    pub library: Library,
    /// The library's next replies, from a recording. They take its place, so that a replay deletes nothing.
    pub recorded_replies: VecDeque<LibraryReply>,
    /// For the one frame after `Console::revisit`.
    pub is_revisiting: bool,
}

impl Host {
    pub fn new(disk: Disk, options: Options, answers: Answers, saves: Saves) -> Self {
        let (cartridge_options, coaching, library, recorded_replies) = Default::default();
        Host {
            disk,
            options,
            cartridge_options,
            front_end: None,
            is_revisiting: false,
            recorder: None,
            answers,
            coaching,
            modem: ModemPort::default(),
            saves,
            library,
            recorded_replies,
        }
    }

    /// Notes the cartridge that has gone in. A name proves nothing, as a snapshot can give any.
    pub fn admit(&mut self, name: &str, rom: &Rom) {
        self.library.admit(name, self.disk.find(name).is_some_and(|own| own.rom.image() == rom.image()));
        self.recorded_replies.clear();
    }

    /// Stops the engines and the coach.
    pub fn end_all_work(&mut self) {
        self.answers.end_every_search();
        self.coaching.end_all(self.answers.searcher.as_mut());
    }

    /// Whether what the cartridge does is to be kept.
    pub fn leaves_a_trace(&self) -> bool {
        !self.is_demo() && !self.is_revisiting
    }

    /// A cartridge from a file gets none of the person's connections.
    pub fn may_use_modem(&self) -> bool {
        self.library.is_trusted() && !self.is_demo()
    }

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
        if self.leaves_a_trace() {
            self.saves.file_record(line);
        }
    }

    fn file_game(&mut self, game: &FiledGame) {
        if self.leaves_a_trace() {
            self.saves.file_game(game);
        }
    }

    fn use_library(&mut self, request: &LibraryRequest) -> LibraryReply {
        if self.is_revisiting && request.action != Action::List {
            return Err("Please try that again.".into());
        }
        let recorded = self.recorded_replies.pop_front();
        let reply = recorded.unwrap_or_else(|| self.library.serve(request, self.saves.storage.as_mut()));
        if let Some(recorder) = &mut self.recorder {
            recorder.library_reply(&reply);
        }
        reply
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

    fn ask_coach(&mut self, ticket: u32, question: &str, capacity: usize) -> CoachReply {
        if self.is_revisiting {
            return CoachReply::default();
        }
        let may_see_progress = self.library.is_trusted() && !self.is_demo();
        let desk = may_see_progress.then_some(&mut self.saves as &mut dyn Desk);
        let reply = self.coaching.ask((ticket, question), capacity, desk, self.answers.searcher.as_mut());
        if let Some(recorder) = &mut self.recorder {
            recorder.coach_reply(&reply);
        }
        reply
    }

    fn end_coach(&mut self, ticket: u32) {
        self.coaching.end(ticket, self.answers.searcher.as_mut());
    }

    fn command_modem(&mut self, command: &str) {
        match command {
            _ if !self.may_use_modem() => {}
            "copy" => self.library.clipboard = Some(ClipboardCommand::CopyLink),
            _ => self.modem.take_command(command).unwrap_or_else(|reason| self.saves.tell(reason.into())),
        }
    }

    fn read_modem(&mut self, stamp: u32) -> Option<Vec<u8>> {
        self.may_use_modem().then(|| self.modem.read(stamp))?
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.end_all_work();
    }
}
