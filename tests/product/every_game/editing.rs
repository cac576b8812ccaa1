//! Setting up a position.

use super::*;

#[test]
fn a_position_is_set_up_with_the_mouse_and_played_from() {
    // The clicks, and then a cell and what it holds.
    let edits = [
        ("click a1; click a1; click b1", "a1", "white"),
        ("click e5; click e5; click a1", "e5", "red"),
        ("click b2; click b2; click e5; click c7", "c7", "chief"),
        ("click 3; click 3", "column 3 row 2", "red"),
    ];
    for (game, (clicks, cell, detail)) in GAMES.iter().zip(edits) {
        let mut player = game.under_way();
        let moves = player.moves();
        player.run(&format!("type _; {clicks}; idle; point 900,900; idle"));
        player.sees("Setting up");
        player.looks_like(&format!("{}-setting-up", game.name));
        player.run("type _; idle");
        assert!(!player.can_read("Setting up") && player.moves().is_empty(), "{}", player.text());
        assert_eq!(player.label(Role::Cell, cell).detail, detail);
        player.run("type !; idle");
        player.sees("try");
        player.run("type <; idle");
        assert_eq!(player.moves(), moves);
    }
}
