//! H-search in full, for the positions that a search keeps coming back to.
//!
//! It takes about ten times as long as the search in [`connections`](super::connections), and sees far more,
//! such as ladders that cross the board. It connects empty cells to each other too, and lets two carriers share
//! cells that are captured (Pawlewicz, Hayward, Henderson and Arneson).

use std::collections::VecDeque;

use coverdisk_rules::Side;

use super::{
    captures::captured_by,
    carriers::{WorkQueue, admit, common, has_part_of},
    layout::{EDGES, Layout},
};
use crate::hex::bits::Bits;

/// The most connections that one search may follow up, so that cancelling never waits long.
const MOST_STEPS: usize = 4000;
/// The carriers kept between two empty cells, and where an end is a chain or an edge.
const MOST_FULLS: [usize; 2] = [3, 10];
const MOST_SEMIS: [usize; 2] = [30, 100];

/// The two places that a connection joins.
type Ends = (usize, usize);

/// What is known between two places.
#[derive(Clone, Default)]
pub struct Pair<const W: usize> {
    pub fulls: Vec<Bits<W>>,
    pub semis: Vec<Bits<W>>,
    /// The full carriers that have been followed up.
    followed: Vec<Bits<W>>,
    has_new_semis: bool,
}

/// A chain, an edge or an empty cell. A connection to an empty cell takes it to hold a stone.
#[derive(Clone, Default)]
struct Place<const W: usize> {
    /// The cell, if it is an empty one.
    cell: Bits<W>,
    /// What a stone there captures.
    captures: Bits<W>,
    /// The places to which a full connection has been followed up.
    partners: Vec<usize>,
}

/// One side's connections. Places are numbered: first the anchors, edges leading, then the layout's cells.
#[derive(Default)]
pub struct Thorough<const W: usize> {
    anchors: usize,
    places: Vec<Place<W>>,
    pairs: Vec<Pair<W>>,
    /// Full connections that await the AND rule.
    to_extend: WorkQueue<(Ends, Bits<W>)>,
    /// Pairs whose semis await the OR rule.
    to_unite: VecDeque<Ends>,
}

impl<const W: usize> Thorough<W> {
    /// Finds the connections between the edges of `side`, which has not yet won. It stops at a full one.
    pub fn search(&mut self, layout: &Layout, side: Side) -> &Pair<W> {
        self.begin(layout, side);
        let (edges, mut steps) = (self.slot((0, 1)), 0);
        while steps < MOST_STEPS && self.pairs[edges].fulls.is_empty() {
            if let Some((ends, carrier)) = self.to_extend.pop() {
                if self.pairs[self.slot(ends)].fulls.contains(&carrier) {
                    self.follow_up(ends, carrier);
                    steps += 1;
                }
            } else if let Some(ends) = self.to_unite.pop_front() {
                self.unite(ends);
            } else {
                break;
            }
        }
        &self.pairs[edges]
    }

    /// Forgets the last search, and connects the places that touch.
    fn begin(&mut self, layout: &Layout, side: Side) {
        let chains = layout.chains::<W>(side);
        self.anchors = chains.len();
        self.places = vec![Place::default(); self.anchors + layout.spots.len()];
        let pairs = self.slot((0, self.places.len()));
        self.pairs.resize_with(pairs.max(self.pairs.len()), Pair::default);
        for Pair { fulls, semis, followed, has_new_semis } in &mut self.pairs[..pairs] {
            [fulls, semis, followed].into_iter().for_each(Vec::clear);
            *has_new_semis = false;
        }
        self.to_extend.clear(layout.spots.len());
        self.to_unite.clear();

        for (anchor, chain) in chains.into_iter().enumerate() {
            self.touch(anchor, chain & layout.cells());
        }
        for (cell, &spot) in layout.spots.iter().enumerate().skip(EDGES) {
            let place = &mut self.places[self.anchors + cell];
            (place.cell, place.captures) = (Bits::only(cell), captured_by(layout, side, spot));
            self.touch(self.anchors + cell, layout.around(spot));
        }
    }

    fn touch(&mut self, place: usize, cells: Bits<W>) {
        cells.iter().for_each(|cell| self.add_full((place, self.anchors + cell), Bits::NONE));
    }

    fn follow_up(&mut self, (one, other): Ends, carrier: Bits<W>) {
        self.extend(one, other, carrier);
        self.extend(other, one, carrier);
        let slot = self.slot((one, other));
        let followed = &mut self.pairs[slot].followed;
        if followed.is_empty() {
            self.places[one].partners.push(other);
            self.places[other].partners.push(one);
        }
        followed.retain(|&known| !carrier.is_within(known));
        followed.push(carrier);
    }

    /// The AND rule: carries a full connection from `start` to `middle` on to the partners of `middle`.
    fn extend(&mut self, start: usize, middle: usize, near: Bits<W>) {
        if middle < EDGES {
            return;
        }
        for partner in 0..self.places[middle].partners.len() {
            let end = self.places[middle].partners[partner];
            if end == start || self.places[end].cell.meets(near) {
                continue;
            }
            let slot = self.slot((middle, end));
            for index in 0..self.pairs[slot].followed.len() {
                match self.joined([middle, start, end], near, self.pairs[slot].followed[index]) {
                    Some(carrier) if middle < self.anchors => self.add_full((start, end), carrier),
                    Some(carrier) => self.add_semi((start, end), carrier | self.places[middle].cell),
                    None => {}
                }
            }
        }
    }

    /// The carrier of two connections end to end, if all that they share is captured by one of the three places.
    #[inline(always)]
    fn joined(&self, places: [usize; 3], near: Bits<W>, far: Bits<W>) -> Option<Bits<W>> {
        let [middle, start, end] = places.map(|place| &self.places[place]);
        let shared = far & (near | start.cell);
        if shared.is_empty() {
            return Some(near | far);
        }
        let stones = middle.cell | start.cell | end.cell;
        let covers = |captures: &Bits<W>| shared.is_within(*captures) && !captures.meets(stones);
        Some(near | far | [middle.captures, start.captures, end.captures].into_iter().find(covers)?)
    }

    /// The OR rule: makes a full connection from the semis, then others that avoid the cells which all need.
    fn unite(&mut self, ends: Ends) {
        let slot = self.slot(ends);
        self.pairs[slot].has_new_semis = false;
        let [one, other] = [ends.0, ends.1].map(|end| &self.places[end]);
        let add = |all: Bits<W>, more: Bits<W>| {
            if more.meets(all | one.cell | other.cell) { all } else { all | more }
        };
        let captured = [one.captures, other.captures].into_iter().fold(Bits::NONE, add);
        if !common(&self.pairs[slot].semis).is_within(captured) {
            return;
        }
        let mut semis = self.pairs[slot].semis.clone();
        semis.sort_by_key(Bits::len);
        let Some(carrier) = small_union(&semis, captured) else { return };
        self.add_full(ends, carrier);

        let mut tried = Bits::NONE;
        while let Some(cell) = (common(&self.pairs[slot].fulls) - tried).first() {
            tried = tried.with(cell);
            let avoiding: Vec<Bits<W>> = semis.iter().copied().filter(|semi| !semi.has(cell)).collect();
            if let Some(carrier) =
                small_union(&avoiding, if captured.has(cell) { Bits::NONE } else { captured })
            {
                self.add_full(ends, carrier);
            }
        }
    }

    fn add_full(&mut self, ends: Ends, carrier: Bits<W>) {
        let (slot, most) = (self.slot(ends), self.limit(ends, MOST_FULLS));
        let pair = &mut self.pairs[slot];
        if !has_part_of(&pair.fulls, carrier) && admit(&mut pair.fulls, carrier, most) {
            pair.semis.retain(|&semi| !carrier.is_within(semi));
            self.to_extend.push(carrier.len(), (ends, carrier));
        }
    }

    #[inline]
    fn add_semi(&mut self, ends: Ends, carrier: Bits<W>) {
        let (slot, most) = (self.slot(ends), self.limit(ends, MOST_SEMIS));
        let pair = &mut self.pairs[slot];
        if !has_part_of(&pair.fulls, carrier)
            && !has_part_of(&pair.semis, carrier)
            && admit(&mut pair.semis, carrier, most)
            && !std::mem::replace(&mut pair.has_new_semis, true)
        {
            self.to_unite.push_back(ends);
        }
    }

    fn limit(&self, (one, other): Ends, limits: [usize; 2]) -> usize {
        limits[usize::from(one.min(other) < self.anchors)]
    }

    /// The pairs are kept as a triangle, since the order of the ends makes no difference.
    #[inline(always)]
    fn slot(&self, (one, other): Ends) -> usize {
        let (low, high) = (one.min(other), one.max(other));
        high * (high + 1) / 2 + low
    }
}

/// The cells of a few `semis` that no one move breaks, counting on the `captured` cells only if it must.
fn small_union<const W: usize>(semis: &[Bits<W>], captured: Bits<W>) -> Option<Bits<W>> {
    let safe = [Bits::NONE, captured].into_iter().find(|&safe| common(semis).is_within(safe))?;
    let (mut weak, mut union) = (Bits::ALL - safe, safe);
    while !weak.is_empty() {
        let cost = |semi: &Bits<W>| 2 * (*semi - union).len() + (weak & *semi).len();
        let best = semis.iter().copied().filter(|&semi| !weak.is_within(semi)).min_by_key(cost)?;
        (weak, union) = (weak & best, union | best);
    }
    Some(union)
}
