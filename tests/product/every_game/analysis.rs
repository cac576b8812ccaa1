//! Analysis, even openings and the names of Othello's.

use super::*;

/// Script lines for a move other than the game's sixth.
const OTHER_MOVES: [&str; 4] = ["click c5; key y", "click e5", "drag f9 f8", "click 5"];

#[test]
fn a_variation_is_tried_beside_the_best_line_and_the_game_is_untouched() {
    for (game, other_move) in GAMES.iter().zip(OTHER_MOVES) {
        let mut player = game.under_way();
        let moves = player.moves();
        player.run("type ,^; idle");
        player.sees("Line 1/1, ");
        player.sees("%, depth ");
        player.run(&format!("{other_move}; idle; point 900,900; idle"));
        player.sees("Line 2/2, ");
        player.looks_like(&format!("{}-analysis", game.name));
        let variation = player.moves();
        assert_ne!(variation, moves);
        assert_eq!(player.run("type /; idle; moves; type /; idle; moves"), format!("{moves}\n{variation}\n"));
        player.run("type ^; idle");
        assert!(player.moves() == moves && !player.can_read("Line 2/2"), "{}", game.name);
    }
}

#[test]
fn an_even_opening_is_six_moves_that_differ_from_game_to_game() {
    for game in GAMES {
        let mut player = game.under_way();
        let item = if game.name == "turnup" {
            r#"click "Next page"; click "Even start""#
        } else {
            r#"click "Even opening""#
        };
        let openings = [(); 2].map(|()| {
            player.run(&format!("{}; {item}; idle", game.more()));
            // At Hex the sides take turns to start, so the computer may have answered.
            assert!(game.name == "hex" || player.can_read("That is an even opening."), "{}", player.text());
            player.moves()
        });
        let length =
            if game.name == "fourinarow" { openings[1].len() } else { openings[1].split(' ').count() };
        assert!(length == 6 && openings[0] != openings[1], "{openings:?}");
    }
}

#[test]
fn turn_up_names_the_opening_under_its_list() {
    let mut player = GAMES[0].under_way();
    player.run("key ctrl+1; type *");
    for (moves, name) in [
        ("f5 d6", "Perpendicular"),
        ("f5 d6 c3 d3 c4", "Tiger"),
        ("c4 e3 f6 e6 f5 c5 c3", "Stephenson"),
        ("d3 c3 c4 e3 f4", "Cow"),
        ("f5 f6 e6 d6 e7", "Heath"),
        ("starter=white f4 d3 c4 f5 d6", "Horse"),
    ] {
        player.open(&format!("game=turnup {moves}"));
        player.run("idle");
        assert!(player.has_label(Role::Text, name), "{name} is not in\n{}", player.text());
    }
}
