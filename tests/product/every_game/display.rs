//! The move list, looking back, move numbers, turning the board, and the wheel.

use coverdisk_abi::label::flag;
use coverdisk_machine::Label;

use super::*;

/// For each game: the cell that its last move filled, and its second move as the list gives it.
pub const CELLS: [(&str, &str); 4] =
    [("f3", "2 F5"), ("d4", "2. b2"), ("d8", "2. a4-c4"), ("column 2 row 1", "2. 4")];

#[test]
fn the_list_the_numbers_and_the_turned_board_are_drawn_and_last() {
    for (game, (last, second)) in GAMES.iter().zip(CELLS) {
        let folder = tempfile::tempdir().unwrap();
        let start = || Player::keeping_in(folder.path(), game.name, Game::options());
        let mut player = game.opened_by(start());
        player.run("type @@; idle; point 900,900; idle");
        let plain = player.picture().pixels;
        player.run("type *%@; idle; point 900,900; idle");
        player.looks_like(&format!("{}-full-board", game.name));
        if game.name == "hex" {
            player.run(r#"click "Acorn"; click "Save options"; idle"#);
        }
        drop(player);

        let mut player = start();
        player.sees(second);
        assert!(player.label(Role::Cell, last).detail.ends_with(", move 6"), "{}", game.name);
        player.run("type *%@; idle; point 900,900");
        let player = game.opened_by(player);
        assert!(!player.can_read(second) && player.label(Role::Cell, last).detail.find(',').is_none());
        // FourInaRow's clocks may have moved on.
        assert!(game.name == "fourinarow" || player.picture().pixels == plain, "{}", game.name);
    }
}

#[test]
fn a_turned_board_is_played_where_it_shows() {
    let moves = [("click g5; key y", "g5"), ("click e5", "e5"), ("drag e6 e7", "e6-e7"), ("click 1", "1")];
    for (game, ((last, _), (clicks, mv))) in GAMES.iter().zip(CELLS.into_iter().zip(moves)) {
        let mut player = game.under_way();
        let (before, board, moves) =
            (player.label(Role::Cell, last), player.label(Role::Board, "Board"), player.moves());
        player.run("type @; idle");
        let after = player.label(Role::Cell, last);
        let row = if game.name == "fourinarow" { before.row } else { board.row - 1 - before.row };
        assert_eq!((after.column, after.row), (board.column - 1 - before.column, row));
        assert_ne!(after.area.x, before.area.x);

        player.run(&format!("{clicks}; idle"));
        assert!(player.moves()[moves.len()..].trim_start().starts_with(mv), "{}", player.text());
    }
}

#[test]
fn the_arrows_follow_the_screen_on_a_turned_board() {
    for game in GAMES {
        let mut player = game.under_way();
        let mut cursor_after = |keys: &str| {
            player.run(&format!("{keys}; idle"));
            let labels = player.machine().labels().visible();
            let is_cursor =
                |label: &&Label| matches!(label.role, Role::Cell | Role::Column) && label.has(flag::FOCUSED);
            labels.into_iter().find(is_cursor).unwrap().area.x
        };
        let x = cursor_after("type @; key up");
        assert!(cursor_after("key right") > x && cursor_after("key left") == x, "{}", game.name);
    }
}

#[test]
fn a_click_in_the_list_looks_back_and_changes_nothing() {
    for (game, (last, second)) in GAMES.iter().zip(CELLS) {
        let mut player = game.under_way();
        let (moves, piece) = (player.moves(), player.label(Role::Cell, last).shape);
        for way_back in ["key escape", "key end"] {
            player.run(&format!("type *; idle; click \"{second}\"; idle"));
            player.sees("After move 2 of 6.");
            assert_ne!(player.label(Role::Cell, last).shape, piece);
            player.run("key right; type ,,; idle");
            player.sees("After move 1 of 6.");
            player.run(&format!("{way_back}; type *; idle"));
            assert!(!player.can_read("After move"), "{}", player.text());
            assert_eq!((player.label(Role::Cell, last).shape, &player.moves()), (piece, &moves));
        }
    }
}

#[test]
fn the_wheel_steps_through_a_review() {
    for (game, (last, _)) in GAMES.iter().zip(CELLS) {
        let mut player = game.under_way();
        let cell = player.label(Role::Cell, last);
        player.run(&format!("type =; idle; point {},{}; wheel -1; idle", cell.area.x, cell.area.y));
        assert_ne!(player.label(Role::Cell, last).shape, cell.shape, "{}", game.name);
        player.run("wheel 1; idle");
        assert_eq!(player.label(Role::Cell, last).shape, cell.shape);
    }
}

#[test]
fn the_wheel_scrolls_the_instructions_and_the_manual() {
    for game in &GAMES[1..] {
        let mut player = game.under_way();
        player.run(if game.name == "fourinarow" { r#"type ?; click "Playing""# } else { "type ?" });
        let top = player.run("point 300,150; idle; text");
        assert_ne!(player.run("wheel 2; idle; text"), top, "{}", game.name);
        assert_eq!(player.run("wheel -5; idle; text"), top);
    }
}

#[test]
fn a_long_list_scrolls() {
    let mut player = Player::of("hex");
    let cells = (1..=4).flat_map(|row| ('a'..='j').map(move |column| format!("{column}{}", 2 * row)));
    player.run("idle");
    player.open(&format!("game=hex {}", cells.collect::<Vec<_>>().join(" ")));
    player.run("type *%; idle");
    assert!(player.can_read("40. j8") && !player.can_read(" 1. a2"));
    player.run(r#"click "Earlier"; idle"#);
    assert!(player.can_read("1. a2") && !player.can_read("40. j8"));
    player.run("wheel 2; idle");
    player.sees("40. j8");

    let mut player = Player::of("turnup");
    player.run_file("turnup-win");
    player.run("type *; idle");
    let end = player.text();
    assert_ne!(player.run("wheel -40; idle; text").trim(), end);
    assert!(
        player
            .machine()
            .labels()
            .visible()
            .iter()
            .any(|label| label.role == Role::Link && label.text.starts_with("1 "))
    );
}

#[test]
fn a_swapped_stone_has_the_second_number() {
    let mut player = Player::of("hex");
    player.open("game=hex size=5 swap=on c2 swap e5 a1");
    player.run("idle; type %; idle");
    assert_eq!(["b3", "c2"].map(|cell| player.label(Role::Cell, cell).detail), ["red, move 2", "empty"]);
}
