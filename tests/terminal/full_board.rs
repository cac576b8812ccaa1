//! The `More` menu's shortcuts, in each game.

use crate::player::{PLAIN_TERMINAL, Player};

#[test]
fn the_list_analysis_setting_up_and_clocks_are_read_as_text() {
    let games = [
        ("game=turnup starter=white e3 f5 e6 d3 c4 f3", "2 F5"),
        ("game=hex size=5 swap=off a1 b2 a2 c2 c1 d4", "2. b2"),
        ("game=hneftafl rules=magazine e3-h3 a4-c4 e7-h7 a6-c6 h3-g3 d9-d8", "2. a4-c4"),
        ("game=fourinarow 441762", "2. 4"),
    ];
    for (line, second_move) in games {
        let player = Player::at("menu --level 1", PLAIN_TERMINAL);
        player.sees("Hneftafl");
        player.types(&format!("\x1b[200~{line}\x1b[201~"));
        player.sees(if line.contains("turnup") { "just watch" } else { "for study" });
        let steps = [
            ("*", second_move),
            (",", "After move 5"),
            ("^", "Line 1/1"),
            ("^_", "Setting up"),
            ("_:", "Clocks: 1 min"),
        ];
        for (keys, words) in steps {
            player.types(keys);
            player.sees(words);
        }
    }
}
