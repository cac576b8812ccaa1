//! A small picture of each game, and the line that sells it.

use coverdisk_sdk::{Point, Rect, Sprite, blitter::Canvas, sprite};

use crate::paint::*;

/// The size of every picture.
pub const SIZE: Point = Point::new(96, 72);

pub struct Picture {
    title: &'static str,
    /// What kind of game it is, by the name that people know.
    pub kind: &'static str,
    /// A headline and two lines under it.
    pub cover_line: [&'static str; 3],
    paint: fn(Canvas),
}

impl Picture {
    pub fn draw(&self, at: Point) {
        (self.paint)(PAGE.within(Rect::new(at.x, at.y, SIZE.x, SIZE.y)));
    }
}

static KNOWN: [Picture; 4] = [
    Picture {
        title: "Turn Up",
        kind: "Othello",
        cover_line: ["FLIP OUT!", "Othello on a Spectrum", "that hates to lose"],
        paint: turn_up,
    },
    Picture {
        title: "Hex",
        kind: "Edge to edge",
        cover_line: ["GET CONNECTED", "Join your two sides first:", "it can't end in a draw"],
        paint: hex,
    },
    Picture {
        title: "Hneftafl",
        kind: "Viking chess",
        cover_line: ["VIKING SIEGE", "Run the chief to the edge,", "or hunt him down"],
        paint: hneftafl,
    },
    Picture {
        title: "FourInaRow",
        kind: "Connect Four",
        cover_line: ["DROP A BRICK", "Line up four before", "the Amiga does"],
        paint: four,
    },
];

static PLAIN: Picture = Picture {
    title: "",
    kind: "",
    cover_line: ["STOP PRESS!", "A late extra", "for this month's disk"],
    paint: cassette,
};

/// The picture for the cartridge with this title.
pub fn of(title: &str) -> &'static Picture {
    KNOWN.iter().find(|picture| picture.title == title).unwrap_or(&PLAIN)
}

/// Gives each mark of `rows` with its place on a grid that starts at `first`.
fn lay_out(canvas: Canvas, first: Point, across: i32, down: Point, rows: &[&str], draw: impl Fn(u8, Point)) {
    for (row, marks) in (0..).zip(rows) {
        for (column, mark) in (0..).zip(marks.bytes()) {
            draw(
                mark,
                canvas.clip.origin() + first + Point::new(column * across + row * down.x, row * down.y),
            );
        }
    }
}

/// A round piece with an edge, a face and a glint.
macro_rules! counter {
    ($edge:expr, $face:expr, $glint:expr) => {
        sprite!(
            [('#', $edge), ('o', $face), ('*', $glint)],
            [
                "...####...",
                ".##oooo##.",
                ".#o**ooo#.",
                "#o*oooooo#",
                "#o*oooooo#",
                "#oooooooo#",
                "#oooooooo#",
                ".#oooooo#.",
                ".##oooo##.",
                "...####...",
            ]
        )
    };
}
const BLACK_PIECE: Sprite = counter!(BLACK, BLACK, GREY);
const WHITE_PIECE: Sprite = counter!(SILVER, WHITE, WHITE);

fn turn_up(canvas: Canvas) {
    canvas.fill(canvas.clip, BLACK);
    let rows = ["..x.o...", "..xxoo..", ".ooxxxo.", "..oxoxx.", ".xxoo.o.", "...ox..."];
    lay_out(canvas, Point::new(0, 0), 12, Point::new(0, 12), &rows, |mark, at| {
        canvas.fill(Rect::new(at.x, at.y, 11, 11), GREEN);
        match mark {
            b'x' => canvas.sprite(&BLACK_PIECE, at + Point::new(1, 1)),
            b'o' => canvas.sprite(&WHITE_PIECE, at + Point::new(1, 1)),
            _ => {}
        }
    });
}

fn hex(canvas: Canvas) {
    const CELL: Sprite = sprite!(
        [('#', GREY), ('o', WHITE)],
        [
            ".....###.....",
            "...##ooo##...",
            ".##ooooooo##.",
            "#ooooooooooo#",
            "#ooooooooooo#",
            "#ooooooooooo#",
            "#ooooooooooo#",
            "#ooooooooooo#",
            "#ooooooooooo#",
            "#ooooooooooo#",
            "#ooooooooooo#",
            "#ooooooooooo#",
            ".##ooooooo##.",
            "...##ooo##...",
            ".....###.....",
        ]
    );
    const NOUGHT: [u8; 8] = [0x38, 0x7C, 0xC6, 0xC6, 0xC6, 0x7C, 0x38, 0];
    const CROSS: [u8; 8] = [0xC6, 0xEE, 0x7C, 0x38, 0x7C, 0xEE, 0xC6, 0];
    canvas.fill(canvas.clip, SILVER);
    let corner = |x, y| canvas.clip.origin() + Point::new(x, y);
    polygon(&[corner(0, 4), corner(61, 4), corner(95, 68), corner(34, 68)], RED);
    polygon(&[corner(6, 2), corner(63, 2), corner(48, 36)], BLUE);
    polygon(&[corner(32, 70), corner(89, 70), corner(48, 36)], BLUE);
    lay_out(
        canvas,
        Point::new(6, 5),
        12,
        Point::new(6, 12),
        &["...o.", ".xo.x", "x.ox.", ".ox..", ".o..."],
        |mark, at| {
            canvas.sprite(&CELL, at);
            let inside = Rect::new(at.x + 3, at.y + 4, 8, 8);
            match mark {
                b'o' => canvas.stencil(inside, &NOUGHT, BLUE),
                b'x' => canvas.stencil(inside, &CROSS, RED),
                _ => {}
            }
        },
    );
}

/// The chief and his guards, facing a camp across the board's edge.
fn hneftafl(canvas: Canvas) {
    const KEY: [(char, u8); 9] = [
        ('#', BLACK),
        ('w', WHITE),
        ('s', SKY),
        ('b', BLUE),
        ('y', YELLOW),
        ('o', ORANGE),
        ('r', RED),
        ('g', GREY),
        ('c', CREAM),
    ];
    const SWEDE: Sprite = sprite!(
        KEY,
        [
            ".#............#.",
            "#w#..######..#w#",
            "#w###ssyyss###w#",
            "#ww#sssyysss#ww#",
            ".###sssyysss###.",
            "..#yyyyyyyyyy#..",
            "..############..",
            "..#occcccccco#..",
            "..#oc#cccc#co#..",
            "..#oc#cccc#co#..",
            "..#ooccccccoo#..",
            "..#oyyyyyyyyo#..",
            "..#oyo####oyo#..",
            "...#oooooooo#...",
            "....#oooooo#....",
            ".....######.....",
        ]
    );
    const MUSKOVIT: Sprite = sprite!(
        KEY,
        [
            ".....######.....",
            "...##########...",
            "..##g######g##..",
            "..#####yy#####..",
            "..#g###yy###g#..",
            "..############..",
            "...#cccccccc#...",
            "...#c#cccc#c#...",
            "...#c#cccc#c#...",
            "...#cccccccc#...",
            "...#c######c#...",
            "..#r##cccc##r#..",
            ".#rr#cccccc#rr#.",
            "#rrrr######rrrr#",
            "#ryrrrryyrrrryr#",
            "################",
        ]
    );
    const CHIEF: Sprite = sprite!(
        KEY,
        [
            "..#..#.##.#..#..",
            ".#y##y#yy#y##y#.",
            ".#yyyyyyyyyyyy#.",
            "..#yyyyrryyyy#..",
            "..#oooooooooo#..",
            "..############..",
            "..#wccccccccw#..",
            "..#wc#cccc#cw#..",
            "..#wc#cccc#cw#..",
            "..#wwccccccww#..",
            ".##wwww##wwww##.",
            "#b#wwwwwwwwww#b#",
            "#bb#wwwwwwww#bb#",
            "#bbb#wwwwww#bbb#",
            "#yyyy#wwww#yyyy#",
            "################",
        ]
    );
    canvas.fill(canvas.clip, GREEN);
    // Capitals stand in a camp, and the squares of the edge are white.
    let rows = ["_.m..", "M..s.", "MMsC.", "M..sm"];
    lay_out(canvas, Point::new(5, 0), 18, Point::new(0, 18), &rows, |mark, at| {
        let square = Rect::new(at.x, at.y, 19, 19);
        canvas.fill(square, BLACK);
        canvas.fill(
            square.inset(1, 1),
            match mark {
                b'M' => SILVER,
                b'_' => WHITE,
                _ => CREAM,
            },
        );
        let piece = match mark {
            b'M' | b'm' => &MUSKOVIT,
            b's' => &SWEDE,
            b'C' => &CHIEF,
            _ => return,
        };
        canvas.sprite(piece, at + Point::new(2, 2));
    });
}

fn four(canvas: Canvas) {
    const HOLE: Sprite = counter!(NAVY, NIGHT, NIGHT);
    const YELLOW_BRICK: Sprite = counter!(ORANGE, YELLOW, WHITE);
    const RED_BRICK: Sprite = counter!(MAROON, RED, ORANGE);
    canvas.fill(canvas.clip, BLUE);
    let rows = [".......", ".......", "....y..", "..ryr..", "..yrr..", ".yryyr."];
    lay_out(canvas, Point::new(4, 1), 13, Point::new(0, 12), &rows, |mark, at| match mark {
        b'y' => canvas.sprite(&YELLOW_BRICK, at),
        b'r' => canvas.sprite(&RED_BRICK, at),
        _ => canvas.sprite(&HOLE, at),
    });
}

fn cassette(canvas: Canvas) {
    let part = |x, y, width, height| Rect::new(x, y, width, height).moved(canvas.clip.origin());
    canvas.fill(canvas.clip, PURPLE);
    rounded(canvas, part(8, 10, 80, 52), 4, BLACK);
    rounded(canvas, part(12, 14, 72, 34), 2, CREAM);
    canvas.fill(part(12, 18, 72, 4), RED);
    rounded(canvas, part(24, 28, 48, 14), 7, BLACK);
    canvas.fill(part(24, 52, 48, 10), GREY);
    for x in [26, 60] {
        canvas.sprite(&WHITE_PIECE, part(x, 30, 0, 0).origin());
    }
}
