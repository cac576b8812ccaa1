//! The library, from inside each game.

use std::path::Path;

use coverdisk_console::{Cartridge, Catalogue, Snapshot};
use coverdisk_machine::Rom;
use tempfile::TempDir;

use super::*;

/// Fifteen of each game: the three of the fixture, after twelve that release 1 filed.
fn library() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let records = folder.path().join("records");
    fs::create_dir(&records).unwrap();
    for entry in fs::read_dir(in_project("tests/fixtures/library-1/records")).unwrap().flatten() {
        fs::copy(entry.path(), records.join(entry.file_name())).unwrap();
    }
    for (game, number) in GAMES.iter().flat_map(|game| (1..=12).map(move |number| (game, number))) {
        let file = records.join(format!("{}-{number:04}.txt", game.name));
        fs::write(file, format!("# coverdisk record 1\n{}\n", game.line)).unwrap();
    }
    folder
}

impl Game {
    fn browsing(&self, folder: &Path) -> Player {
        let mut player = Player::keeping_in(folder, self.name, Game::options());
        player.run(&format!(r#"{}; click "My games"; idle"#, self.more()));
        player
    }

    /// The name and the line of each of its games in a folder, newest first.
    fn filed_in(&self, folder: &Path) -> Vec<(String, String)> {
        let catalogue = Catalogue::of_folder(folder, self.name.parse().ok());
        catalogue.games().iter().map(|game| (game.name().into(), game.record().line().into())).collect()
    }
}

#[test]
fn each_machine_lists_the_games_in_its_own_manner_a_page_at_a_time() {
    let folder = library();
    for game in GAMES {
        let mut player = game.browsing(folder.path());
        player.looks_like(&format!("{}-library", game.name));
        ["A close one", "2026-12-24 18:30", "Person, 1:35", "of 15"]
            .into_iter()
            .for_each(|it| player.sees(it));
        player.run(r#"click "Next"; idle"#);
        player.sees("-15 of 15");
        player.sees("not recorded");
        player.run("point 160,100; wheel -20; idle");
        player.sees("Person, 1:35");
        player.run("key escape; idle");
        assert!(!player.can_read("of 15"));
    }
}

#[test]
fn a_game_is_reopened_for_study_or_reviewed_and_is_not_filed_again() {
    let folder = library();
    for game in GAMES {
        let before = game.filed_in(folder.path());
        let mut player = game.browsing(folder.path());
        assert_eq!(player.run(r#"click "A close one"; click "Open"; idle; copy"#).trim(), before[1].1);
        assert!(!player.can_read("of 15"));
        player.run(r#"type &; key end; type r; idle"#);
        player.sees("Play on");
        player.sees("Review");
        assert_eq!(player.run("key escape; idle; copy").trim(), game.line);
        assert_eq!(game.filed_in(folder.path()), before);
    }
}

#[test]
fn a_name_is_kept_and_its_signs_are_no_shortcuts() {
    let folder = library();
    for game in GAMES {
        let mut player = game.browsing(folder.path());
        player.run(r#"key down; click "Rename"; type Me & Jo, $5 <up>; idle"#);
        player.looks_like(&format!("{}-rename", game.name));
        player.run("key enter; idle");
        player.sees("Me & Jo, $5 <up>");
        player.run(r#"click "Rename"; type No; click "Cancel"; idle"#);
        assert_eq!(game.filed_in(folder.path())[1].0, "Me & Jo, $5 <up>");
    }
}

#[test]
fn an_exported_game_reads_back_the_same() {
    let folder = library();
    // OpenTafl can't state the magazine's rules exactly.
    for (game, extension) in GAMES.iter().zip(["pgn", "sgf", "txt", "txt"]) {
        let mut player = game.browsing(folder.path());
        player.run(r#"key down; click "Export"; idle"#);
        player.sees("Saved as exports");
        let file = folder.path().join(format!("exports/{}-a-close-one-0001.{extension}", game.name));
        let record = coverdisk_records::read(&fs::read(file).unwrap(), None, &Setup::default()).remove(0);
        assert_eq!(record.unwrap().line(), game.filed_in(folder.path())[1].1);
    }
}

#[test]
fn deleting_is_undone_by_undo_and_by_its_button_in_a_later_run() {
    let folder = library();
    for game in GAMES {
        let before = game.filed_in(folder.path());
        let mut player = game.browsing(folder.path());
        player.run(r#"click "Delete"; key delete; idle"#);
        player.sees("of 13");
        assert_eq!(game.filed_in(folder.path()), before[2..]);
        player.run("key ctrl+z; idle");
        player.sees("A close one");
        // A new game takes the number that the other had.
        let file = folder.path().join(format!("records/{}-0015.txt", game.name));
        fs::write(file, format!("{}\n", game.line)).unwrap();
        game.browsing(folder.path()).run(r#"click "Undo delete"; idle"#);
        let after = game.filed_in(folder.path());
        assert_eq!((&after[..3], after.len()), (&before[..3], 16));
    }
}

/// A gamepad has the arrows, Enter and Escape.
#[test]
fn the_arrows_and_enter_reach_the_buttons() {
    let folder = library();
    for game in GAMES {
        let mut player = game.browsing(folder.path());
        let to_delete = "key right; ".repeat(if game.name == "turnup" { 4 } else { 5 });
        player.run(&format!("key down; {to_delete} key enter; idle"));
        assert!(!player.can_read("A close one") && player.can_read("Deleted"), "{}", player.text());
    }
}

#[test]
fn a_game_that_ends_is_there_at_once() {
    for game in GAMES {
        let mut player = game.under_way();
        player.run("type &; idle");
        player.sees("No games yet");
        player.run("key escape; idle");
        player.run(if game.name == "hex" { "key menu" } else { game.more() });
        player.run(r#"click "Resign"; idle; type &; idle"#);
        player.sees("1 game");
        player.sees(": Person");
    }
}

#[test]
fn many_games_open_as_a_list_that_is_there_to_go_back_to() {
    for game in GAMES {
        let mut player = Player::with("menu", Game::options());
        let lines = format!(r"{}\n{}\ngame=hex size=3 b2\ngame=hex size=3 z9", game.line, game.line);
        player.run(&format!("paste {lines}; idle"));
        player.looks_like(&format!("{}-opened-file", game.name));
        ["Pasted text", "3 games", "One record can't be read"].into_iter().for_each(|it| player.sees(it));
        assert_eq!(player.moves(), "");
        assert_eq!(player.run("key delete; key down; key enter; idle; copy").trim(), game.line);
        assert_eq!(player.run("type &; key down; key enter; idle; copy"), "game=hex size=3 swap=off b2\n");
    }
}

#[test]
fn a_library_too_large_for_one_frame_is_all_listed() {
    let (folder, game) = (library(), &GAMES[3]);
    for number in 100..400 {
        fs::write(folder.path().join(format!("records/fourinarow-{number:04}.txt")), game.line).unwrap();
    }
    let player = game.browsing(folder.path());
    player.sees("of 315");
    player.sees("Person, 1:35");
}

#[test]
fn a_list_in_a_snapshot_acts_on_the_game_that_it_shows() {
    let (folder, game) = (library(), &GAMES[1]);
    let before = game.filed_in(folder.path());
    let mut player = game.browsing(folder.path());
    player.run("key down; idle");
    let file = player.runner.console.snapshot().to_bytes();
    player.run("key up; key delete; idle");

    let mut later = Player::keeping_in(folder.path(), "menu", Game::options());
    later.runner.console.restore(Snapshot::from_bytes(&file).unwrap());
    later.run("key delete; idle");
    assert_eq!(game.filed_in(folder.path()), before[2..]);
}

#[test]
fn a_recording_replays_to_the_same_picture_without_the_library_and_deletes_nothing() {
    for game in GAMES {
        let (folder, other) = (library(), library());
        let path = folder.path().join("recording.txt");
        let mut player = Player::keeping_in(folder.path(), game.name, Game::options());
        player.runner.console.record(fs::File::create(&path).unwrap());
        player.run("type &; key delete; key enter; idle; type &; key down; idle");
        player.runner.console.finish_recording().unwrap();

        for mut replay in [Player::of("menu"), Player::keeping_in(other.path(), "menu", Game::options())] {
            replay.run(&fs::read_to_string(&path).unwrap());
            assert!(
                replay.picture() == player.picture() && replay.moves() == player.moves(),
                "{}",
                game.name
            );
        }
        assert_eq!(game.filed_in(other.path()).len(), 15);
    }
}

#[test]
fn a_cartridge_from_a_file_sees_no_games_and_no_paste_even_under_a_game_s_name() {
    let folder = library();
    let mut player = Player::keeping_in(folder.path(), "hardware2", Options::default());
    player.run("key l; until library refused");
    let rom = Rom::load(&fs::read(in_project("tests/roms/hardware2.rom")).unwrap()).unwrap();
    player.runner.console.insert(Cartridge { name: "hex".into(), rom });
    player.run("idle; key l; until library refused; paste c3 d4; idle");
    assert_ne!(player.machine().rom().title(), "Hardware 2");
}
