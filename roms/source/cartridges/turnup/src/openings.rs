//! The names of the best-known openings, as in Robert Gatliff's catalogue.

use alloc::string::String;

use coverdisk_rules::{History, othello::Othello};

/// Each as it goes from f5, and after any that it continues. A name has at most thirteen letters.
const OPENINGS: [(&str, &str); 27] = [
    ("f5f4", "Parallel"),
    ("f5f6", "Diagonal"),
    ("f5f6e6f4c3", "Buffalo"),
    ("f5f6e6f4e3", "Cow"),
    ("f5f6e6f4e3c5g5", "Bat"),
    ("f5f6e6f4e3d6", "Chimney"),
    ("f5f6e6f4g3", "Rocket"),
    ("f5f6e6f4g4", "Raccoon Dog"),
    ("f5f6e6f4g5", "Heath"),
    ("f5f6e6f4g6", "Snake"),
    ("f5d6", "Perpendicular"),
    ("f5d6c3d3c4", "Tiger"),
    ("f5d6c3d3c4b3", "Aubrey"),
    ("f5d6c3d3c4f4c5b3c2", "Rose-Bill"),
    ("f5d6c3d3c4f4e3", "Brightwell"),
    ("f5d6c3d3c4f4f6", "Stephenson"),
    ("f5d6c3d3c4f4f6b4", "Kung"),
    ("f5d6c3d3c4f4f6f3", "Comp'Oth"),
    ("f5d6c3d3c4f4f6g5", "No-Kung"),
    ("f5d6c4d3c5", "Cat"),
    ("f5d6c4d3e6", "Italian"),
    ("f5d6c4g5", "No-Cat"),
    ("f5d6c4g5c6", "Swallow"),
    ("f5d6c5f4d3", "Horse"),
    ("f5d6c5f4e3c6d3f3", "Ralle"),
    ("f5d6c5f4e3c6d3f6e6d7", "Rose"),
    ("f5d6c5f4e3c6e6", "Inoue"),
];
/// The most moves in any of them.
const LONGEST: usize = 10;

/// The last named opening that `game` passed through, whichever way round it was played.
pub fn name(game: &History<Othello>) -> Option<&'static str> {
    let mut written = (0..8).map(|symmetry| written(game, symmetry));
    // The diagonal opening is its own mirror image after three moves, so its first and third may change places.
    let line = written.find_map(|line| match line.strip_prefix("e6f6f5f4") {
        Some(rest) => Some(["f5f6e6f4", rest].concat()),
        None => (line.starts_with("f5") && !line.starts_with("f5f6e6d6")).then_some(line),
    });
    let line = line.filter(|_| game.setup().board.is_none())?;
    OPENINGS.iter().rfind(|(moves, _)| line.starts_with(moves)).map(|&(_, name)| name)
}

/// The first moves under one of the board's eight symmetries.
fn written(game: &History<Othello>, symmetry: u8) -> String {
    let squares = game.moves().iter().take(LONGEST).map_while(|mv| mv.square());
    let letters = squares.flat_map(|square| {
        let mirrored = |index: u8, bit: u8| if symmetry & bit == 0 { index } else { 7 - index };
        let (column, row) = (mirrored(square.column(), 1), mirrored(square.row(), 2));
        let (column, row) = if symmetry & 4 == 0 { (column, row) } else { (row, column) };
        [b'a' + column, b'1' + row]
    });
    letters.map(char::from).collect()
}
