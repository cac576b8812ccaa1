use serde_json::{Value, json};

use crate::run;

/// The number, side and move on each line that is marked as losing.
fn losing_moves(game: &str) -> Vec<String> {
    let output = run("review -", game).output();
    let marked = output.lines().filter(|line| line.ends_with("losing move"));
    marked.map(|line| line.split_whitespace().take(3).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn the_losing_move_is_marked_in_hex() {
    // An acute corner loses on 3x3, so long as the other side then takes the centre.
    assert_eq!(losing_moves("game=hex size=3 a1 b2 a2 a3 c1 c2"), ["1 blue a1??"]);
    assert_eq!(losing_moves("game=hex size=3 b2 resign"), [""; 0]);
}

#[test]
fn the_losing_move_is_marked_in_fourinarow() {
    // Both have three in a column. Yellow could win at once, but plays elsewhere and lets red do so.
    let board = "-".repeat(21) + &"XO-----".repeat(3);
    assert_eq!(losing_moves(&format!("game=fourinarow board={board} 72")), ["1 yellow 7??"]);
}

#[test]
fn the_losing_move_is_marked_in_hneftafl() {
    // The chief could run from c3 to a3, but is left to be taken from there.
    let board = format!("{:-<81}", ["-O-------", "---------", "--KO---X-"].concat());
    assert_eq!(
        losing_moves(&format!("game=hneftafl rules=ashton board={board} h3-g3 b1-b3")),
        ["1 swedes h3-g3??"]
    );
}

#[test]
fn the_losing_move_is_marked_in_othello() {
    // All the discs are in the top row. Of black's two moves there, one wins and the other loses.
    let board = format!("{:-<64}", "----OXO-");
    assert_eq!(losing_moves(&format!("game=turnup board={board} d1")), ["1 black d1??"]);
}

fn json(game: &str) -> Vec<Value> {
    run("review - --json", game).output().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_an_object_for_each_move_and_marks_a_missed_block_in_a_lost_game() {
    let moves = json("game=fourinarow 4444351215111372");
    let marked = Vec::from_iter(moves.iter().filter(|mv| mv["mark"] != "").map(|mv| &mv["number"]));
    assert_eq!((moves.len(), marked), (16, vec![&json!(5), &json!(15)]));
    let text = "This leaves Red free to make four across in column 2 and win. \
                Playing there first would have stopped that.";
    assert_eq!(
        moves[14..],
        [
            json!({"number": 15, "side": "yellow", "move": "7", "mark": "?", "reason": "missed-block",
                   "text": text, "better": "2", "line": ["7", "2"]}),
            json!({"number": 16, "side": "red", "move": "2", "mark": "", "reason": null,
                   "text": "", "better": null, "line": []}),
        ]
    );
}

#[test]
fn json_marks_a_missed_win_in_every_game() {
    let chief = format!("{:-<81}", ["-O-------", "---------", "--KO---X-"].concat());
    for game in [
        "game=fourinarow board=-----------------------------------XXX-OOO 1".into(),
        "game=hex size=3 b1 a1 b2 a2 c1".into(),
        format!("game=hneftafl rules=ashton board={chief} h3-g3"),
        "game=turnup e6f4e3f6g5d6e7f5g4".into(),
    ] {
        let last = json(&game).pop().unwrap();
        assert!(last["reason"] == "missed-win" && last["mark"] != "", "{last}");
        assert_eq!(last["line"], json!([last["better"]]));
    }
}

#[test]
fn json_goes_on_after_a_bad_game() {
    let ended = run("review - --json", "game=hex size=3 b2 b2\ngame=hex size=3 b2 resign\n");
    ended.assert_failed(1, "b2");
    assert_eq!(ended.out.lines().count(), 2);
}
