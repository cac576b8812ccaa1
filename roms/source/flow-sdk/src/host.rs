//! The flow's host, as syscalls and registers.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::time::Duration;

use coverdisk_flow::{CoachQuestion, Host, Question, Search};
use coverdisk_sdk::{
    clock, coach, host,
    library::{self, Action, Entry, GameId, Page, Source},
    modem,
    search::{self, MoveValue, Progress, Purpose, TraceStep},
    store,
};

pub struct SdkHost;

impl Host for SdkHost {
    fn option(&self, name: &str) -> Option<String> {
        host::read_option(name)
    }

    fn frame(&self) -> u32 {
        clock::frame()
    }

    fn seed(&self) -> u32 {
        clock::seed()
    }

    fn load(&self) -> String {
        store::load()
    }

    fn save(&self, text: &str) {
        store::save(text);
    }

    fn take_record(&self) -> Option<String> {
        host::take_record()
    }

    fn file_game(&self, line: &str, seconds: [u32; 2], levels: [u32; 2]) {
        library::file_game(line, seconds, levels);
    }

    fn list_games(&self, source: Source, first: u32, count: u16) -> Result<(Page, Vec<Entry>), String> {
        library::list(source, first, count)
    }

    fn use_library(
        &self,
        action: Action,
        source: Source,
        game: GameId,
        text: &str,
    ) -> Result<String, String> {
        library::act(action, source, game, text)
    }

    fn show_moves(&self, list: &str) {
        host::show_moves(list);
    }

    fn start_search(&self, question: Question, purpose: Purpose) -> Box<dyn Search> {
        let Question { line, level, switches, seed } = question;
        Box::new(SdkSearch(search::Search::start(line, purpose, level, switches, seed)))
    }

    fn start_timed_search(&self, question: Question, milliseconds: u32) -> Box<dyn Search> {
        let (Question { line, level, switches, seed }, time) =
            (question, Duration::from_millis(milliseconds.into()));
        Box::new(SdkSearch(search::Search::start_timed(
            line,
            Purpose::Play,
            level,
            switches,
            seed,
            Some(time),
        )))
    }

    fn start_open_analysis(&self, question: Question) -> Box<dyn Search> {
        let Question { line, level, switches, seed } = question;
        Box::new(SdkSearch(search::Search::start_timed(line, Purpose::Analyse, level, switches, seed, None)))
    }

    fn ask_coach(&self, question: String) -> Box<dyn CoachQuestion> {
        Box::new(SdkQuestion(coach::Question::new(question)))
    }

    fn command_modem(&self, command: &str) {
        modem::command(command);
    }

    fn read_modem(&self, stamp: &mut u32) -> Option<String> {
        modem::read(stamp)
    }

    fn quit(&self) {
        host::quit();
    }
}

struct SdkSearch(search::Search);

impl Search for SdkSearch {
    fn poll(&self) -> Progress {
        self.0.poll()
    }

    fn move_values(&self) -> Vec<MoveValue> {
        self.0.move_values()
    }

    fn trace(&self, index: u32) -> Option<TraceStep> {
        self.0.trace(index)
    }
}

struct SdkQuestion(coach::Question);

impl CoachQuestion for SdkQuestion {
    fn poll(&self, answer: &mut Vec<u8>) -> coach::Status {
        self.0.poll(answer)
    }
}
