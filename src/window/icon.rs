//! The window's icon: a disk.

use winit::window::Icon;

const ZOOM: usize = 4;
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

pub fn icon() -> Option<Icon> {
    use coverdisk_shell::canvas::{BLACK, CLEAR, CYAN, GREEN, GREY, RED, WHITE, YELLOW};
    let side = DISK.len() * ZOOM;
    let pixel = |n: usize| {
        let colour = match DISK[n / side / ZOOM].as_bytes()[n % side / ZOOM] {
            b'b' => 0xFF20_40B0,
            b's' => GREY,
            b'#' => BLACK,
            b'w' => WHITE,
            b'r' => RED,
            b'y' => YELLOW,
            b'g' => GREEN,
            b'c' => CYAN,
            _ => CLEAR,
        };
        colour.rotate_left(8).to_be_bytes()
    };
    Icon::from_rgba((0..side * side).flat_map(pixel).collect(), side as u32, side as u32).ok()
}
