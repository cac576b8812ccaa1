//! `coverdisk games`.

use std::fs;

use serde_json::{Value, json};

use crate::{LAST_BRICK, run, run_with};

const LIBRARY: &str = "tests/fixtures/library-1";

fn objects(arguments: &str) -> Vec<Value> {
    let printed = run(&format!("games --json {arguments}"), "").output();
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_games_are_listed_newest_first_with_the_starter_first() {
    let games = objects(&format!("--data-dir {LIBRARY}"));
    assert_eq!(games.len(), 12);
    assert!(games.is_sorted_by(|one, next| one["date"].as_str() >= next["date"].as_str()));
    let expected = json!({
        "game": "hex",
        "line": "game=hex size=3 swap=off starter=red b2 a1 a2 b1 c2",
        "date": "2026-12-24T18:30:05.250Z",
        "players": ["Person", "Computer (level 3)"],
        "result": "red",
    });
    assert_eq!(objects(&format!("hex --data-dir {LIBRARY}"))[0], expected);
    let rows = run(&format!("games hex --data-dir {LIBRARY}"), "").output();
    let first =
        "2026-12-24 18:30  hex         red           5 moves  Person 1:35 v Computer (level 3) 0:12\n";
    assert!(rows.starts_with(first) && rows.contains("\"A close one\""), "{rows}");
}

#[test]
fn release_1_s_records_are_listed_with_no_date() {
    let [game] = &objects("--data-dir tests/fixtures/version-1")[..] else { panic!("there is one") };
    assert_eq!((&game["date"], &game["result"]), (&Value::Null, &json!("swedes")));
    assert_eq!(game["players"], json!(["swedes", "muskovits"]));
}

#[test]
fn a_game_that_is_played_is_filed_with_the_date_players_and_level() {
    let folder = tempfile::tempdir().unwrap();
    let (data, record) = (folder.path().to_str().unwrap(), folder.path().join("game.txt"));
    fs::write(&record, format!("game=fourinarow {LAST_BRICK}")).unwrap();
    let arguments = ["run", record.to_str().unwrap(), "--level", "2", "--data-dir", data, "--script", "-"];
    run_with(&arguments, "idle").output();
    let [game] = &objects(&format!("--data-dir {data}"))[..] else { panic!("there is one") };
    assert_eq!(
        (&game["players"], &game["result"]),
        (&json!(["Person", "Computer (level 2)"]), &json!("red"))
    );
    assert!(game["date"].as_str().is_some_and(|date| date > "2025" && date.ends_with('Z')), "{game}");
    assert!(run(&format!("replay {data}/records/fourinarow-0001.txt"), "").output().starts_with("red"));
}

#[test]
fn a_damaged_record_is_named_and_the_rest_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = format!("games --data-dir {}", folder.path().display());
    assert_eq!(run(&arguments, "").output(), "");
    fs::create_dir_all(folder.path().join("records/older")).unwrap();
    for (name, text) in [
        ("hex-0001.txt", "game=hex a1 a1"),
        (
            "hex-0002.txt",
            "\u{FEFF}# coverdisk record 1\r\n# name: \x1b[2J\r\n# date: 2026-01-02 03:04:05\r\ngame=hex a1\r\n",
        ),
        ("from a friend.sgf", "(;GM[11]SZ[5]PB[Åsa];B[c3])(;GM[11]SZ[5];B[d4])"),
        (".draft-1", "game=hex a2"),
    ] {
        fs::write(folder.path().join("records").join(name), text).unwrap();
    }
    let ended = run(&arguments, "");
    assert!(ended.err.lines().count() == 1 && ended.err.contains("hex-0001.txt"), "{ended:?}");
    let rows = ended.output();
    assert!(
        rows.starts_with("2026-01-02 03:04") && rows.contains("Åsa v red") && !rows.contains('\x1b'),
        "{rows}"
    );
    assert_eq!(rows.lines().count(), 3);
}
