//! The pointers, and the pictures on the system's gadgets.

use coverdisk_sdk::{
    Point, Sprite,
    fonts::{Glyph, sheet},
    sprite,
};

use crate::pen::{BLACK, GREY, WHITE};

const PENS: [(char, u8); 3] = [('#', BLACK), ('o', WHITE), ('-', GREY)];
const POINTER_PENS: [(char, u8); 3] = [('r', 1), ('#', 2), ('o', 3)];

pub const ARROW_TIP: Point = Point::new(0, 0);
#[rustfmt::skip]
pub static ARROW: Sprite = sprite!(POINTER_PENS, [
    "rroo..................",
    "##rroooo..............",
    "..##rrrroooo..........",
    "..##rrrrrrrroooo......",
    "....##rrrrrrrrrroo....",
    "....##rrrrrr######....",
    "......##rr##rroo......",
    "......##rr..##rroo....",
    "........##....##rroo..",
    "................##rroo",
    "..................##..",
]);

pub const STOPWATCH_TIP: Point = Point::new(13, 8);
#[rustfmt::skip]
pub static STOPWATCH: Sprite = sprite!(POINTER_PENS, [
    "..........########..........",
    "............####............",
    "........############..####..",
    "....####oooooooooooo####....",
    "..##oooooooo####oooooooo##..",
    "..##oooooooooooooorroooo##..",
    "##oooooooooooooorroooooooo##",
    "##oooooooooooorroooooooooo##",
    "##oo##oooooo####oooooo##oo##",
    "##oooooooooooooooooooooooo##",
    "..##oooooooooooooooooooo##..",
    "..##oooooooo####oooooooo##..",
    "....####oooooooooooo####....",
    "........############........",
]);

#[rustfmt::skip]
pub static CLOSE: Sprite = sprite!(PENS, [
    "######",
    "#oooo#",
    "#oooo#",
    "#oooo#",
    "######",
]);

#[rustfmt::skip]
pub static ZOOM: Sprite = sprite!(PENS, [
    "##############",
    "##oooo##.....#",
    "##oooo##.....#",
    "########.....#",
    "#............#",
    "#............#",
    "##############",
]);

#[rustfmt::skip]
pub static DEPTH: Sprite = sprite!(PENS, [
    "###########.....",
    "#---------#.....",
    "#----###########",
    "#----#ooooooooo#",
    "######ooooooooo#",
    ".....#ooooooooo#",
    ".....###########",
]);

#[rustfmt::skip]
pub static SIZE: Sprite = sprite!(PENS, [
    "..........##",
    "........##o#",
    "......##ooo#",
    "....##ooooo#",
    "..##ooooooo#",
    "############",
]);

#[rustfmt::skip]
pub static UP: Sprite = sprite!(PENS, [
    "....##....",
    "...####...",
    "..##..##..",
    ".##....##.",
    "##......##",
]);

#[rustfmt::skip]
pub static DOWN: Sprite = sprite!(PENS, [
    "##......##",
    ".##....##.",
    "..##..##..",
    "...####...",
    "....##....",
]);

#[rustfmt::skip]
pub static CYCLE: Sprite = sprite!(PENS, [
    ".#######......#o",
    "##.....##.....#o",
    "##...######...#o",
    "##....####....#o",
    "##.....##.....#o",
    "##............#o",
    "##.....##.....#o",
    ".#######......#o",
]);

/// Menus write these as characters, because their colour changes under the highlight.
pub const FIRST_SIGN: u8 = 0x90;
pub const TICK: &str = "\u{90}\u{91}";
pub const AMIGA_KEY: &str = "\u{92}\u{93}";
pub const SIGNS: [Glyph; 4] = sheet(
    "........ ..###... .####### #######.
     ........ .##..... ######## #...####
     ........ ##...... ######## ....####
     .###...# #....... ######.. ##..####
     ...##.## ........ #####... ....####
     ....###. ........ ###...## ##...###
     .....#.. ........ .####### #######.
     ........ ........ ........ ........",
);
