//! Terminals that can draw.

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_rules::four::Four;

use crate::player::{ASK_ATTRIBUTES, ASK_KITTY, Player};

const KITTY_OK: &str = "\x1b_Gi=31;OK\x1b\\";

#[test]
fn kitty_gets_a_png_and_clicks_land_in_the_picture() {
    let player = Player::at("fourinarow", &[(ASK_KITTY, KITTY_OK), (ASK_ATTRIBUTES, "\x1b[?62;c")]);
    let image = player.waits_for("picture", || {
        let bytes = player.bytes();
        let chunks: Vec<_> = bytes
            .split("\x1b_G")
            .skip(2)
            .filter_map(|chunk| chunk.split_once("\x1b\\")?.0.split_once(';'))
            .collect();
        let whole: Vec<_> = chunks
            .split_inclusive(|(keys, _)| keys.ends_with("m=0"))
            .filter(|image| image[image.len() - 1].0.ends_with("m=0"))
            .collect();
        let image: Vec<u8> =
            whole.last()?.iter().flat_map(|(_, data)| BASE64_STANDARD.decode(data).unwrap()).collect();
        // The first picture may be the blank one of power-on.
        Some(image).filter(|image| image.len() > 3000)
    });
    let reader = png::Decoder::new(std::io::Cursor::new(image)).read_info().unwrap();
    assert_eq!(reader.info().size(), (640, 512));

    // The picture covers columns 11 to 67, and the board's first column is a thirteenth of the way across it.
    player.drags((15, 12), (15, 12));
    let game =
        player.waits_for("move", || player.stored_game::<Four>().filter(|game| !game.moves().is_empty()));
    assert!(game.move_list().starts_with('1'));

    player.types("\x1bOQ");
    player.sees("Last brick");
}

#[test]
fn a_terminal_with_sixels_gets_them_at_its_own_size() {
    let player = Player::at("hex", &[(ASK_ATTRIBUTES, "\x1b[?62;4;22c")]);
    let image = player.waits_for("picture", || {
        Some(player.bytes().split_once("\x1bP0;1q")?.1.split_once("\x1b\\")?.0.to_owned())
    });
    assert!(image.starts_with("\"1;1;570;460#0;2;"), "{}", &image[..40]);
    assert_eq!(image.split('-').count(), 460_usize.div_ceil(6));
}

#[test]
fn answers_that_come_late_and_in_pieces_bring_pictures_and_type_nothing() {
    let player = Player::at("fourinarow --record play.txt", &[]);
    player.sees("Yellow to move");
    player.types("\x1b[>1;4000;29c\x1b[?62;c");
    player.waits_for("kitty's question", || player.bytes().contains(ASK_KITTY).then_some(()));
    for piece in [&KITTY_OK[..6], &KITTY_OK[6..], "\x1b[?6", "2;c"] {
        player.types(piece);
        std::thread::sleep(std::time::Duration::from_millis(60));
    }
    player.sees("F2 Text");
    assert_eq!(player.chords_played(), []);
}
