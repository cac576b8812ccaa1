//! The keys that mean the same everywhere.

use super::*;

#[test]
fn undo_redo_and_a_new_game() {
    for game in GAMES {
        for (undo, new_game) in [("type <", "type +"), ("key ctrl+z", "key ctrl+n")] {
            let mut player = game.under_way();
            let whole = player.moves();
            player.run(&format!("{undo}; idle"));
            assert!(whole.starts_with(&player.moves()) && player.moves() != whole, "{}", game.name);
            player.run("type >; idle");
            assert_eq!(player.moves(), whole);

            player.run(&format!("{new_game}; idle"));
            if game.name == "turnup" {
                player.run("until Give it up?; key y; idle");
            }
            // At Hex the computer starts the second game.
            assert!(player.moves().len() <= "red a1".len(), "{}", game.name);
            player.run(&format!("{undo}; idle"));
            assert_eq!(player.moves(), whole);
        }
    }
}

#[test]
fn a_hint_a_review_and_help() {
    for game in GAMES {
        let mut player = game.under_way();
        assert!(!player.can_read("try"));
        player.run("type !; idle");
        player.sees("try");
        player.run("type =; idle");
        player.sees("Play on");
        for help in ["type ?", "key help"] {
            assert!(!player.can_read("The rules"));
            player.run(&format!("{help}; idle"));
            player.sees("The rules");
            player.run("key escape; idle");
            player.sees("Play on");
        }
    }
}

#[test]
fn undo_stops_the_computer_in_mid_think() {
    for (name, first_move) in [
        ("turnup", "key y; type e3; key enter; key y; until thinking"),
        ("hex", "click f6"),
        ("fourinarow", "key 4"),
    ] {
        let mut player = Player::of(name);
        player.run(&format!("idle; {first_move}; type <; wait 3"));
        assert_eq!(player.moves(), "", "{name}");
        player.run("wait 200");
        assert_eq!(player.moves(), "", "{name}");
    }
}

#[test]
fn each_game_lists_them() {
    for (game, way) in GAMES.iter().zip([
        "key escape; key m; key k",
        "type ?; key end",
        "type ?; key end",
        r#"type ?; click "Playing"; key end"#,
    ]) {
        let mut player = game.under_way();
        player.run(&format!("{way}; idle"));
        ["! Hint", "> Redo", "Friend"].into_iter().for_each(|words| player.sees(words));
        if game.name == "turnup" {
            assert!(player.has_label(Role::Title, "The shortcuts"));
            player.looks_like("turnup-shortcuts");
        }
    }
}
