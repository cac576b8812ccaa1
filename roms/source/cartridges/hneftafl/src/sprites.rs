//! The three pieces, and the marks on the board.

use archimedes::{Art, colour::KEY};
pub use archimedes_game::applications::HNEFTAFL as CHIEF;
use coverdisk_sdk::sprite;

/// A Swede, in the horned helmet that no real one ever wore.
#[rustfmt::skip]
pub const SWEDE: Art = Art::square(sprite!(KEY, [
    "..##........................##..",
    ".#w#........................#w#.",
    ".#w#........................#w#.",
    "#ww#.........######.........#ww#",
    "#ww#......###ssyyss###......#ww#",
    "#www#...##sssssyysssss##...#www#",
    "#wwww#.#sswssssyysssswss#.#wwww#",
    ".#wwww#sswsssssyyssssswss#wwww#.",
    ".#2www#ssssssssyyssssssss#www2#.",
    "..#22w#ssssssssyyssssssss#w22#..",
    "...###bbbbbbbbbyybbbbbbbbb###...",
    ".....#yyyyyyyyyyyyyyyyyyyy#.....",
    ".....#yoyyoyyoyyyyoyyoyyoy#.....",
    ".....##########yy##########.....",
    ".....#o#cccccc#yy#cccccc#o#.....",
    ".....#o#cww##c#yy#c##wwc#o#.....",
    ".....#o#cww##c#yy#c##wwc#o#.....",
    ".....#o#ccccccc##ccccccc#o#.....",
    ".....#oo#cccccccccccccc#oo#.....",
    ".....#ooo##yyyccccyyy##ooo#.....",
    ".....#oo#yyyyyyyyyyyyyy#oo#.....",
    ".....#o#yyyy########yyyy#o#.....",
    ".....#o#yy##o#wwww#o##yy#o#.....",
    ".....#oo##oooo####oooo##oo#.....",
    "......#oooooooooooooooooo#......",
    "......#ooyooyooooooyooyoo#......",
    ".......#oyooyooyyooyooyo#.......",
    "........#ooooooyyoooooo#........",
    ".........##oooooooooo##.........",
    "...........##oooooo##...........",
    ".............######.............",
]));

/// A Muskovit, in a fur hat.
#[rustfmt::skip]
pub const MUSKOVIT: Art = Art::square(sprite!(KEY, [
    "...........##########...........",
    ".........##rrrrrrrrrr##.........",
    "......####################......",
    ".....#64666466666666466646#.....",
    "....#6666666664664666666666#....",
    "....#6466466666666666646646#....",
    "....#6666664666yy6664666666#....",
    "....#664666666yyyy666666466#....",
    "....#6666466666yy6666646666#....",
    "....#6466666646666466666646#....",
    "....#6666646666666666466666#....",
    ".....######################.....",
    "......#cccccccccccccccccc#......",
    "......#c###cccccccccc###c#......",
    "......#ccc###cccccc###ccc#......",
    "......#ccww##cccccc##wwcc#......",
    "......#ccww##cc##cc##wwcc#......",
    "......#cccccccc##cccccccc#......",
    "......#ccccccc#cc#ccccccc#......",
    "......#ccc############ccc#......",
    ".....##c################c##.....",
    "....#r####ccc######ccc####r#....",
    "...#rr##cccccccccccccccc##rr#...",
    "..#rrrr#ccccccc##ccccccc#rrrr#..",
    "..#rrrrr##cccc####cccc##rrrrr#..",
    ".#rrrrrrrr############rrrrrrrr#.",
    ".#rrrrrrrrrrry####yrrrrrrrrrrr#.",
    ".#ryyrrrrrrrrry##yrrrrrrrrryyr#.",
    ".#rrrrrrrrrrrrryyrrrrrrrrrrrrr#.",
    ".##############################.",
]));

#[rustfmt::skip]
pub const BURST: Art = Art::square(sprite!(KEY, [
    "...............r...............",
    "..............rrr..............",
    "..............rrr..............",
    ".............rrorr.............",
    "....r........rooor........r....",
    ".....rrrr....rooor....rrrr.....",
    ".....rrrrr...royor...rrrrr.....",
    ".....rrooorrroyyyorrrooorr.....",
    ".....rroooooroyyyorooooorr.....",
    "......rooyyyooyyyooyyyoor......",
    ".......royyyyoywyoyyyyor.......",
    ".......royyyyyywyyyyyyor.......",
    ".......rroyywwwwwwwyyorr.......",
    "...rrrrooooywwwwwwwyoooorrrr...",
    ".rrroooyyyyywwwwwwwyyyyyooorrr.",
    "rrroooyyyywwwwwwwwwwwyyyyooorrr",
    ".rrroooyyyyywwwwwwwyyyyyooorrr.",
    "...rrrrooooywwwwwwwyoooorrrr...",
    ".......rroyywwwwwwwyyorr.......",
    ".......royyyyyywyyyyyyor.......",
    ".......royyyyoywyoyyyyor.......",
    "......rooyyyooyyyooyyyoor......",
    ".....rroooooroyyyorooooorr.....",
    ".....rrooorrroyyyorrrooorr.....",
    ".....rrrrr...royor...rrrrr.....",
    ".....rrrr....rooor....rrrr.....",
    "....r........rooor........r....",
    ".............rrorr.............",
    "..............rrr..............",
    "..............rrr..............",
    "...............r...............",
]));

/// Where the piece in hand may go.
#[rustfmt::skip]
pub const DOT: Art = Art::square(sprite!(KEY, [
    "....####....",
    "..##gggg##..",
    ".#gggggggg#.",
    ".#gggggggg#.",
    "#gggggggggg#",
    "#gggggggggg#",
    "#gggggggggg#",
    "#gggggggggg#",
    ".#gggggggg#.",
    ".#gggggggg#.",
    "..##gggg##..",
    "....####....",
]));

/// Where it would take something.
#[rustfmt::skip]
pub const TARGET: Art = Art::square(sprite!(KEY, [
    ".##..........##.",
    "#rr#........#rr#",
    "#rrr#......#rrr#",
    ".#rrr#....#rrr#.",
    "..#rrr#..#rrr#..",
    "...#rrr##rrr#...",
    "....#rrrrrr#....",
    ".....#rrrr#.....",
    ".....#rrrr#.....",
    "....#rrrrrr#....",
    "...#rrr##rrr#...",
    "..#rrr#..#rrr#..",
    ".#rrr#....#rrr#.",
    "#rrr#......#rrr#",
    "#rr#........#rr#",
    ".##..........##.",
]));
