//! Snapshots, rewinding and restarts, by the host's own keys, destroy nothing.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use coverdisk_abi::{keys::Keys, map::STORE, search::Purpose};
use coverdisk_console::{
    Clock, Console, InlineSearcher, Options, Platform, Searcher, Snapshot, storage::Folder,
};
use coverdisk_display::Size;
use coverdisk_machine::{Answer, Query, Question};
use coverdisk_rules::Setup;
use coverdisk_shell::{
    Peripherals, Runtime, Shell,
    settings::Settings,
    typing::{Modifiers, Press},
};
use tempfile::TempDir;

use crate::player::in_project;

struct NoPeripherals;

impl Peripherals for NoPeripherals {}

/// Answers every question with a move of level 1, since what is tested here doesn't depend on the moves.
#[derive(Default)]
struct QuickSearcher(InlineSearcher);

impl Searcher for QuickSearcher {
    fn search(&mut self, handle: u32, query: &Query) -> Result<Answer, String> {
        let question = Question { purpose: Purpose::Play, level: 1, ..query.question.clone() };
        self.0.search(handle, &question.into())
    }

    fn end_search(&mut self, handle: u32) {
        self.0.end_search(handle);
    }

    fn start_frame(&mut self) {
        self.0.start_frame();
    }
}

/// Everything happens in one second, which is the hardest case for files that are named by the time.
struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> Duration {
        Duration::from_secs(1_000_000_000)
    }
}

/// Someone at the window, whose files outlast a restart.
pub struct Person {
    pub shell: Shell,
    pub data: TempDir,
    cartridge: &'static str,
}

impl Person {
    pub fn at(cartridge: &'static str) -> Person {
        let data = TempDir::new().unwrap();
        Person { shell: switch_on(cartridge, data.path(), false), data, cartridge }
    }

    pub fn restart(&mut self) {
        self.shell.runtime.finish();
        self.shell = switch_on(self.cartridge, self.data.path(), false);
    }

    pub fn console(&mut self) -> &mut Console {
        &mut self.shell.runtime.console
    }

    pub fn frame(&mut self) {
        self.shell.runtime.advance(self.shell.runtime.next_frame());
    }

    pub fn settle(&mut self) {
        let is_idle = |_| {
            self.frame();
            self.console().is_idle()
        };
        assert!((0..10_000).any(is_idle), "it never waits");
    }

    /// Holds a key such as `F6` or `Shift+F9` for some frames.
    pub fn hold(&mut self, name: &str, frames: u32) {
        let key = name.trim_start_matches("Shift+");
        let modifiers = Modifiers { shift: key != name, ..Modifiers::default() };
        self.shell.key_down(&Press { code: key.into(), key: key.into(), modifiers });
        (0..frames).for_each(|_| self.frame());
        self.shell.key_up(key);
    }

    fn press(&mut self, names: &str) {
        for name in names.split(' ') {
            self.hold(name, 0);
            self.settle();
        }
    }

    fn open(&mut self, line: &str) {
        assert!(self.console().open_record(line.into()));
        self.settle();
    }

    fn moves(&mut self) -> String {
        self.console().machine().moves().into()
    }

    fn notice(&mut self) -> String {
        self.shell.runtime.notices().pop().map_or_else(String::new, |notice| notice.text().into())
    }

    /// The contents of the files in a folder of the data folder whose names have `part` in them.
    pub fn files(&mut self, folder: &str, part: &str) -> Vec<String> {
        self.console().flush();
        let paths = fs::read_dir(self.data.path().join(folder)).into_iter().flatten();
        let paths = paths.map(|entry| entry.unwrap().path());
        let wanted = paths.filter(|path| path.file_name().unwrap().to_string_lossy().contains(part));
        wanted.map(|path| String::from_utf8_lossy(&fs::read(path).unwrap()).into()).collect()
    }

    fn score(&mut self) -> u32 {
        score_in(&String::from_utf8_lossy(self.console().machine().peek(STORE.start, STORE.size).unwrap()))
    }

    /// Wins a game of FourInaRow, and gets two moves into another.
    fn win_and_play_on(&mut self) -> String {
        self.open("game=fourinarow 121212");
        self.press("1");
        self.console().tap(Keys::named("amiga+n").unwrap());
        self.settle();
        self.press("7");
        assert!(self.score() > 0 && self.moves().len() == 2);
        self.moves()
    }
}

fn switch_on(cartridge: &str, data: &Path, demo: bool) -> Shell {
    let (disk, level) = (coverdisk::disk(), Some("1".into()));
    let options = Options { level, pace: false, demo, ..Options::default() };
    let (storage, searcher) = (Folder::new(data.into()), QuickSearcher::default());
    let platform = Platform::new(Box::new(storage), Box::new(searcher), Box::new(StoppedClock));
    let console =
        Console::with_platform(platform, disk.clone(), disk.find(cartridge).unwrap().clone(), options);
    let runtime =
        Runtime::new(console, Box::new(NoPeripherals), Settings::default(), Setup::default(), Instant::now());
    Shell::new(runtime, Size { width: 640, height: 480 })
}

/// All the results in a saved game, with those that a reset can give back.
pub fn score_in(saved: &str) -> u32 {
    let results = |line: &str| {
        let skipped = match line.split_once(' ')?.0 {
            "wins" | "cleared" => 1,
            "tally" => 2,
            _ => return None,
        };
        Some(line.split(' ').skip(skipped).map(|number| number.parse::<u32>().unwrap()).sum::<u32>())
    };
    saved.lines().filter_map(results).sum()
}

#[test]
fn loading_twice_files_the_game_and_shift_f9_brings_it_back_with_the_scores_after_a_restart() {
    let mut person = Person::at("fourinarow");
    person.press("4 F5");
    let early = person.moves();
    let (late, score) = (person.win_and_play_on(), person.score());
    person.press("F9");
    assert_eq!(person.notice(), "Snapshot loaded. Shift+F9 goes back");
    person.press("F9 F9");
    assert_eq!((person.moves(), person.score()), (early.clone(), 0));
    let is_late = |record: &&String| record.trim_end().ends_with(&format!(" {late}"));
    assert_eq!(person.files("records", "fourinarow").iter().filter(is_late).count(), 1);

    person.restart();
    person.press("Shift+F9");
    assert_eq!((person.moves(), person.score()), (late, score));
    person.press("Shift+F9");
    assert_eq!(person.moves(), early);
}

#[test]
fn shift_f9_reaches_back_past_any_number_of_loads() {
    let mut person = Person::at("fourinarow");
    person.press("4 F5");
    let (late, score) = (person.win_and_play_on(), person.score());
    person.press("F9 1 F9 2 F9 Shift+F9 Shift+F9");
    assert_eq!(person.score(), 0);
    person.press("Shift+F9");
    assert_eq!((person.moves(), person.score()), (late, score));
}

#[test]
fn rewinding_stops_at_the_start_of_the_cartridge() {
    let mut person = Person::at("fourinarow");
    person.win_and_play_on();
    let score = person.score();
    person.press("F10");
    person.hold("F6", 2000);
    person.settle();
    assert_eq!(person.console().cartridge_name(), "menu");
    person.restart();
    person.settle();
    assert_eq!(person.score(), score);
}

#[test]
fn a_score_that_rewinding_takes_back_comes_back_by_the_key_that_is_named() {
    let mut person = Person::at("fourinarow");
    (0..20).for_each(|_| person.frame());
    let (late, score) = (person.win_and_play_on(), person.score());
    person.hold("F6", 2000);
    person.settle();
    assert_eq!(person.score(), 0);
    assert_eq!(person.notice(), "Shift+F9 brings back the game and scores that you left");
    person.press("Shift+F9");
    assert_eq!((person.moves(), person.score()), (late, score));
}

#[test]
fn f5_in_a_demo_leaves_the_persons_snapshot() {
    let mut person = Person::at("fourinarow");
    person.press("4 F5");
    let saved = person.files("snapshots", "fourinarow");
    person.shell = switch_on("fourinarow", person.data.path(), true);
    person.hold("F5", 10);
    assert_eq!(person.notice(), "A demo can't be saved");
    assert!(saved.len() == 1 && person.files("snapshots", "fourinarow") == saved);
}

#[test]
fn release_1s_snapshot_carries_its_game_on_into_todays_cartridge() {
    let mut person = Person::at("hex");
    let file = fs::read(in_project("tests/fixtures/version-1/hex.snapshot")).unwrap();
    person.console().restore(Snapshot::from_bytes(&file).unwrap());
    person.settle();
    let moves = person.moves();
    person.restart();
    person.settle();
    assert!(moves.starts_with("f6 ") && person.moves() == moves, "{moves}");
    assert_eq!(person.files("stores", "guest"), [""; 0]);
}
