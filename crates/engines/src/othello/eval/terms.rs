//! What the evaluation adds up.
//!
//! A *slot* is a place in the table that the search reads: one for each state of each shape, and for
//! each count of moves or of empty squares. A *term* is what is learnt and stored: slots that mirror each
//! other share one.

use std::sync::LazyLock;

use super::patterns::{COPIES, PATTERNS, SHAPES, Shape, reflect, reflect_corner};
use crate::othello::board::{Board, CORNERS, neighbours};

/// How many slots a position reads.
pub const TERMS_A_POSITION: usize = PATTERNS + COUNTED;

/// How many sets of squares are counted, such as each side's moves.
pub(super) const COUNTED: usize = 11;

/// Room for any count of squares.
const COUNTS: usize = 65;

/// The first slot of each shape, and then of the counts.
const STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + SHAPES[shape].states();
        shape += 1;
    }
    starts
};

const FIRST_COUNT: usize = STARTS[SHAPES.len()];

/// The length of a table. The margin at its end lets the compiler see that any 16-bit state leads to a slot, so
/// that it checks none.
pub(super) const SLOTS: usize = FIRST_COUNT + (1 << 16);

/// The slot for a state of one of a position's patterns.
#[inline(always)]
pub(super) const fn pattern_slot(pattern: usize, state: u16) -> usize {
    STARTS[COPIES[pattern].0] + state as usize
}

/// The slots for the counts of a position in which the mover has `moves`, and the other side would have `replies`.
#[inline(always)]
pub(super) fn count_slots(board: Board, moves: u64, replies: u64) -> [usize; COUNTED] {
    let empty = board.empty();
    // A move beside an empty corner may give it away, and a move that only one side has can be kept for later.
    let (safe, alone) = (!neighbours(CORNERS & empty), !neighbours(empty));
    let (kept, denied) = (moves & !replies, replies & !moves);
    let sets: [u64; COUNTED] = [
        empty,
        moves,
        replies,
        moves & safe,
        replies & safe,
        moves & CORNERS,
        replies & CORNERS,
        kept & safe,
        denied & safe,
        kept & alone,
        denied & alone,
    ];
    let mut slots = [0; COUNTED];
    for kind in 0..COUNTED {
        slots[kind] = FIRST_COUNT + kind * COUNTS + sets[kind].count_ones() as usize;
    }
    slots
}

/// Which term each slot holds.
pub(super) struct Terms {
    /// By slot. The margin is left out.
    pub of_slot: Vec<u32>,
    /// By slot: which of its term's corners stands for each of its own. Corners that a mirror can't tell apart share one.
    pub corners_of_slot: Vec<[u8; 4]>,
    /// By term: its slot, and that of its mirror image.
    pub slots: Vec<[u32; 2]>,
    /// By term: the same squares with the colours exchanged, or the term itself when that means nothing.
    pub opposite: Vec<u32>,
}

pub(super) static TERMS: LazyLock<Terms> = LazyLock::new(|| {
    let count = FIRST_COUNT + COUNTED * COUNTS;
    let (mut of_slot, mut corners_of_slot) = (vec![0; count], vec![[0; 4]; count]);
    let (mut slots, mut opposite_slots) = (Vec::new(), Vec::new());
    for (shape, first) in SHAPES.iter().zip(STARTS) {
        let mirrors = Mirrors::of(shape);
        for (state, &image) in mirrors.images.iter().enumerate() {
            corners_of_slot[first + state] = mirrors.corners[(state.cmp(&image) as isize + 1) as usize];
            if image < state {
                of_slot[first + state] = of_slot[first + image];
            } else {
                of_slot[first + state] = slots.len() as u32;
                slots.push([state, image].map(|state| (first + state) as u32));
                opposite_slots.push(first + shape.states() - 1 - state);
            }
        }
    }
    for (slot, term) in of_slot.iter_mut().enumerate().skip(FIRST_COUNT) {
        *term = slots.len() as u32;
        slots.push([slot as u32; 2]);
        opposite_slots.push(slot);
    }
    let opposite = opposite_slots.into_iter().map(|slot| of_slot[slot]).collect();
    Terms { of_slot, corners_of_slot, slots, opposite }
});

/// What the symmetries that leave a shape in its place do to it.
struct Mirrors {
    /// For each state, the state that it shows in the shape's own mirror, if it has one.
    images: Vec<usize>,
    /// Where the corners go, for a state that is less than its image, equal to it, and greater.
    corners: [[u8; 4]; 3],
}

impl Mirrors {
    fn of(shape: &Shape) -> Mirrors {
        let places_under = |symmetry| -> Option<(u8, Vec<usize>)> {
            let place = |&square| shape.squares.iter().position(|&to| to == reflect(square, symmetry));
            Some((symmetry, shape.squares.iter().map(place).collect::<Option<_>>()?))
        };
        let all: Vec<_> = (0..8).filter_map(places_under).collect();
        let unmoved = &all[0].1;
        let mirrored =
            all.iter().map(|(_, places)| places).find(|&places| places != unmoved).unwrap_or(unmoved);
        let images = mirrored.iter().fold(vec![0], |images, &place| {
            let place_value = 3usize.pow(place as u32);
            (0..3).flat_map(|digit| images.iter().map(move |image| image + digit * place_value)).collect()
        });
        let corners = |wanted: &[&Vec<usize>]| {
            let symmetries = all.iter().filter(|(_, places)| wanted.contains(&places));
            [0, 1, 2, 3].map(|corner| {
                symmetries.clone().map(|&(symmetry, _)| reflect_corner(corner, symmetry)).fold(3, u8::min)
            })
        };
        Mirrors {
            images,
            corners: [corners(&[unmoved]), corners(&[unmoved, mirrored]), corners(&[mirrored])],
        }
    }
}
