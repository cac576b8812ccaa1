//! The arrow, and the hourglass that takes its place during a wait.

use coverdisk_sdk::{Point, Sprite, clock, sprite, video};

const OUTLINE: u8 = 1;
const FILL: u8 = 2;
const SAND: u8 = 3;
/// Frames of waiting before the hourglass shows: a third of a second.
const PATIENCE: u32 = 17;
/// The sand runs in this many layers.
const LAYERS: u8 = 4;
/// In [`HOURGLASS`], the first layer to leave the top, and the first to arrive at the bottom.
const UPPER: u8 = 4;
const LOWER: u8 = UPPER + LAYERS;

#[rustfmt::skip]
const ARROW: Sprite = sprite!([('o', OUTLINE), ('#', FILL)], [
    "o...........",
    "oo..........",
    "o#o.........",
    "o##o........",
    "o###o.......",
    "o####o......",
    "o#####o.....",
    "o######o....",
    "o#######o...",
    "o########o..",
    "o#########o.",
    "o######ooooo",
    "o###o##o....",
    "o##oo##o....",
    "o#o..o##o...",
    "oo...o##o...",
    "o.....o##o..",
    "......o##o..",
    ".......o##o.",
    ".......o##o.",
    "........oo..",
]);

#[rustfmt::skip]
const HOURGLASS: Sprite = sprite!(
    [
        ('o', OUTLINE), ('#', FILL), ('s', SAND),
        ('a', UPPER), ('b', UPPER + 1), ('c', UPPER + 2), ('d', UPPER + 3),
        ('A', LOWER), ('B', LOWER + 1), ('C', LOWER + 2), ('D', LOWER + 3),
    ],
    [
        "ooooooooooooooo",
        "o#############o",
        "ooooooooooooooo",
        ".o###########o.",
        ".o#aaaaaaaaa#o.",
        ".o#bbbbbbbbb#o.",
        ".o##ccccccc##o.",
        "..o##ccccc##o..",
        "...o##ddd##o...",
        "....o##d##o....",
        ".....o#s#o.....",
        ".....o###o.....",
        "....o##s##o....",
        "...o#######o...",
        "..o####s####o..",
        ".o####DDD####o.",
        ".o###CCCCC###o.",
        ".o##BBBBBBB##o.",
        ".o#AAAAAAAAA#o.",
        "ooooooooooooooo",
        "o#############o",
        "ooooooooooooooo",
    ],
);

/// The pointer's shape.
pub(crate) struct Pointer {
    waiting_since: Option<u32>,
    /// How many layers have run, while the hourglass shows.
    hourglass: Option<u8>,
}

impl Pointer {
    pub fn new() -> Self {
        video::show_pointer(&ARROW, Point::default());
        Pointer { waiting_since: None, hourglass: None }
    }

    /// Follows a wait that is `percent` done, or that is over.
    pub fn follow(&mut self, percent: Option<u8>) {
        self.waiting_since = percent.map(|_| self.waiting_since.unwrap_or_else(clock::frame));
        let is_overdue = self.waiting_since.is_some_and(|since| clock::frame() - since >= PATIENCE);
        let hourglass = percent.filter(|_| is_overdue).map(|percent| percent / (100 / LAYERS));
        if hourglass != self.hourglass {
            self.hourglass = hourglass;
            hourglass.map_or_else(|| video::show_pointer(&ARROW, Point::default()), show_hourglass);
        }
    }
}

fn show_hourglass(layers_run: u8) {
    let sand_if = |is_there| if is_there { SAND } else { FILL };
    let shade = |&pixel| match pixel {
        ..UPPER | Sprite::CLEAR => pixel,
        UPPER..LOWER => sand_if(pixel - UPPER >= layers_run),
        _ => sand_if(pixel - LOWER < layers_run),
    };
    let pixels: alloc::vec::Vec<u8> = HOURGLASS.pixels.iter().map(shade).collect();
    video::show_pointer(&Sprite { pixels: &pixels, ..HOURGLASS }, HOURGLASS.area(Point::default()).centre());
}
