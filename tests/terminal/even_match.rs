//! Even match and the progress page, as text.

use coverdisk_rules::four::Four;

use crate::player::{PLAIN_TERMINAL, Player};

#[test]
fn a_game_against_even_match_gives_a_rating() {
    let player = Player::at("fourinarow --level even", PLAIN_TERMINAL);
    let click = |words| {
        let place = player.sees(words);
        player.drags(place, place);
    };
    player.sees("Yellow to move");
    player.types("4");
    player.waits_for("the answer", || player.stored_game::<Four>().filter(|game| game.moves().len() == 2));
    ["More", "Resign"].into_iter().for_each(click);
    player.sees("Yellow resigns");
    player.types("#");
    click("Your progress");
    player.sees("Your rating: 582? (-218)");
    player.sees("Below level 1");
}
