//! The rules on bare bitboards, for searches. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.

/// Every square but those in columns a and h.
const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The step in bits along each of the four axes, and the squares on which a run of discs can be trapped
/// along it. Leaving out the outer columns stops a run from wrapping round the board.
const AXES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (8, !0), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// The unbroken runs of `discs` that start next to `from`, by a parallel prefix fill (Kogge and Stone).
#[inline(always)]
fn runs(from: u64, discs: u64, shift: impl Fn(u64) -> u64) -> u64 {
    let pairs = discs & shift(discs);
    let mut run = discs & shift(from);
    run |= discs & shift(run);
    run |= pairs & shift(shift(run));
    run | pairs & shift(shift(run))
}

/// The empty squares on which the owner of `own` would turn at least one of `other`.
#[inline]
pub fn moves(own: u64, other: u64) -> u64 {
    let mut found = 0;
    for (step, inner) in AXES {
        found |= runs(own, other & inner, |set| set << step) << step;
        found |= runs(own, other & inner, |set| set >> step) >> step;
    }
    found & !(own | other)
}

/// The discs of `other` that the owner of `own` turns by playing on the single bit `square`.
#[inline]
pub fn turned(own: u64, other: u64, square: u64) -> u64 {
    let mut found = 0;
    for (step, inner) in AXES {
        let up = runs(square, other & inner, |set| set << step);
        let down = runs(square, other & inner, |set| set >> step);
        found |= if (up << step) & own != 0 { up } else { 0 };
        found |= if (down >> step) & own != 0 { down } else { 0 };
    }
    found
}

/// The lead of `own` in a finished game, with the empty squares going to the winner.
#[inline]
pub fn final_lead(own: u64, other: u64) -> i32 {
    let lead = own.count_ones() as i32 - other.count_ones() as i32;
    lead + lead.signum() * (own | other).count_zeros() as i32
}
