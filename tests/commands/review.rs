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
