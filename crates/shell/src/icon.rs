//! Coverdisk's icon: a disk.

use crate::canvas::{BLACK, CLEAR, CYAN, Colour, GREEN, GREY, RED, WHITE, YELLOW};

/// Its width and height.
pub const SIDE: usize = DISK.len();

const DISK: [&str; 16] = [
    "................",
    ".bbbssssssssbb..",
    ".bbbsssss##sbbb.",
    ".bbbsssss##sbbb.",
    ".bbbsssss##sbbb.",
    ".bbbssssssssbbb.",
    ".bbbbbbbbbbbbbb.",
    ".bbwwwwwwwwwwbb.",
    ".bbw####wwwrybb.",
    ".bbwwwwwwwrygbb.",
    ".bbw###wwrygcbb.",
    ".bbwwwwwrygcwbb.",
    ".#bwwwwrygcwwbb.",
    ".bbwwwrygcwwwbb.",
    ".bbwwrygcwwwwbb.",
    "................",
];

/// Red, green, blue and opacity for each pixel, with each of the icon's own as a square of side `zoom`.
pub fn rgba(zoom: usize) -> Vec<u8> {
    let side = SIDE * zoom;
    (0..side * side)
        .flat_map(|n| colour_at(n % side / zoom, n / side / zoom).rotate_left(8).to_be_bytes())
        .collect()
}

pub fn colour_at(x: usize, y: usize) -> Colour {
    match DISK[y].as_bytes()[x] {
        b'b' => 0xFF20_40B0,
        b's' => GREY,
        b'#' => BLACK,
        b'w' => WHITE,
        b'r' => RED,
        b'y' => YELLOW,
        b'g' => GREEN,
        b'c' => CYAN,
        _ => CLEAR,
    }
}
