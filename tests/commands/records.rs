use crate::{first_words, run};

#[test]
fn replay_starts_each_line_with_the_result() {
    let games = "4343434\n7171717\n211131416572345677654327654322345677654321\n44\n";
    assert_eq!(
        first_words(&run("replay - --game fourinarow", games).output()),
        ["yellow", "yellow", "red", "unfinished"]
    );
    assert_eq!(run("replay - --game othello", "e6f4e3f6g5d6e7f5c5").output(), "black (13-0, 9 moves)\n");
    assert_eq!(
        first_words(&run("replay - --game hex --size 3", "red a1 a2 b1 b2 c1\nb2 resign").output()),
        ["red", "blue"]
    );
}

#[test]
fn an_illegal_move_is_reported_and_the_other_games_are_checked() {
    let ended = run("replay - --game fourinarow", "4343434\n4444444\n448\n4444443\n");
    ended.assert_failed(1, "line 2: move 7 (4): ");
    ended.assert_failed(1, "line 3: move 3: ");
    assert_eq!(first_words(&ended.out), ["yellow", "unfinished"]);
}

#[test]
fn convert_goes_there_and_back() {
    for (format, line) in [
        ("sgf", "game=hex size=7 swap=on starter=red c2 swap d4 resign"),
        ("ggf", "game=turnup f5 d6 c3"),
        ("opentafl", "game=hneftafl rules=ashton e3-h3 a4-a3"),
    ] {
        let converted = run(&format!("convert - --to {format}"), line).output();
        assert_eq!(run("convert -", &converted).output(), format!("# coverdisk record 1\n{line}\n"));
    }
    run("convert - --to sgf", "4453").assert_failed(1, "can't hold a game of fourinarow");
}

#[test]
fn numbered_lines_are_separate_games_unless_they_number_moves() {
    let three = "# coverdisk record 1\ngame=fourinarow 4453\ngame=fourinarow 1122\ngame=fourinarow 776\n";
    for list in ["1. 4453\n2. 1122\n3. 776", "1) 4453\n2) 1122\n3) 776", "id,moves\n1,4453\n2,1122\n3,776"] {
        assert_eq!(run("convert -", list).output(), three, "{list}");
    }
    assert_eq!(run("replay -", "1. 4 4\n2. 5 3\n3. 1").output(), "unfinished (5 moves)\n");
    assert_eq!(run("replay -", "1. f5d6c3\n2. f5f6e6").output().lines().count(), 2);
}

#[test]
fn a_setting_takes_effect_or_is_refused() {
    assert_eq!(run("replay -", "game=fourinarow starter=red 4343434").output(), "red (7 moves)\n");
    assert_eq!(run("replay -", "game=hneftafl starter=muskovits a4-a3").output(), "unfinished (1 move)\n");
    run("replay -", "game=hneftafl starter=muskovits e3-h3").assert_failed(1, "the Muskovits' turn");
    run("replay -", "game=turnup starter=white f5").assert_failed(1, "contradicted");
    run("replay -", "game=fourinarow size=9 44").assert_failed(1, "size is a setting of hex");
    let converted = run("convert -", "game=fourinarow starter=red 4343434").output();
    assert_eq!(run("replay -", &converted).output(), "red (7 moves)\n");
}

#[test]
fn a_record_of_release_1_keeps_the_starter_that_it_was_played_with() {
    let ended = run("replay -", "# coverdisk record 1\ngame=fourinarow starter=red 4343434");
    assert!(ended.err.contains("the first side starts"), "{ended:?}");
    assert_eq!(ended.output(), "yellow (7 moves)\n");
}

#[test]
fn a_file_that_cannot_be_read_gets_one_message_with_its_cause() {
    for (file, cause) in [
        ("<p>Not found</p>\n".repeat(600), "doesn't start a game"),
        ("Dear Ann,\nthanks for the game.\nBob".into(), "doesn't start a game"),
        ("h1-h3 f4-i4 k4-j4,0,0,White\n".repeat(600), "11x11"),
        ("d2-e2 c4-c6 g4-g6,0,0,Black\n".repeat(600), "7x7"),
        ("517979557 -24\n664786532 23\n3270014636 20\n481010 18\n".repeat(150), "wider board"),
        ("(;GM[Othello]BO[10 - *];)\n".repeat(600), "size must be 8, not \"10\""),
        ("[Event \"?\"]\n1. e4 e5 2. Nf3 Nc6 1-0\n".repeat(600), "chess"),
        ("(;GM[1]SZ[19]KM[6.5];B[dd];W[pp])".into(), "Hex is game 11"),
        ("https://hexworld.org/board/#11x9c1,a1".into(), "must be a square"),
        ("https://www.littlegolem.net/jsp/game/game.jsp?gid=1".into(), "never fetched"),
    ] {
        let ended = run("replay -", &file);
        ended.assert_failed(1, cause);
        assert!(ended.err.lines().count() == 1 && !ended.err.contains("--game"), "{ended:?}");
    }
}

#[test]
fn review_and_solve_take_what_replay_does() {
    let link = "https://hexworld.org/board/#3c1,b2a1";
    assert!(run("review -", link).output().starts_with("hex: unfinished (2 moves)\n"));
    assert_eq!(first_words(&run("solve hex -", link).output()), ["win"]);
    // The lines break in the middle of a pair. All the discs stay in the top row.
    let pgn = "[FEN \"8/8/8/8/8/8/8/pP1P4 b\"]\n1. c1\n-- *";
    assert!(run("review -", pgn).output().starts_with("turnup: unfinished (3-1, 2 moves)\n"));
    assert_eq!(run("solve turnup -", pgn).output(), "64 e1\n");
}
