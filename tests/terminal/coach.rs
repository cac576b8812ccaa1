//! The coach's reasons and pages, as text.

use crate::player::{PLAIN_TERMINAL, Player};

fn studying(cartridge: &str, line: &str) -> Player {
    let player = Player::at(&format!("{cartridge} --level 1"), PLAIN_TERMINAL);
    player.sees("Menu");
    player.types(&format!("\x1b[200~{line}\x1b[201~"));
    player
}

fn clicks(player: &Player, words: &str) {
    let place = player.sees(words);
    player.drags(place, place);
}

#[test]
fn a_lost_game_is_reviewed_and_its_reason_stepped_through() {
    let player = studying("fourinarow", "game=fourinarow 4444351215111372");
    clicks(&player, "Review game");
    player.sees("Accuracy");
    clicks(&player, "15. Yellow");
    clicks(&player, "Show me");
    player.sees("Missed block");
    player.types("\x1b[C\x1b[C");
    player.sees("2/2: Red 2");
    clicks(&player, "[Back]");
    player.sees("The worst moves");
}

#[test]
fn a_hints_reason_hides_none_of_the_tallest_board() {
    let player = studying("hneftafl", "game=hneftafl e3-h3 a4-c4 e4-g4 a6-c6 e5-e3 d9-d8");
    player.sees("Opened for study");
    player.types("!");
    player.sees("[Show me]");
    player.sees("at once");
    player.sees(&format!("└{}┘", ["───"; 9].join("┴")));
    player.types("#");
    player.sees("Inside this issue");
    clicks(&player, "Review this game");
    player.sees("Play on from here");
}
