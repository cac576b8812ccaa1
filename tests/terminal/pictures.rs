//! Terminals that can draw.

use base64::{Engine, prelude::BASE64_STANDARD};
use coverdisk_rules::four::Four;

use crate::seat::Seat;

#[test]
fn kitty_gets_a_png_and_clicks_land_in_the_picture() {
    let seat = Seat::at("fourinarow", "\x1b_Gi=31;OK\x1b\\\x1b[?62;c");
    let image = seat.waits_for("picture", || {
        let bytes = seat.bytes();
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
    assert!(seat.bytes().contains("a=q,t=d,f=24;AAAA\x1b\\\x1b[c"), "it asks what the terminal can do");
    let reader = png::Decoder::new(std::io::Cursor::new(image)).read_info().unwrap();
    assert_eq!(reader.info().size(), (640, 512));

    // The picture covers columns 11 to 67, and the board's first column is a thirteenth of the way across it.
    seat.drags((15, 12), (15, 12));
    let game = seat.waits_for("move", || seat.stored_game::<Four>().filter(|game| !game.moves().is_empty()));
    assert!(game.move_list().starts_with('1'));

    seat.types("\x1bOQ");
    seat.sees("Last brick");
}

#[test]
fn a_terminal_with_sixels_gets_them_at_its_own_size() {
    let seat = Seat::at("hex", "\x1b[?62;4;22c");
    let image = seat.waits_for("picture", || {
        Some(seat.bytes().split_once("\x1bP0;1q")?.1.split_once("\x1b\\")?.0.to_owned())
    });
    assert!(image.starts_with("\"1;1;570;460#0;2;"), "{}", &image[..40]);
    assert_eq!(image.split('-').count(), 460_usize.div_ceil(6));
}
