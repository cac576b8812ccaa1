//! What earlier releases stored, and the ROMs that they ran. These files are never regenerated.

use std::fs;

use crate::{run, run_with};

const FIRST: &str = "tests/fixtures/version-1";

fn play(what: &str, script: &str) -> String {
    run(&format!("run {FIRST}/{what} --script -"), &script.replace(';', "\n")).output()
}

#[test]
fn an_old_rom_still_plays() {
    let moves = play("fourinarow.rom", "idle;click 4;idle;moves");
    assert!(moves.starts_with('4') && moves.trim().len() == 2, "{moves}");
}

#[test]
fn an_old_snapshot_goes_on_from_mid_think() {
    let printed = play("hex.snapshot", "moves;idle;moves");
    let [before, after] = printed.lines().collect::<Vec<_>>()[..] else { panic!("{printed}") };
    assert!(before == "f6" && after.starts_with("f6 ") && after.split(' ').count() == 2, "{printed}");
}

#[test]
fn an_old_recording_replays() {
    let script = fs::read_to_string(format!("{FIRST}/recording.txt")).unwrap() + "moves\n";
    assert_eq!(run("run menu --script -", &script).output(), "34\n");
}

#[test]
fn an_old_record_is_read() {
    assert!(run(&format!("replay {FIRST}/records/hneftafl-0001.txt"), "").output().starts_with("swedes"));
}

#[test]
fn old_stores_keep_their_games_levels_and_scores() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("stores")).unwrap();
    for (game, moves, script, shown) in [
        ("turnup", "e3 f5", "", "Level 3"),
        ("hex", "f6 e8", "", "level 1"),
        ("hneftafl", "e3-h3", "click e5 middle;click \"Show scores\";idle", "Swedes 1"),
        ("fourinarow", "44", "", "Level 7"),
    ] {
        let store = format!("stores/{game}.store");
        fs::copy(format!("{FIRST}/{store}"), data.path().join(store)).unwrap();
        let arguments = ["run", game, "--script", "-", "--data-dir", data.path().to_str().unwrap()];
        let printed = run_with(&arguments, &format!("idle;moves;{script};text").replace(';', "\n")).output();
        assert!(printed.starts_with(&format!("{moves}\n")) && printed.contains(shown), "{game}: {printed}");
    }
}

#[test]
fn an_old_match_is_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let (old, record) =
        (fs::read_to_string(format!("{FIRST}/match.txt")).unwrap(), folder.path().join("games"));
    fs::write(&record, &old).unwrap();
    let arguments =
        ["match", "fourinarow", "2", "1", "--seed=1", "--games=4", "--record", record.to_str().unwrap()];
    run_with(&arguments, "").output();
    let new = fs::read_to_string(record).unwrap();
    assert!(new.starts_with(&old) && new.lines().count() == old.lines().count() + 2, "{new}");
}

#[test]
fn a_record_of_version_2_keeps_its_komi_draws_and_variations() {
    let file = fs::read_to_string("tests/fixtures/record-2/games.txt").unwrap();
    let results = "draw (13-0, 9 moves, komi 64)\ndraw (1 move)\nunfinished (3 moves)\n";
    assert_eq!(run("replay -", &file).output(), results);
    let hex = format!("# coverdisk record 2\n{}", &file[file.find("# variation").unwrap()..]);
    let sgf = run("convert - --to sgf", &hex).output().replace('\n', "");
    assert!(sgf.ends_with(";B[b2](;W[a1];B[c1])(;W[a2](;B[a3])(;B[b3])))"), "{sgf}");
}

#[test]
fn a_match_of_version_2_is_replayed_and_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let (old, record) =
        (fs::read_to_string("tests/fixtures/match-2/match.txt").unwrap(), folder.path().join("games"));
    assert_eq!(crate::first_words(&run("replay -", &old).output()), ["yellow", "yellow"]);
    fs::write(&record, &old).unwrap();
    let mut arguments: Vec<_> =
        "match fourinarow max max --adjudicate --openings - --games 2 --record".split(' ').collect();
    arguments.push(record.to_str().unwrap());
    assert!(run_with(&arguments, "3344\n44\n").output().contains("1 won, 0 drawn, 1 lost"));
    assert_eq!(fs::read_to_string(record).unwrap(), old);
}
