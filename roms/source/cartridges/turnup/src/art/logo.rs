//! The game's name, a letter to a counter.

use coverdisk_spectrum::{Area, Colour, Spectrum, Style};

const ALPHABET: &str = "TURNP";
const LETTERS: [&str; LETTER as usize] = [
    "############ ###......### #########... ####.....### #########...",
    "############ ###......### ###########. #####....### ###########.",
    "############ ###......### ###########. ######...### ############",
    "....####.... ###......### ###.....#### ######...### ###......###",
    "....####.... ###......### ###.....#### ###.###..### ###......###",
    "....####.... ###......### ###.....#### ###.####.### ############",
    "....####.... ###......### ###########. ###.####.### ###########.",
    "....####.... ###......### ##########.. ###..###.### #########...",
    "....####.... ####....#### #########... ###...###### ###.........",
    "....####.... ############ ###...####.. ###...###### ###.........",
    "....####.... .##########. ###....####. ###....##### ###.........",
    "....####.... ..########.. ###.....#### ###.....#### ###.........",
];
/// A letter's side, when its counter's is `COUNTER`.
const LETTER: i32 = 12;
const COUNTER: i32 = 24;

/// The name's letters and their colours.
pub const NAME: [(char, Colour); 6] = [
    ('T', Colour::Red),
    ('U', Colour::Yellow),
    ('R', Colour::Green),
    ('N', Colour::Cyan),
    ('U', Colour::White),
    ('P', Colour::White),
];

/// Draws one of [`NAME`]'s counters on black, filling the square `area`.
pub fn draw_letter(zx: &mut Spectrum, (letter, colour): (char, Colour), area: Area) {
    let size = 8 * area.rows;
    let left = (LETTER as usize + 1) * ALPHABET.find(letter).unwrap_or(0);
    zx.paint(area, Style::new(colour, Colour::Black).bright(), |x, y| {
        // In half pixels from the centre, which lies between pixels.
        let (across, down) = (2 * x + 1 - size, 2 * y + 1 - size);
        let in_letter = |distance: i32| (distance + size) * COUNTER / (2 * size) - (COUNTER - LETTER) / 2;
        let (column, row) = (in_letter(across), in_letter(down));
        let is_cut_out = (0..LETTER).contains(&column)
            && (0..LETTER).contains(&row)
            && LETTERS[row as usize].as_bytes()[left + column as usize] == b'#';
        across * across + down * down < (size - 1) * (size - 1) && !is_cut_out
    });
}

/// Where letter `index` goes when the name runs across the screen with its top at `row`.
pub const fn banner_place(index: usize, row: i32) -> Area {
    Area::new(row, 3 + 4 * index as i32 + if index < 4 { 0 } else { 2 }, 4, 4)
}
