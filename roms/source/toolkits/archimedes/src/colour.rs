//! The desktop's sixteen colours, by number.

#![allow(missing_docs, reason = "they are named by their looks")]

pub const WHITE: u8 = 0;
pub const PALE_GREY: u8 = 1;
pub const LIGHT_GREY: u8 = 2;
pub const MID_GREY: u8 = 3;
pub const GREY: u8 = 4;
pub const DARK_GREY: u8 = 5;
pub const CHARCOAL: u8 = 6;
pub const BLACK: u8 = 7;
pub const BLUE: u8 = 8;
pub const YELLOW: u8 = 9;
pub const GREEN: u8 = 10;
pub const RED: u8 = 11;
pub const CREAM: u8 = 12;
pub const OLIVE: u8 = 13;
pub const ORANGE: u8 = 14;
pub const SKY: u8 = 15;

/// The sixteen, then the pointer's outline, its fill and the hourglass's sand.
pub(crate) const PALETTE: [u32; 19] = [
    0xFFFFFF, 0xDDDDDD, 0xBBBBBB, 0x999999, 0x777777, 0x555555, 0x333333, 0x000000, 0x004499, 0xEEEE00,
    0x00CC00, 0xDD0000, 0xEEEEBB, 0x558800, 0xFFBB00, 0x00BBFF, 0x00FFFF, 0x000099, 0xFFFFFF,
];

/// The marks that sprites are drawn with in the source.
pub const KEY: [(char, u8); 16] = [
    ('w', WHITE),
    ('1', PALE_GREY),
    ('2', LIGHT_GREY),
    ('3', MID_GREY),
    ('4', GREY),
    ('5', DARK_GREY),
    ('6', CHARCOAL),
    ('#', BLACK),
    ('b', BLUE),
    ('y', YELLOW),
    ('g', GREEN),
    ('r', RED),
    ('c', CREAM),
    ('v', OLIVE),
    ('o', ORANGE),
    ('s', SKY),
];

/// A colour as labels give it: `0xRGB`.
pub const fn for_label(colour: u8) -> u16 {
    let rgb = PALETTE[colour as usize];
    (rgb >> 12 & 0xF00 | rgb >> 8 & 0xF0 | rgb >> 4 & 0xF) as u16
}
