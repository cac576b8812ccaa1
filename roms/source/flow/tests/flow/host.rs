//! A host whose engine likes the first legal move, and thinks that every other one loses. Its coach is the real one.

use std::{cell::RefCell, marker::PhantomData, rc::Rc};

use coverdisk_abi::{
    coach::{Stage, Status},
    library::{Action, Entry, GameId, Page, Source},
    search::{MoveValue, NO_MOVE, Progress, Purpose, TraceStep, Value},
};
use coverdisk_coach::{
    desk::ScratchDesk,
    questions::{self, Step},
    work::{KeptEngine, Link, Work},
};
use coverdisk_flow::{CoachQuestion, Host, Question, Search};
use coverdisk_rules::{History, Move, Position, Setup};

use crate::library::TestLibrary;

pub type Notes = Rc<RefCell<HostState>>;

#[derive(Default)]
pub struct HostState {
    pub options: Vec<(&'static str, &'static str)>,
    pub frame: u32,
    pub store: String,
    /// A record that the person has opened.
    pub opened: Option<String>,
    pub filed: Vec<String>,
    /// The seconds and the levels of the game that was filed last.
    pub filed_with: [[u32; 2]; 2],
    pub library: TestLibrary,
    pub moves: String,
    /// Searches that have been started and not dropped.
    pub open_searches: usize,
    /// While this is set, no search finishes.
    pub is_slow: bool,
    /// The time limit of the last search that had one.
    pub milliseconds: Option<u32>,
    /// The level of the last search.
    pub level: u8,
    /// Whether the engine expects to win.
    pub is_confident: bool,
    pub has_quit: bool,
    pub modem_commands: Vec<String>,
    /// The modem's next report.
    pub report: Option<String>,
    pub desk: ScratchDesk,
    /// Every question that the coach has heard.
    pub asked: Vec<String>,
    /// When set, it is the coach's answer to any question that takes work.
    pub answer: Option<Result<String, String>>,
    coach_engine: KeptEngine,
}

pub struct TestHost<P>(Notes, PhantomData<P>);

impl<P> TestHost<P> {
    pub fn new(notes: Notes) -> Self {
        TestHost(notes, PhantomData)
    }
}

impl<P: Position> Host for TestHost<P> {
    fn option(&self, name: &str) -> Option<String> {
        self.0.borrow().options.iter().find(|(known, _)| *known == name).map(|&(_, value)| value.into())
    }

    fn frame(&self) -> u32 {
        self.0.borrow().frame
    }

    fn seed(&self) -> u32 {
        1
    }

    fn load(&self) -> String {
        self.0.borrow().store.clone()
    }

    fn save(&self, text: &str) {
        self.0.borrow_mut().store = text.into();
    }

    fn take_record(&self) -> Option<String> {
        self.0.borrow_mut().opened.take()
    }

    fn file_game(&self, line: &str, seconds: [u32; 2], levels: [u32; 2]) {
        let mut notes = self.0.borrow_mut();
        notes.filed.push(line.into());
        notes.filed_with = [seconds, levels];
        notes.library.games.insert(0, 0);
    }

    fn list_games(&self, _: Source, first: u32, count: u16) -> Result<(Page, Vec<Entry>), String> {
        self.0.borrow_mut().library.list(first as usize, count.into())
    }

    fn use_library(&self, action: Action, _: Source, game: GameId, _: &str) -> Result<String, String> {
        self.0.borrow_mut().library.act(action, game[0])
    }

    fn show_moves(&self, list: &str) {
        self.0.borrow_mut().moves = list.into();
    }

    fn start_search(&self, question: Question, _: Purpose) -> Box<dyn Search> {
        let game = History::<P>::parse(question.line, Setup::default()).unwrap();
        let valued = |(index, mv): (usize, P::Move)| {
            let value = Value { chance: if index == 0 { 900 } else { 100 }, ..Value::default() };
            MoveValue { code: mv.code(), reply: NO_MOVE, value }
        };
        self.0.borrow_mut().open_searches += 1;
        self.0.borrow_mut().level = question.level;
        Box::new(TestSearch(
            self.0.clone(),
            game.position().legal_moves().into_iter().enumerate().map(valued).collect(),
        ))
    }

    fn start_timed_search(&self, question: Question, milliseconds: u32) -> Box<dyn Search> {
        self.0.borrow_mut().milliseconds = Some(milliseconds);
        self.start_search(question, Purpose::Play)
    }

    fn start_open_analysis(&self, question: Question) -> Box<dyn Search> {
        self.start_search(question, Purpose::Analyse)
    }

    fn ask_coach(&self, question: String) -> Box<dyn CoachQuestion> {
        let mut notes = self.0.borrow_mut();
        let step = questions::at_once(&question, &mut notes.desk);
        notes.asked.push(question);
        notes.open_searches += 1;
        Box::new(TestQuestion(self.0.clone(), step))
    }

    fn command_modem(&self, command: &str) {
        self.0.borrow_mut().modem_commands.push(command.into());
    }

    fn read_modem(&self, _: &mut u32) -> Option<String> {
        self.0.borrow_mut().report.take()
    }

    fn quit(&self) {
        self.0.borrow_mut().has_quit = true;
    }
}

struct TestSearch(Notes, Vec<MoveValue>);

impl Search for TestSearch {
    fn poll(&self) -> Progress {
        let line = self.1.iter().take(1).map(|best| best.code).collect();
        let value = Value { chance: if self.0.borrow().is_confident { 950 } else { 0 }, ..Value::default() };
        Progress { finished: (!self.0.borrow().is_slow).into(), line, value, ..Progress::default() }
    }

    fn move_values(&self) -> Vec<MoveValue> {
        self.1.clone()
    }

    fn trace(&self, _: u32) -> Option<TraceStep> {
        None
    }
}

impl Drop for TestSearch {
    fn drop(&mut self) {
        self.0.borrow_mut().open_searches -= 1;
    }
}

struct TestQuestion(Notes, Result<Step, String>);

impl CoachQuestion for TestQuestion {
    fn poll(&self, answer: &mut Vec<u8>) -> Status {
        let mut notes = self.0.borrow_mut();
        let whole = match self.1.clone() {
            Ok(Step::Work(_)) if notes.is_slow => return Status::default(),
            Ok(Step::Work(_)) if let Some(answer) = notes.answer.clone() => answer,
            Ok(Step::Work(question)) => {
                let (link, kept) = (&Link::default(), &mut notes.coach_engine);
                questions::work(&question, &mut Work { threads: 1, is_reproducible: true, link, kept });
                let found = link.found();
                found.end.unwrap().map(|()| found.text)
            }
            Ok(Step::Answer(text)) => Ok(text),
            Err(reason) => Err(reason),
        };
        let stage = if whole.is_ok() { Stage::Answered } else { Stage::Refused };
        *answer = whole.unwrap_or_else(|reason| reason).into();
        Status { stage: stage as u8, percent: 100, is_start: 1, reserved: 0 }
    }
}

impl Drop for TestQuestion {
    fn drop(&mut self) {
        self.0.borrow_mut().open_searches -= 1;
    }
}
