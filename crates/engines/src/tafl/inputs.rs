//! The network's input: a few dozen features out of some hundreds.

use coverdisk_rules::{
    Side,
    tafl::{Board, CAMPS, Direction, EDGE, Square, Squares},
};

use super::mobility::Mobility;

/// The features about where pieces stand: each side's soldiers, the chief, then soldiers in the 5x5 around him.
pub const PLACES: usize = NEAR + 2 * 25;
const NEAR: usize = 3 * Square::COUNT;
const MEASURES: usize = 25;
/// A measure is a number below this, and each value is a feature of its own for each side to move.
pub const STEPS: usize = 16;
/// How many features there are.
pub const INPUTS: usize = PLACES + 2 * MEASURES * STEPS;

/// Each square's number under each of the board's eight symmetries.
static TURNED: [[u8; Square::COUNT]; 8] = {
    let mut turned = [[0; Square::COUNT]; 8];
    let mut index = 0;
    while index < 8 * Square::COUNT {
        let (symmetry, square) = (index / Square::COUNT, (index % Square::COUNT) as u8);
        let column = if symmetry & 1 == 0 { square % 9 } else { 8 - square % 9 };
        let row = if symmetry & 2 == 0 { square / 9 } else { 8 - square / 9 };
        turned[symmetry][square as usize] =
            if symmetry & 4 == 0 { 9 * row + column } else { 9 * column + row };
        index += 1;
    }
    turned
};

/// The numbers of the features that hold in one position.
pub(super) struct Features {
    numbers: [u16; 128],
    count: usize,
}

impl Features {
    /// The board is first turned so that the chief is in one eighth of it. Where several symmetries do that,
    /// the one tried first is `first_symmetry`, which training varies.
    #[inline(always)]
    pub fn of(board: &Board, mobility: &Mobility, first_symmetry: usize) -> Features {
        let mut turned = &TURNED[first_symmetry % 8];
        for other in (1..8).map(|n| &TURNED[(first_symmetry + n) % 8]) {
            if other[mobility.chief.index()] < turned[mobility.chief.index()] {
                turned = other;
            }
        }
        let place = |square: Square| usize::from(turned[square.index()]);
        let (mut numbers, mut count) = ([0; 128], 0);
        let mut note = |feature: usize| {
            numbers[count % 128] = feature as u16;
            count += 1;
        };
        let chief = place(mobility.chief);
        note(2 * Square::COUNT + chief);
        let near = widen(widen(Squares::of(mobility.chief)));
        for side in Side::BOTH {
            for square in board.soldiers(side) {
                note(side.index() * Square::COUNT + place(square));
            }
            for square in board.soldiers(side) & near {
                let offset = place(square) + 2 * 9 + 2 - chief;
                note(NEAR + side.index() * 25 + offset / 9 * 5 + offset % 9);
            }
        }
        let first = PLACES + board.to_move().index() * MEASURES * STEPS;
        for (number, measure) in measures(board, mobility).into_iter().enumerate() {
            note(first + number * STEPS + measure.min(STEPS - 1));
        }
        Features { numbers, count }
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.numbers[..self.count]
    }
}

#[inline(always)]
fn measures(board: &Board, mobility: &Mobility) -> [usize; MEASURES] {
    let [swedes, muskovits] = Side::BOTH.map(|side| board.soldiers(side));
    let chief = Squares::of(mobility.chief);
    let sides = chief.neighbours();
    let in_two = mobility.chief_reach.slides(mobility.open);
    let in_three = (in_two - EDGE).slides(mobility.open);
    // Where he could go if his followers stood aside shows how good the blockade is.
    let unguarded = mobility.open | swedes;
    let unhindered = chief.slides(unguarded);
    let unhindered_two = (unhindered - EDGE).slides(unguarded);
    let unhindered_three = (unhindered_two - EDGE).slides(unguarded);
    let pen = region(unhindered | unhindered_two | unhindered_three | chief, unguarded | chief);
    let abreast = muskovits.step(Direction::Left) | muskovits.step(Direction::Right);
    [
        swedes.len(),
        muskovits.len().saturating_sub(1),
        mobility.chief_reach.len(),
        (mobility.chief_reach - mobility.reach[1]).len(),
        in_two.len() / 2,
        (in_two & EDGE).len(),
        (in_three & EDGE).len(),
        (unhindered & EDGE).len(),
        (unhindered_two & EDGE).len(),
        (unhindered_three & EDGE).len(),
        (unhindered_two | unhindered_three).len() / 4,
        (sides & (muskovits | CAMPS)).len() + 5 * usize::from(mobility.chief_attacked),
        (sides & mobility.reach[1]).len(),
        (sides & swedes).len(),
        mobility.captures[0].len().min(3),
        mobility.captures[1].len().min(3),
        mobility.reach[0].len() / 3,
        mobility.reach[1].len() / 3,
        (abreast.step(Direction::Down) & (muskovits - CAMPS)).len(),
        (mobility.reach[0] & EDGE).len(),
        if pen.meets(EDGE) { STEPS } else { pen.len().div_ceil(2).min(STEPS - 2) },
        (swedes - pen).len(),
        (muskovits - pen.neighbours()).len(),
        (pen.neighbours() & muskovits & mobility.reach[0].neighbours()).len(),
        (mobility.reach[1] & widen(chief)).len(),
    ]
}

/// The `open` squares that can be reached from `start` in any number of steps.
#[inline(always)]
fn region(mut start: Squares, open: Squares) -> Squares {
    loop {
        let grown = start | (start.neighbours() & open);
        if grown == start {
            return start;
        }
        start = grown;
    }
}

/// These squares and the eight around each.
#[inline(always)]
fn widen(squares: Squares) -> Squares {
    let wide = squares | squares.step(Direction::Left) | squares.step(Direction::Right);
    wide | wide.step(Direction::Up) | wide.step(Direction::Down)
}
