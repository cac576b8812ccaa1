//! What the evaluation adds up.
//!
//! A *slot* is a place in the table that the search reads: one for each number that a shape can show, and for
//! each count of moves or of empty squares. A *term* is what is learnt and stored: slots that mirror each
//! other share one.

use std::sync::LazyLock;

use super::patterns::{COPIES, PATTERNS, Patterns, SHAPES, Shape, reflect};

/// How many slots a position reads: its patterns, each side's mobility, and its empty squares.
pub const TERMS_A_POSITION: usize = PATTERNS + 3;

/// Room for any count of squares.
const COUNTS: usize = 65;

/// For each shape, the slot of its empty state. After them comes the first slot of the counts.
const CENTRES: [usize; SHAPES.len() + 1] = {
    let mut centres = [0; SHAPES.len() + 1];
    // The margin lets the compiler see that any 16-bit number leads to a slot, so that it checks none.
    let (mut shape, mut start) = (0, (1 << 15) - SHAPES[0].reach());
    while shape < SHAPES.len() {
        centres[shape] = start + SHAPES[shape].reach();
        start = centres[shape] + SHAPES[shape].reach() + 1;
        shape += 1;
    }
    centres[shape] = start;
    centres
};

const FIRST_COUNT: usize = CENTRES[SHAPES.len()];

/// The length of a table, with the margin at its end.
pub(super) const SLOTS: usize = FIRST_COUNT + (1 << 15);

const PATTERN_CENTRES: [usize; PATTERNS] = {
    let mut centres = [0; PATTERNS];
    let mut lane = 0;
    while lane < PATTERNS {
        centres[lane] = CENTRES[COPIES[lane].0];
        lane += 1;
    }
    centres
};

/// The slot that one of a position's patterns reads.
#[inline(always)]
pub(super) fn pattern_slot(patterns: &Patterns, lane: usize) -> usize {
    PATTERN_CENTRES[lane].wrapping_add_signed(patterns.0[lane].into())
}

/// The slots for the mover's moves, the other side's moves and the empty squares.
#[inline(always)]
pub(super) fn count_slots(sets: [u64; 3]) -> [usize; 3] {
    let slot = |kind: usize| FIRST_COUNT + kind * COUNTS + sets[kind].count_ones() as usize;
    [slot(0), slot(1), slot(2)]
}

/// Which term each slot holds.
pub(super) struct Terms {
    /// By slot. The margins hold term 0, and are never read.
    pub of_slot: Vec<u32>,
    /// By term: the same squares with the colours exchanged, or the term itself when that means nothing.
    pub opposite: Vec<u32>,
}

pub(super) static TERMS: LazyLock<Terms> = LazyLock::new(|| {
    let mut of_slot = vec![0; SLOTS];
    let mut opposite_slots = Vec::new();
    for (shape, centre) in SHAPES.iter().zip(CENTRES) {
        let first = centre - shape.reach();
        for (state, image) in mirror_images(shape).into_iter().enumerate() {
            if image < state {
                of_slot[first + state] = of_slot[first + image];
            } else {
                of_slot[first + state] = opposite_slots.len() as u32;
                opposite_slots.push(centre + shape.reach() - state);
            }
        }
    }
    for (slot, term) in of_slot.iter_mut().enumerate().skip(FIRST_COUNT).take(3 * COUNTS) {
        *term = opposite_slots.len() as u32;
        opposite_slots.push(slot);
    }
    let opposite = opposite_slots.into_iter().map(|slot| of_slot[slot]).collect();
    Terms { of_slot, opposite }
});

/// For each state of a shape, counting from 0, the state that it shows in its own mirror, if it has one.
fn mirror_images(shape: &Shape) -> Vec<usize> {
    let places_under = |symmetry| -> Option<Vec<usize>> {
        let place = |&square| shape.squares.iter().position(|&to| to == reflect(square, symmetry));
        shape.squares.iter().map(place).collect()
    };
    let unmoved: Vec<usize> = (0..shape.squares.len()).collect();
    let places = (1..8).filter_map(places_under).find(|places| *places != unmoved).unwrap_or(unmoved);
    places.into_iter().fold(vec![0], |images, place| {
        let worth = 3usize.pow(place as u32);
        (0..3).flat_map(|digit| images.iter().map(move |image| image + digit * worth)).collect()
    })
}
