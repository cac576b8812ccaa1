//! The game's own colours and pictures.

pub mod bricks;
pub mod icons;

use amiga::pen::{BLACK, BLUE, FIRST_FREE, GREY, WHITE};

/// The pens after the Workbench's four.
pub const COLOURS: [u32; 11] = [
    0xFFFF99, 0xFFCC00, 0xBB7700, // yellow: lit, plain, shaded
    0xFF9988, 0xDD2222, 0x881111, // red
    0x6699FF, 0x2255BB, 0x113377, // the board
    0x111133, 0x44EE66,
];
pub const YELLOW: u8 = FIRST_FREE + 1;
pub const RED: u8 = FIRST_FREE + 4;
pub const PINK: u8 = RED - 1;
pub const BOARD: u8 = FIRST_FREE + 7;
pub const BOARD_LIT: u8 = BOARD - 1;
pub const BOARD_SHADED: u8 = BOARD + 1;
/// The dark behind an empty hole.
pub const HOLE: u8 = FIRST_FREE + 9;
pub const GREEN: u8 = FIRST_FREE + 10;

#[rustfmt::skip]
const KEY: [(char, u8); 15] = [
    ('-', GREY), ('#', BLACK), ('o', WHITE), ('b', BLUE),
    ('l', YELLOW - 1), ('Y', YELLOW), ('y', YELLOW + 1),
    ('p', PINK), ('R', RED), ('r', RED + 1),
    ('c', BOARD_LIT), ('B', BOARD), ('n', BOARD_SHADED),
    ('h', HOLE), ('G', GREEN),
];

/// A pen's colour as a label gives it: `0xRGB`.
pub const fn label_colour(pen: u8) -> u16 {
    let [_, red, green, blue] = COLOURS[(pen - FIRST_FREE) as usize].to_be_bytes();
    (red as u16 >> 4) << 8 | (green as u16 >> 4) << 4 | blue as u16 >> 4
}
