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

#[test]
fn moves_are_all_read_however_they_are_spaced() {
    for typed in [
        "434343",
        "4 3 4 3 4 3",
        "43 43 43",
        "4, 3, 4, 3, 4, 3",
        "1. 4 3 2. 4 3 3. 4 3",
        "d c d c d c",
        "https://connect4.gamesolver.org/?pos=434343",
    ] {
        assert_eq!(run("solve fourinarow - --threads 1", typed).output(), "18 4\n", "{typed}");
    }
    for typed in
        ["3 b2 a1", "3 b2,a1", "3 b2a1", "3 1. b2 a1", "3 b2 a1 mover b1", "(;GM[11]SZ[3];B[b2];W[a1])"]
    {
        assert_eq!(first_words(&run("solve hex -", typed).output()), ["win"], "{typed}");
    }
    assert_eq!(first_words(&run("solve hex - --size 3", "b2 a1").output()), ["win"]);
    run("solve hex -", "3 b2 pass a1").assert_failed(1, "move 2");
}

#[test]
fn an_answer_after_the_moves_is_not_taken_for_more() {
    for typed in ["434343 1", "434343 18 4", "4,3,4,3,4,3 2", "4 3 4 3 4 3 12", "4 3 4 3 4 3 -2"] {
        assert_eq!(run("solve fourinarow - --threads 1", typed).output(), "18 4\n", "{typed}");
    }
    for typed in ["3 b2,a1 b1", "3 b2 a1 win b1"] {
        assert_eq!(first_words(&run("solve hex -", typed).output()), ["win"], "{typed}");
    }
}
