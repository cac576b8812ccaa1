//! The pictures on the icon bar and in the system's own windows. Their pixels are tall, as in mode 12.

use coverdisk_sdk::sprite;

use super::Art;
use crate::colour::KEY;

#[rustfmt::skip]
pub const DRIVE: Art = Art::tall(sprite!(KEY, [
    "##################################",
    "#cccccccccccccccccccccccccccccccc#",
    "#cccccccccc333333333333cccccccccc#",
    "#cc############################cc#",
    "#cc#bbbbbbbbbbbbbbbbbbbbbbbbbb#cc#",
    "#cccccccccc333333333333cccccccccc#",
    "#ccoooccccccccccccccccccc44444ccc#",
    "#cccccccccccccccccccccccccccccccc#",
    "##################################",
]));

#[rustfmt::skip]
pub const PALETTE: Art = Art::tall(sprite!(KEY, [
    "##################################",
    "#cccccccccccccccccccccccccccccccc#",
    "#cc############################cc#",
    "#cc#rrrrroooooyyyyyggggggsssss#cc#",
    "#cc#rrrrroooooyyyyyggggggsssss#cc#",
    "#cc#rrrrroooooyyyyyggggggsssss#cc#",
    "#cc#rrrrroooooyyyyyggggggsssss#cc#",
    "#cc#bbbbbvvvvv44444222222wwwww#cc#",
    "#cc#bbbbbvvvvv44444222222wwwww#cc#",
    "#cc#bbbbbvvvvv44444222222wwwww#cc#",
    "#cc#bbbbbvvvvv44444222222wwwww#cc#",
    "#cc############################cc#",
    "#ccccccccccccccccccccccccccgggccc#",
    "##################################",
    "..........#333333333333#..........",
    "......######################......",
]));

#[rustfmt::skip]
pub const ACORN: Art = Art::tall(sprite!(KEY, [
    "...........####...........",
    "........###gggg###........",
    "......##ggwwgggggg##......",
    ".....#ggwwgggggggggg#.....",
    "....#ggwwgggggggggggg#....",
    "...#gggwwggggggggggggg#...",
    "...#gggggggggggggggggg#...",
    "...#gggggggggggggggggg#...",
    ".########################.",
    "#vvgvvvgvvvgvvvgvvvgvvvvv#",
    "#vvvvgvvvgvvvgvvvgvvvgvvv#",
    ".#vvvvvgvvvgvvvgvvvgvvvv#.",
    "..##vvvvvvvvvvvvvvvvvv##..",
    "....####vvvvvvvvvv####....",
    "........####vv####........",
    "..........#vv#............",
    ".......####v#.............",
]));

#[rustfmt::skip]
pub const SMALL_FILE: Art = Art::tall(sprite!(KEY, [
    "##################",
    "#cccccccccccccccc#",
    "#ccrrrrccccbbbbcc#",
    "#ccrrrrccccbbbbcc#",
    "#ccccccbbbbcccccc#",
    "#ccccccbbbbcccccc#",
    "#cccccccccccccccc#",
    "##################",
]));

#[rustfmt::skip]
pub(crate) const WARNING: Art = Art::tall(sprite!(KEY, [
    "...............####...............",
    "..............#rrrr#..............",
    ".............#rrrrrr#.............",
    "............#rrrrrrrr#............",
    "...........#rrrwwwwrrr#...........",
    "..........#rrrw####wrrr#..........",
    ".........#rrrww####wwrrr#.........",
    "........#rrrwww####wwwrrr#........",
    ".......#rrrwwww####wwwwrrr#.......",
    "......#rrrwwwww####wwwwwrrr#......",
    ".....#rrrwwwwwwwwwwwwwwwwrrr#.....",
    "....#rrrwwwwwww####wwwwwwwrrr#....",
    "...#rrrwwwwwwwwwwwwwwwwwwwwrrr#...",
    "..#rrrrrrrrrrrrrrrrrrrrrrrrrrrr#..",
    ".#rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr#.",
    ".################################.",
]));
