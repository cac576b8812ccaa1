//! The terminal's own paste, copying, and the library as text.

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_rules::{four::Four, hex::Hex};

use crate::player::{PLAIN_TERMINAL, Player};

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn a_pasted_game_is_studied_a_lone_move_is_typed_and_other_text_gets_a_message() {
    let player = Player::at("hex --level 1", PLAIN_TERMINAL);
    let has =
        |list| player.waits_for(list, || player.stored_game::<Hex>().filter(|it| it.move_list() == list));
    player.sees("Hint");
    player.types(&pasted("https://hexworld.org/board/#7c1,c3"));
    player.sees("Opened for study");
    player.types(&pasted("d4\n"));
    has("c3 d4");
    player.types(&pasted("(;GM[11]SZ[7]C[a/b.c]\r;B[a1];W[a1])"));
    player.sees("the pasted text is not a game");
    has("c3 d4");
}

#[test]
fn a_list_is_read_and_worked_as_text_and_its_game_is_copied() {
    let player = Player::at("fourinarow", PLAIN_TERMINAL);
    player.sees("Yellow to move");
    player.types(&pasted("445\r1212121\r"));
    player.sees("Game 1, Unfinished");
    player.sees("Export");
    player.types("\x1b[B\r");
    player.waits_for("the game", || player.stored_game::<Four>().filter(|game| game.moves().len() == 7));
    for item in ["More", "Copy game"] {
        let place = player.sees(item);
        player.drags(place, place);
    }
    let copy = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode("game=fourinarow 1212121"));
    player.waits_for("the copy", || player.bytes().contains(&copy).then_some(()));
}
