//! The bricks and the board. Yellow has a ring and red a diamond, so that they differ without colour.

use coverdisk_sdk::{Sprite, sprite};

use super::KEY;

/// Yellow's brick.
#[rustfmt::skip]
pub static YELLOW: Sprite = sprite!(KEY, [
    ".............lllllllllllllY.............",
    ".........lllllllYYYYYYYYllYYYYY.........",
    "......lllllYYYYYYYYYYYYYYYYYYYYYYY......",
    "....llllYYYYYYYYYYyyyyYYYYYYYYYYYYYY....",
    "...llllYYYYYYyyyyyyyyyyyyyyYYYYYYyyyy...",
    "..lllYYYYYyyyyyYYYYYYYYYYyyyyyYYYYYyyy..",
    ".lllYYYYYyyyyYYYYYYYYYYYYYYyyyyYYYYYyyy.",
    "lllYYYYYyyyYYYllllYYYYYYYYYYYlllYYYYYyyy",
    "lllYYYYyyyYYYYllllYYYYYYYYYYYYlllYYYYyyy",
    "lllYYYYyyyYYYYYYYYYYYYYYYYYYYYlllYYYYyyy",
    "lllYYYYyyyYYYYYYYYYYYYYYYYYYYYlllYYYYyyy",
    "lllYYYYyyyYYYYYYYYYYYYYYYYYYYYlllYYYYyyy",
    "lllYYYYYyyyYYYYYYYYYYYYYYYYYYlllYYYYYyyy",
    ".YYYYYYYYyyyyYYYYYYYYYYYYYYllllYYYYYyyy.",
    "..YYYYYYYYyyyyyYYYYYYYYYYlllllYYYYYyyy..",
    "...YYYYYYYYYYylllllllllllllYYYYYYyyyy...",
    "....YYYYYYYYYYYYYYllllYYYYYYYYYYyyyy....",
    "......YYyyyYYYYYYYYYYYYYYYYYYyyyyy......",
    ".........yyyyyyyYYYYYYYYyyyyyyy.........",
    ".............yyyyyyyyyyyyyy.............",
]);

/// Red's brick.
#[rustfmt::skip]
pub static RED: Sprite = sprite!(KEY, [
    ".............pppppppppppppR.............",
    ".........pppppppRRRRRRRRppRRRRR.........",
    "......pppppRRRRRRRRRRRRRRRRRRRRRRR......",
    "....ppppRRRRRRRRRRRppRRRRRRRRRRRRRRR....",
    "...ppppRRRRRRRRRRpppRpRRRRRRRRRRRrrrr...",
    "..pppRRRRRRRRRRppppppRpRpRRRRRRRRRRrrr..",
    ".pppRRRRRRRRRpppppppRpRpRpRRRRRRRRRRrrr.",
    "pppRRRRRRRRppppppppppRpRpRpRpRRRRRRRRrrr",
    "pppRRRRRRpppppppppppRpRpRpRpRpRRRRRRRrrr",
    "pppRRRRppppppppppppppRpRpRpRpRpRpRRRRrrr",
    "pppRRRRrRrRrRrRrRrRrrrrrrrrrrrrrrRRRRrrr",
    "pppRRRRRRRrRrRrRrRrRrrrrrrrrrrrRRRRRRrrr",
    "pppRRRRRRRRrRrRrRrRrrrrrrrrrrRRRRRRRRrrr",
    ".RRRRRRRRRRRRRrRrRrRrrrrrrrRRRRRRRRRrrr.",
    "..RRRRRRRRRRRRRrRrRrrrrrrRRRRRRRRRRrrr..",
    "...RRRRRRRRRRRRRRRrRrrrRRRRRRRRRRrrrr...",
    "....RRRRRRRRRRRRRRRrrRRRRRRRRRRRrrrr....",
    "......RRrrrRRRRRRRRRRRRRRRRRRrrrrr......",
    ".........rrrrrrrRRRRRRRRrrrrrrr.........",
    ".............rrrrrrrrrrrrrr.............",
]);

/// The front of the board, round one hole.
#[rustfmt::skip]
pub static FACE: Sprite = sprite!(KEY, [
    "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
    "BBBBBBBBBBBBBBBBBnnnnnnnnnnnnnnBBBBBBBBBBBBBBBBB",
    "BBBBBBBBBBBBBnnnnnn..........nnnnnnBBBBBBBBBBBBB",
    "BBBBBBBBBBnnnn....................nnnnBBBBBBBBBB",
    "BBBBBBBBnnn..........................nnnBBBBBBBB",
    "BBBBBBnnn..............................nnnBBBBBB",
    "BBBBBnnn................................nBBBBBBB",
    "BBBBnnn..................................BBBBBBB",
    "BBBnnn....................................BBBBBB",
    "BBBnn......................................ccBBB",
    "BBnnn......................................cccBB",
    "BBnn........................................ccBB",
    "BBnn........................................ccBB",
    "BBnnn......................................cccBB",
    "BBBnn......................................ccBBB",
    "BBBnnn....................................cccBBB",
    "BBBBnnn..................................cccBBBB",
    "BBBBBnnn................................cccBBBBB",
    "BBBBBBnnn..............................cccBBBBBB",
    "BBBBBBBBnnn..........................cccBBBBBBBB",
    "BBBBBBBBBBnnnB....................ccccBBBBBBBBBB",
    "BBBBBBBBBBBBBBBBBBc..........ccccccBBBBBBBBBBBBB",
    "BBBBBBBBBBBBBBBBBccccccccccccccBBBBBBBBBBBBBBBBB",
    "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
]);

/// Lies on each brick of the winning four.
#[rustfmt::skip]
pub static STAR: Sprite = sprite!(KEY, [
    "...........####...........",
    "..........##oo##..........",
    ".........##oooo##.........",
    "##########oooooo##########",
    "##oooooooooooooooooooooo##",
    "..###oooooooooooooooo###..",
    ".....##oooooooooooo##.....",
    ".....##oooooooooooo##.....",
    "....##ooooo####ooooo##....",
    "...##ooo###....###ooo##...",
    "...#####..........#####...",
]);

/// Lies on the last brick.
#[rustfmt::skip]
pub static SPOT: Sprite = sprite!(KEY, [
    "..######..",
    "##oooooo##",
    "##oooooo##",
    "##oooooo##",
    "..######..",
]);

/// Lines the hole that a hint or a review recommends.
#[rustfmt::skip]
const RING: [&str; 20] = [
    "............GGGGGGGGGGGGGGGG............",
    ".........GGGGGGGGGGGGGGGGGGGGGG.........",
    "......GGGGGGG..............GGGGGGG......",
    "....GGGGGG....................GGGGGG....",
    "...GGGGG........................GGGGG...",
    "..GGGG............................GGGG..",
    ".GGGG..............................GGGG.",
    "GGGG................................GGGG",
    "GGGG................................GGGG",
    "GGG..................................GGG",
    "GGG..................................GGG",
    "GGGG................................GGGG",
    "GGGG................................GGGG",
    ".GGGG..............................GGGG.",
    "..GGGG............................GGGG..",
    "...GGGGG........................GGGGG...",
    "....GGGGGG....................GGGGGG....",
    "......GGGGGGG..............GGGGGGG......",
    ".........GGGGGGGGGGGGGGGGGGGGGG.........",
    "............GGGGGGGGGGGGGGGG............",
];
pub static HALO: Sprite = sprite!(KEY, RING);
pub static PINK_HALO: Sprite = sprite!([('G', super::PINK)], RING);
pub static WHITE_HALO: Sprite = sprite!([('G', super::WHITE)], RING);

/// Yellow's brick beside a line of text.
#[rustfmt::skip]
pub static SMALL_YELLOW: Sprite = sprite!(KEY, [
    ".....########.....",
    "..###llllllYY###..",
    ".#lllYyyyyyyYYYy#.",
    "#llYYyyYYYYllYYyy#",
    "#llYYyyYYYYllYYyy#",
    "#lYYYyyYYYYllYYyy#",
    ".#YYYYllllllYyyy#.",
    "..###yyyyyyyy###..",
    ".....########.....",
]);

/// Red's brick beside a line of text.
#[rustfmt::skip]
pub static SMALL_RED: Sprite = sprite!(KEY, [
    ".....########.....",
    "..###RRRRRRRR###..",
    ".#RRRRRRppRRRRRr#.",
    "#RRRRRppppppRRRrr#",
    "#RRRppppprrrrrRrr#",
    "#RRRRRrrrrrrRRRrr#",
    ".#RRRRRRrrRRRrrr#.",
    "..###rrrrrrrr###..",
    ".....########.....",
]);
