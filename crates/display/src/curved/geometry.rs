//! What the glass does to each column and row of the screen. It is worked out once for a placement.

use std::{array::from_fn, ops::Range};

use crate::{
    glow,
    lanes::{Eight, LANES},
    layout::through_glass,
    tube::Tube,
};

/// The viewport's columns, eight at a time. Each list is by itself, so that a pass reads no more than it needs.
#[derive(Default)]
pub struct Columns {
    /// Their places across the picture, from 0 to 1, in its middle row; and how far those move by its top row.
    pub places: Vec<[Eight; 2]>,
    /// How much farther from the middle row is the part of the picture that shows in them.
    pub bulges: Vec<Eight>,
    /// Each colour's mask, for even rows and for odd.
    pub masks: [Vec<[Eight; 3]>; 2],
    pub slot_depths: Vec<Eight>,
}

/// What a pixel's light comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sources {
    /// The first row of the signal that it covers, and whether it covers some of the next.
    pub row: usize,
    pub covers_next: bool,
    /// The row of the glow's blocks above it.
    pub glow_row: usize,
}

/// A row of the viewport. The glass bends the signal's rows, so that it crosses several.
pub struct Row {
    /// The columns that the picture reaches.
    pub lit: Range<usize>,
    /// Those, from left to right, in runs that have the same sources.
    pub runs: Vec<(Range<usize>, Sources)>,
    /// The columns that the picture's edge crosses, and how much of each is inside it.
    pub edge: Vec<(usize, f32)>,
}

pub fn columns(tube: &Tube) -> Columns {
    let (width, curvature) = (tube.viewport.width as usize, tube.model.curvature);
    let mut columns = Columns::default();
    for start in (0..width).step_by(LANES) {
        let each = |value: &dyn Fn(usize) -> f32| Eight::new(from_fn(|n| value(start + n)));
        let from_middle = each(&|x| (2 * x + 1) as f32 / width as f32 - 1.0);
        let bulge = from_middle * from_middle * curvature + 1.0;
        columns.places.push([from_middle * 0.5 + 0.5, from_middle * (0.5 * curvature) / (bulge * bulge)]);
        columns.bulges.push(bulge);
        for (y, masks) in columns.masks.iter_mut().enumerate() {
            masks.push(from_fn(|c| each(&|x| tube.mask(x, y)[c])));
        }
        columns.slot_depths.push(each(&|x| tube.slot_depth(x)));
    }
    columns
}

pub fn row(tube: &Tube, y: usize) -> Row {
    let (width, down) = (tube.viewport.width as usize, (y as f32 + 0.5) / tube.viewport.height as f32);
    let place = |x: usize| through_glass([(x as f32 + 0.5) / width as f32, down], tube.model.curvature);
    let inside = |x: usize| tube.inside(place(x));
    let sources = |x: usize| {
        let (cover, glow) = (tube.down.cover(place(x)[1]), glow::DOWN.cover(place(x)[1]));
        Sources { row: cover.first, covers_next: cover.share_of_second > 0.0, glow_row: glow.first }
    };

    // The right half mirrors the left, and across a half everything changes in one direction only.
    let half = width.div_ceil(2);
    let start = first_not(0..half, |x| inside(x) == 0.0);
    let (mut runs, mut x) = (Vec::new(), start);
    while x < half {
        let own = sources(x);
        let end = first_not(x + 1..half, |x| sources(x) == own);
        runs.push((x..end, own));
        x = end;
    }
    let middle = runs.pop().map(|(run, sources)| (run.start..width - run.start, sources));
    let mirrored: Vec<_> =
        runs.iter().rev().map(|(run, own)| (width - run.end..width - run.start, *own)).collect();
    runs.extend(middle.into_iter().chain(mirrored));

    let left = (start..half).map(|x| (x, inside(x))).take_while(|&(_, share)| share < 0.999);
    let mut edge: Vec<_> = left.flat_map(|(x, share)| [(x, share), (width - 1 - x, share)]).collect();
    edge.dedup_by_key(|&mut (x, _)| x);
    Row { lit: start..(width - start).max(start), runs, edge }
}

/// Where a test that holds at the start of a range stops holding, by halving.
fn first_not(Range { mut start, mut end }: Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    while start < end {
        let middle = start.midpoint(end);
        if holds(middle) { start = middle + 1 } else { end = middle }
    }
    start
}
