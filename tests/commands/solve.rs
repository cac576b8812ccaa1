use crate::{LAST_BRICK, first_words, run};

#[test]
fn impossible_positions_are_reported_and_the_rest_solved() {
    let ended = run(
        "solve fourinarow -",
        &format!("{LAST_BRICK} the rest is ignored\n4444444\n\n4343434\n# a note\n{LAST_BRICK}\r\n"),
    );
    ended.assert_failed(1, "line 2: move 7 (4): ");
    ended.assert_failed(1, "line 4: the game is already over");
    assert_eq!(ended.out, "1 1\n1 1\n");
    run("solve fourinarow -", "\n").assert_failed(1, "holds no position");
}

#[test]
fn othello_counts_empty_squares_for_the_winner_and_may_have_to_pass() {
    let board = format!("{:-<64}", "XO");
    let ended = run("solve othello - --stats", &format!("{board} X\n{board} O\n{board}- X\n{board}\n"));
    assert_eq!(ended.out, "64 c1\n-64 pass\n");
    ended.assert_failed(1, "line 3: the board has 65 squares");
    ended.assert_failed(1, "line 4: expected the side to move");
    ended.assert_failed(1, "total: ");
}

#[test]
fn hex_is_won_or_lost() {
    let output =
        run("solve hex - --no-book --threads 1", "3 a1 mover -\n3 b2\n3\n3 b1, a1, b2, a2\n").output();
    assert_eq!(first_words(&output), ["win", "loss", "win", "win"]);
}
