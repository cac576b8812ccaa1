use std::{fs, path::Path, time::Duration};

use coverdisk_coach::progress::{GameResult, PlayedGame};

use super::*;
use crate::{Backup, Clock, storage::Folder};

const FIXTURE: &str = "../../tests/fixtures/progress-1/progress-1.journal";

/// The worst case for telling two copies of the program apart.
struct StoppedClock(u64);

impl Clock for StoppedClock {
    fn now(&self) -> Duration {
        Duration::from_secs(self.0)
    }
}

fn run_in(folder: &Path) -> Saves {
    Saves::new(Box::new(Folder::new(folder.into())), Box::new(StoppedClock(1_800_000_000)))
}

fn game(id: u64, result: GameResult) -> Event {
    Event::Played(PlayedGame { id, level: None, opponent: 800, result, is_fair: true })
}

fn games_in(folder: &Path) -> Vec<u64> {
    let mut ids: Vec<u64> = run_in(folder).progress(Game::Hex).games.iter().map(|game| game.id).collect();
    ids.sort_unstable();
    ids
}

fn files_in(folder: &Path) -> Vec<std::path::PathBuf> {
    fs::read_dir(folder.join(STORES)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_journal_of_version_1_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = run_in(folder.path());
    saves.storage.write("stores/progress-1.journal", fs::read(FIXTURE).unwrap());
    let progress = saves.progress(Game::Four);
    let games: Vec<_> =
        progress.games.iter().map(|it| (it.level, it.opponent, it.result, it.is_fair)).collect();
    let expected = [(Some(5), 1500, GameResult::HeavyLoss, true), (None, 790, GameResult::Win, false)];
    assert_eq!(games, expected);
    assert_eq!((progress.puzzles.get(&9), progress.puzzle_rating.results()), (Some(&true), 1));
    assert!(progress.lessons.contains("rules") && progress.days.contains(&20816));
    assert_eq!(progress.commonest_mistakes(), [("missed-block", 2)]);
    let [mistake] = &progress.queue[..] else { panic!("{:?}", progress.queue) };
    assert_eq!((&*mistake.line, mistake.better.as_deref()), ("game=fourinarow 12121", Some("1")));
    assert!(saves.progress(Game::Hex).games.is_empty() && saves.notices().is_empty());
}

#[test]
fn two_copies_of_the_program_keep_and_see_each_other_s_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [run_in(folder.path()), run_in(folder.path())];
    copies.iter_mut().for_each(|copy| _ = copy.progress(Game::Hex));
    for id in 0..6 {
        copies[id as usize % 2].record_progress(Game::Hex, game(id, GameResult::Win));
    }
    copies.iter_mut().for_each(|copy| copy.storage.flush());
    assert_eq!(games_in(folder.path()), [0, 1, 2, 3, 4, 5]);
    assert_eq!(copies[0].progress(Game::Hex), copies[1].progress(Game::Hex));
}

#[test]
fn a_long_run_fills_several_journals_and_keeps_its_order_when_the_clock_goes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut saves = run_in(folder.path());
    (0..40).for_each(|n| saves.record_progress(Game::Hex, Event::Lesson(format!("{n:2000}"))));
    saves.record_progress(Game::Hex, game(2, GameResult::Loss));
    saves.clock = Box::new(StoppedClock(5));
    saves.record_progress(Game::Hex, game(1, GameResult::Win));
    drop(saves);
    let progress = run_in(folder.path()).progress(Game::Hex);
    assert_eq!((files_in(folder.path()).len(), progress.lessons.len(), progress.games[1].id), (3, 40, 1));
}

#[test]
fn a_damaged_journal_is_set_aside_and_a_later_one_left_alone() {
    for (byte, words, is_moved) in [(20, "it is damaged", true), (8, "version as 3", false)] {
        let folder = tempfile::tempdir().unwrap();
        run_in(folder.path()).record_progress(Game::Hex, game(1, GameResult::Win));
        let spoilt = files_in(folder.path()).remove(0);
        run_in(folder.path()).record_progress(Game::Hex, game(2, GameResult::Win));
        let mut bytes = fs::read(&spoilt).unwrap();
        bytes[byte] ^= 2;
        fs::write(&spoilt, &bytes).unwrap();

        let mut saves = run_in(folder.path());
        saves.record_progress(Game::Hex, game(3, GameResult::Win));
        assert_eq!(saves.progress(Game::Hex).games.len(), 2);
        let notices = saves.notices();
        assert!(notices.len() == 1 && notices[0].contains(words), "{notices:?}");
        let kept = if is_moved { spoilt.with_added_extension("damaged-1") } else { spoilt };
        assert_eq!(fs::read(kept).unwrap(), bytes);
    }
}

#[test]
fn importing_adds_to_what_is_here_and_only_once() {
    let [home, away] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut at_home, mut abroad) = (run_in(home.path()), run_in(away.path()));
    let export = |saves: &mut Saves| Backup::gather(saves.storage.as_mut(), String::new()).unwrap();
    at_home.record_progress(Game::Hex, game(1, GameResult::Win));
    let early = export(&mut at_home);
    abroad.import(&early);
    abroad.record_progress(Game::Hex, game(2, GameResult::Loss));
    at_home.record_progress(Game::Hex, game(3, GameResult::Draw));

    let late = export(&mut abroad);
    [&late, &early, &late].into_iter().for_each(|backup| _ = at_home.import(backup));
    at_home.storage.flush();
    assert_eq!((games_in(home.path()), files_in(home.path()).len()), (vec![1, 2, 3], 2));
    assert_eq!(late.summary(), "0 stores, 0 records and 0 snapshots");
}
