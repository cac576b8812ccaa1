//! The frame round the board, with the squares' letters and digits.

use coverdisk_spectrum::{Area, Colour, Spectrum, Style};

const STYLE: Style = Style::new(Colour::Black, Colour::Yellow);

/// The frame is one cell thick, so these are small enough to keep clear of the board and of the panel.
const LETTERS: [&str; 5] = [
    ".##. ###. .### ###. #### #### .### #..#",
    "#..# #..# #... #..# #... #... #... #..#",
    "#### ###. #... #..# ###. ###. #.## ####",
    "#..# #..# #... #..# #... #... #..# #..#",
    "#..# ###. .### ###. #### #... .### #..#",
];
const DIGITS: [&str; 5] = [
    "..#. ###. ###. #... #### .##. #### .##.",
    ".##. ...# ...# #.#. #... #... ...# #..#",
    "..#. .##. .##. #### ###. ###. ..#. .##.",
    "..#. #... ...# ..#. ...# #..# .#.. #..#",
    ".### #### ###. ..#. ###. .##. .#.. .##.",
];

/// Draws it round `grid`, which is square. `names` says which letter and digit go at each square along a side.
pub fn draw(zx: &mut Spectrum, grid: Area, names: impl Fn(u8) -> u8) {
    let (first, last) = (grid.row - 1, grid.row + grid.rows);
    // Each side of the frame, the line of pixels in it that is next to the board, and how far in its names start.
    for (side, rule, inset) in [(first, 7, 1), (last, 0, 2)] {
        for (other_side, other_rule) in [(first, 7), (last, 0)] {
            zx.paint(Area::new(side, other_side, 1, 1), STYLE, |x, y| (x, y) == (other_rule, rule));
        }
        for place in 0..8 {
            let (along, name) = (grid.row + 2 * i32::from(place), usize::from(names(place)));
            let is_ink = |sheet: &[&str; 5], x: i32, y: i32| {
                (0..4).contains(&x)
                    && (0..5).contains(&y)
                    && sheet[y as usize].as_bytes()[5 * name + x as usize] == b'#'
            };
            zx.paint(Area::new(side, along, 1, 2), STYLE, |x, y| {
                y == rule || is_ink(&LETTERS, x - 6, y - inset)
            });
            zx.paint(Area::new(along, side, 2, 1), STYLE, |x, y| x == rule || is_ink(&DIGITS, x - 2, y - 5));
        }
    }
}
