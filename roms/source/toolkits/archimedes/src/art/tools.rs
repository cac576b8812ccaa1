//! The small pictures on window furniture, menus and dialogue boxes.

use coverdisk_sdk::sprite;

use super::Art;
use crate::colour::KEY;

#[rustfmt::skip]
pub(crate) const BACK: Art = Art::square(sprite!(KEY, [
    "#########....",
    "#wwwwwww#....",
    "#wwwwwww#....",
    "#wwwwwww#....",
    "#wwwwwww#####",
    "#wwwwwww#333#",
    "#wwwwwww#333#",
    "#wwwwwww#333#",
    "#########333#",
    "....#3333333#",
    "....#3333333#",
    "....#3333333#",
    "....#########",
]));

#[rustfmt::skip]
pub(crate) const CLOSE: Art = Art::square(sprite!(KEY, [
    ".##.......##.",
    "#ww#.....#ww#",
    "#www#...#www#",
    ".#www#.#www#.",
    "..#www#www#..",
    "...#wwwww#...",
    "....#www#....",
    "...#wwwww#...",
    "..#www#www#..",
    ".#www#.#www#.",
    "#www#...#www#",
    "#ww#.....#ww#",
    ".##.......##.",
]));

#[rustfmt::skip]
pub(crate) const TOGGLE_SIZE: Art = Art::square(sprite!(KEY, [
    "#############",
    "#wwwww#33333#",
    "#wwwww#33333#",
    "#wwwww#33333#",
    "#wwwww#33333#",
    "#wwwww#33333#",
    "#######33333#",
    "#33333333333#",
    "#33333333333#",
    "#33333333333#",
    "#33333333333#",
    "#33333333333#",
    "#############",
]));

#[rustfmt::skip]
pub(crate) const SIZE: Art = Art::square(sprite!(KEY, [
    "#########....",
    "#wwwwwww#....",
    "#wwwwwww#....",
    "#wwwwwww#####",
    "#wwwwwww#www#",
    "#wwwwwww#www#",
    "#wwwwwww#www#",
    "#wwwwwww#www#",
    "#########www#",
    "...#wwwwwwww#",
    "...#wwwwwwww#",
    "...#wwwwwwww#",
    "...##########",
]));

#[rustfmt::skip]
pub const UP: Art = Art::square(sprite!(KEY, [
    "......#......",
    ".....#w#.....",
    "....#www#....",
    "...#wwwww#...",
    "..#wwwwwww#..",
    ".#wwwwwwwww#.",
    "####wwwww####",
    "...#wwwww#...",
    "...#wwwww#...",
    "...#wwwww#...",
    "...#wwwww#...",
    "...#######...",
]));

#[rustfmt::skip]
pub const DOWN: Art = Art::square(sprite!(KEY, [
    "...#######...",
    "...#wwwww#...",
    "...#wwwww#...",
    "...#wwwww#...",
    "...#wwwww#...",
    "####wwwww####",
    ".#wwwwwwwww#.",
    "..#wwwwwww#..",
    "...#wwwww#...",
    "....#www#....",
    ".....#w#.....",
    "......#......",
]));

#[rustfmt::skip]
pub(crate) const LEFT: Art = Art::square(sprite!(KEY, [
    "......#.....",
    ".....##.....",
    "....#w#.....",
    "...#ww######",
    "..#wwwwwwww#",
    ".#wwwwwwwww#",
    "#wwwwwwwwww#",
    ".#wwwwwwwww#",
    "..#wwwwwwww#",
    "...#ww######",
    "....#w#.....",
    ".....##.....",
    "......#.....",
]));

#[rustfmt::skip]
pub(crate) const RIGHT: Art = Art::square(sprite!(KEY, [
    ".....#......",
    ".....##.....",
    ".....#w#....",
    "######ww#...",
    "#wwwwwwww#..",
    "#wwwwwwwww#.",
    "#wwwwwwwwww#",
    "#wwwwwwwww#.",
    "#wwwwwwww#..",
    "######ww#...",
    ".....#w#....",
    ".....##.....",
    ".....#......",
]));

#[rustfmt::skip]
pub(crate) const TICK: Art = Art::square(sprite!(KEY, [
    "........##",
    "........##",
    ".......##.",
    ".......##.",
    "......##..",
    "......##..",
    "##...##...",
    "###..##...",
    ".#####....",
    "..####....",
    "...##.....",
    "...##.....",
]));

#[rustfmt::skip]
pub(crate) const SUBMENU: Art = Art::square(sprite!(KEY, [
    "....#....",
    "....##...",
    "....###..",
    "########.",
    "#########",
    "########.",
    "....###..",
    "....##...",
    "....#....",
]));

#[rustfmt::skip]
pub(crate) const RADIO_OFF: Art = Art::square(sprite!(KEY, [
    "........#........",
    ".......#w#.......",
    "......#www#......",
    ".....#wwwww#.....",
    "....#wwwwwww#....",
    "...#wwwwwwwww#...",
    "..#wwwwwwwwwww#..",
    ".#wwwwwwwwwwwww#.",
    "#wwwwwwwwwwwwwww#",
    ".#wwwwwwwwwwwww#.",
    "..#wwwwwwwwwww#..",
    "...#wwwwwwwww#...",
    "....#wwwwwww#....",
    ".....#wwwww#.....",
    "......#www#......",
    ".......#w#.......",
    "........#........",
]));

#[rustfmt::skip]
pub(crate) const RADIO_ON: Art = Art::square(sprite!(KEY, [
    "........#........",
    ".......#w#.......",
    "......#www#......",
    ".....#ww#ww#.....",
    "....#ww#g#ww#....",
    "...#ww#ggg#ww#...",
    "..#ww#ggggg#ww#..",
    ".#ww#ggggggg#ww#.",
    "#ww#ggggggggg#ww#",
    ".#ww#ggggggg#ww#.",
    "..#ww#ggggg#ww#..",
    "...#ww#ggg#ww#...",
    "....#ww#g#ww#....",
    ".....#ww#ww#.....",
    "......#www#......",
    ".......#w#.......",
    "........#........",
]));

#[rustfmt::skip]
pub(crate) const OPTION_BOX: Art = Art::square(sprite!(KEY, [
    "#################",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#wwwwwwwwwwwwwww#",
    "#################",
]));

#[rustfmt::skip]
pub(crate) const STAR: Art = Art::square(sprite!(KEY, [
    "......b......",
    "......b......",
    ".....bbb.....",
    ".....bbb.....",
    "bbbbbbbbbbbbb",
    ".bbbbbbbbbbb.",
    "..bbbbbbbbb..",
    "...bbbbbbb...",
    "...bbbbbbb...",
    "..bbbb.bbbb..",
    "..bb.....bb..",
    ".bb.......bb.",
]));
