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
