use std::fs;

use crate::{PROGRAM, first_words, run, run_with};

#[test]
fn each_opening_is_played_from_both_sides() {
    // Whoever moves next wins at once.
    let output = run("match connect4 2 3+merge --openings -", "434343\n121212\n").output();
    assert_eq!(
        output,
        "2 against 3+merge: 2 won, 0 drawn, 2 lost\nscore 50.0% (95% interval 15.0% to 85.0%)\n"
    );
    run("match connect4 1 2 --openings -", "44\n4343434\n")
        .assert_failed(1, "opening 2 the game is already over");
}

#[test]
fn a_level_plays_our_own_engine_by_gtp_in_every_game() {
    for game in ["turnup", "hex", "hneftafl", "fourinarow"] {
        let peer = format!("'{PROGRAM}' engine {game} --level 1 --seed 1");
        let mut arguments = vec!["match", game, "1", &peer];
        arguments.extend("--games 2 --opening-moves 0 --size 5 --rules ashton".split(' '));
        let output = run_with(&arguments, "").output();
        assert!(output.contains("95% interval") && !output.contains("forfeit"), "{output}");
    }
}

#[test]
fn an_interrupted_match_resumes_to_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let (whole, parts) = (folder.path().join("whole.txt"), folder.path().join("parts.txt"));
    let play = |other, games, file: &std::path::Path| {
        run_with(
            &[
                "match",
                "hex",
                "1",
                other,
                "--size",
                "4",
                "--games",
                games,
                "--record",
                file.to_str().unwrap(),
            ],
            "",
        )
    };
    let score = play("2", "4", &whole).output();
    play("2", "3", &parts).output();
    fs::write(&parts, fs::read_to_string(&parts).unwrap() + "game=hex si").unwrap();
    assert_eq!(play("2", "4", &parts).output(), score);

    play("3", "4", &parts).assert_failed(1, "not the same match");
    let games = fs::read_to_string(&parts).unwrap();
    assert_eq!(games, fs::read_to_string(&whole).unwrap());
    assert!(!first_words(&run("replay -", &games).output()).contains(&"unfinished"));
}

#[test]
fn a_proved_game_can_end_early() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.txt");
    let mut arguments: Vec<_> =
        "match connect4 max max --adjudicate --openings - --record".split(' ').collect();
    arguments.push(file.to_str().unwrap());
    run_with(&arguments, "3344").output();
    let games = fs::read_to_string(file).unwrap();
    assert_eq!(games.matches("by proof").count(), 2);
    assert_eq!(first_words(&run("replay -", &games).output()), ["yellow", "yellow"]);
}

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_loses_the_game_and_the_match_goes_on() {
    for (on_genmove, complaint) in [
        ("printf \"= resign\\n\\n\"", ""),
        ("printf \"thinking\\n= A1\\r\\n\\r\\n\"", "it played a1: "),
        ("printf \"= banana\\n\\n\"", "\"banana\" is not a move"),
        ("printf \"? no\\n\\n\"", "it refused \"genmove "),
        ("exit", "it stopped without answering"),
        (":", "it had not answered"),
    ] {
        let script = format!(
            "while read c r; do case $c in genmove) {on_genmove};; quit) exit;; *) printf \"=\\n\\n\";; esac; done"
        );
        let peer = format!("sh -c '{script}'");
        // The same patience covers the shell's start, which is slow on a busy machine.
        let patience = if on_genmove == ":" { "5" } else { "60" };
        let ended = run_with(
            &["match", "othello", "1", &peer, "--games=2", "--opening-moves=0", "--patience", patience],
            "",
        );
        assert!(ended.err.contains(complaint), "{ended:?}");
        let forfeits = if complaint.is_empty() { "\n" } else { " (2 by forfeit)\n" };
        assert!(ended.output().contains(&format!("2 won, 0 drawn, 0 lost{forfeits}")));
    }
}

#[test]
fn a_program_that_does_not_start_is_an_error() {
    run("match hex 1 no-such-program --opening-moves 0", "")
        .assert_failed(1, "can't play against \"no-such-program\"");
}

#[test]
fn a_match_is_not_resumed_with_other_openings() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.txt");
    let play = |games, openings| {
        run_with(
            &["match", "connect4", "1", "1", "--openings=-", games, "--record", file.to_str().unwrap()],
            openings,
        )
    };
    play("--games=2", "44\n33\n").output();
    let begun = fs::read_to_string(&file).unwrap();
    // The opening that changes is one that has yet to be played.
    play("--games=4", "44\n35\n").assert_failed(1, "begun with other openings");
    assert_eq!(fs::read_to_string(&file).unwrap(), begun);
    play("--games=4", "# the same\r\n4 4\r\n3 3\r\n").output();

    // Version 1 has no checksum, so its games are compared with the openings.
    let (heading, games) = begun.split_once('\n').unwrap();
    let heading = heading.replace("match 2", "match 1");
    fs::write(&file, format!("{}\n{games}", heading.split(" openings-crc").next().unwrap())).unwrap();
    play("--games=4", "45\n33\n").assert_failed(1, "line 2: the match was begun with other openings");
    play("--games=4", "44\n33\n").output();
}

#[cfg(unix)]
#[test]
fn resigned_and_forfeited_games_replay_with_their_winners() {
    for on_genmove in ["printf \"= resign\\n\\n\"", "exit"] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("games.txt");
        let peer = format!(
            "sh -c 'while read c r; do case $c in genmove) {on_genmove};; quit) exit;; *) printf \"=\\n\\n\";; esac; done'"
        );
        let path = file.to_str().unwrap();
        run_with(&["match", "othello", "1", &peer, "--games=2", "--opening-moves=0", "--record", path], "")
            .output();
        assert_eq!(first_words(&run_with(&["replay", path], "").output()), ["black", "white"]);
    }
}
