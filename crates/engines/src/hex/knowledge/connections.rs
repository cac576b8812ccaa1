//! Virtual connections, by Anshelevich's H-search.
//!
//! Two places are *fully* connected if their side can join them though the other moves first, and *semi*
//! connected if it can by moving first. The *carrier* is the empty cells that this needs. Connections grow
//! end to end (the AND rule), and semis that no one move breaks make a full one (the OR rule).
//!
//! Only connections that start at a chain or an edge, an *anchor*, are kept. That saves the far more
//! numerous ones between two empty cells, so that every position can be searched from nothing.
//! [`thorough`](super::thorough) finds what it misses.

use std::ops::Range;

use coverdisk_rules::Side;

use super::{
    carriers::{WorkQueue, admit, common, has_part_of},
    layout::{EDGES, Layout},
};
use crate::hex::{
    bits::Bits,
    board::{BRIDGES, RING},
};

/// The most connections that one search may follow up, which keeps it to a few milliseconds.
const MOST_STEPS: usize = 6000;
/// The carriers kept between two places. Between the edges, this and the next limits are several times wider.
const MOST_FULLS: usize = 12;
const MOST_SEMIS: usize = 20;
/// The semis that the OR rule may add to a new one, and the combinations that it may try.
const MOST_UNITED: usize = 3;
const MOST_TRIES: usize = 60;

/// What is known between an anchor and another place.
#[derive(Clone, Default)]
pub struct Pair<const W: usize> {
    pub fulls: Vec<Bits<W>>,
    pub semis: Vec<Bits<W>>,
    /// Between two anchors: the first moves of the semis.
    pub keys: Bits<W>,
}

/// A connection whose consequences are still to be drawn.
#[derive(Clone, Copy)]
struct Pending<const W: usize> {
    carrier: Bits<W>,
    anchor: u16,
    place: u16,
    full: bool,
}

/// One side's connections. Places are numbered: first the anchors, edges leading, then the layout's cells.
#[derive(Default)]
pub struct Connections<const W: usize> {
    pub anchors: usize,
    places: usize,
    pairs: Vec<Pair<W>>,
    /// For each anchor, the cells to which it is fully connected.
    reach: Vec<Bits<W>>,
    pending: WorkQueue<Pending<W>>,
    /// The semis that the OR rule may still use, in a stack of lists with one for each step.
    candidates: Vec<Bits<W>>,
    /// How many more combinations the OR rule may try for the latest semi.
    tries: usize,
    /// The smallest semi between the edges, with its first move.
    pub threat: Option<(Bits<W>, usize)>,
}

impl<const W: usize> Connections<W> {
    /// Finds the connections of `side`, which has not yet won. It stops once that side is sure to.
    pub fn search(&mut self, layout: &Layout, side: Side) {
        let chains = layout.chains::<W>(side);
        self.clear(chains.len(), layout.spots.len());
        for (anchor, &chain) in chains.iter().enumerate() {
            for cell in chain.iter().filter(|&cell| cell >= EDGES) {
                self.add_full(anchor, self.anchors + cell, Bits::NONE);
            }
        }
        for _ in 0..MOST_STEPS {
            let won = if side == layout.board.mover {
                self.threat.is_some()
            } else {
                !self.pair(0, 1).fulls.is_empty()
            };
            let Some(Pending { carrier, anchor, place, full }) = self.pending.pop().filter(|_| !won) else {
                break;
            };
            let (anchor, place) = (usize::from(anchor), usize::from(place));
            let pair = self.pair(anchor, place);
            if !if full { &pair.fulls } else { &pair.semis }.contains(&carrier) {
                continue;
            }
            if place < self.anchors {
                self.extend_through(anchor, place, carrier, full);
                self.extend_through(place, anchor, carrier, full);
            } else {
                self.extend_from_cell(layout, anchor, place - self.anchors, carrier);
            }
        }
    }

    /// What is known between an anchor and a place.
    #[inline]
    pub fn pair(&self, anchor: usize, place: usize) -> &Pair<W> {
        &self.pairs[self.slot(anchor, place)]
    }

    #[inline]
    fn slot(&self, anchor: usize, place: usize) -> usize {
        anchor.min(place) * self.places + anchor.max(place)
    }

    fn clear(&mut self, anchors: usize, cells: usize) {
        (self.anchors, self.places, self.threat) = (anchors, anchors + cells, None);
        let pairs = anchors * self.places;
        self.pairs.resize_with(pairs.max(self.pairs.len()), Pair::default);
        for pair in &mut self.pairs[..pairs] {
            pair.fulls.clear();
            pair.semis.clear();
            pair.keys = Bits::NONE;
        }
        self.reach.clear();
        self.reach.resize(anchors, Bits::NONE);
        self.pending.clear(cells);
    }

    fn defer(&mut self, anchor: usize, place: usize, carrier: Bits<W>, full: bool) {
        self.pending
            .push(carrier.len(), Pending { carrier, anchor: anchor as u16, place: place as u16, full });
    }

    /// The AND rule for a full connection from `anchor` to an empty cell.
    fn extend_from_cell(&mut self, layout: &Layout, anchor: usize, cell: usize, carrier: Bits<W>) {
        let (spot, place, played) = (layout.spots[cell], self.anchors + cell, carrier.with(cell));
        let free = |step| layout.number(spot.offset(step)).filter(|&next| !carrier.has(next));
        let ring = RING.map(free);
        for turn in 0..6 {
            let Some(next) = ring[turn] else { continue };
            self.add_semi(anchor, self.anchors + next, played);
            if let Some(mate) = ring[(turn + 1) % 6]
                && let Some(across) = free(BRIDGES[turn])
            {
                self.add_semi(anchor, self.anchors + across, played.with(next).with(mate));
            }
        }
        for other in (0..self.anchors).filter(|&other| other != anchor) {
            if self.reach[other].has(cell) {
                self.each_clear_of(carrier, (other, place), true, |this, far| {
                    this.add_keyed_semi(anchor, other, played | far, cell);
                });
            }
            if anchor >= EDGES {
                self.each_clear_of(played, (other, anchor), true, |this, far| {
                    this.add_full(other, place, carrier | far)
                });
                self.each_clear_of(played, (other, anchor), false, |this, far| {
                    this.add_semi(other, place, carrier | far);
                });
            }
        }
    }

    /// The AND rule for a connection from `anchor` to the chain `middle`. An edge is never a middle.
    fn extend_through(&mut self, anchor: usize, middle: usize, carrier: Bits<W>, full: bool) {
        if middle < EDGES {
            return;
        }
        let anchors = self.anchors;
        let others = (0..anchors).filter(|&other| full && other != anchor && other != middle);
        for place in others.chain((self.reach[middle] - carrier).iter().map(|cell| anchors + cell)) {
            self.each_clear_of(carrier, (middle, place), true, |this, far| {
                if full {
                    this.add_full(anchor, place, carrier | far);
                } else {
                    this.add_semi(anchor, place, carrier | far);
                }
            });
        }
    }

    /// Calls `join` with each full or semi carrier between `ends` that uses none of `taken`.
    #[inline(always)]
    fn each_clear_of(
        &mut self,
        taken: Bits<W>,
        ends: (usize, usize),
        full: bool,
        join: impl Fn(&mut Self, Bits<W>),
    ) {
        let (slot, mut index) = (self.slot(ends.0, ends.1), 0);
        while let Some(&carrier) =
            if full { &self.pairs[slot].fulls } else { &self.pairs[slot].semis }.get(index)
        {
            if !carrier.meets(taken) {
                join(self, carrier);
            }
            index += 1;
        }
    }

    #[inline]
    fn add_full(&mut self, anchor: usize, place: usize, carrier: Bits<W>) {
        let slot = self.slot(anchor, place);
        let pair = &mut self.pairs[slot];
        if has_part_of(&pair.fulls, carrier) || !admit(&mut pair.fulls, carrier, MOST_FULLS) {
            return;
        }
        pair.semis.retain(|&semi| !carrier.is_within(semi));
        if let Some(cell) = place.checked_sub(self.anchors) {
            self.reach[anchor] = self.reach[anchor].with(cell);
        }
        self.defer(anchor, place, carrier, true);
    }

    fn add_keyed_semi(&mut self, anchor: usize, other: usize, carrier: Bits<W>, key: usize) {
        let slot = self.slot(anchor, other);
        self.pairs[slot].keys = self.pairs[slot].keys.with(key);
        if anchor.max(other) < EDGES && self.threat.is_none_or(|(known, _)| carrier.len() < known.len()) {
            self.threat = Some((carrier, key));
        }
        self.add_semi(anchor, other, carrier);
    }

    #[inline(always)]
    fn add_semi(&mut self, anchor: usize, place: usize, carrier: Bits<W>) {
        let pair = self.pair(anchor, place);
        if !has_part_of(&pair.fulls, carrier) && !has_part_of(&pair.semis, carrier) {
            self.add_new_semi(anchor, place, carrier);
        }
    }

    fn add_new_semi(&mut self, anchor: usize, place: usize, carrier: Bits<W>) {
        let slot = self.slot(anchor, place);
        let between_edges = anchor.max(place) < EDGES;
        let semis = &mut self.pairs[slot].semis;
        if !admit(semis, carrier, if between_edges { 4 * MOST_SEMIS } else { MOST_SEMIS }) {
            return;
        }
        if common(semis).is_empty() {
            self.candidates.clone_from(semis);
            let depth = if between_edges { 2 * MOST_UNITED } else { MOST_UNITED };
            self.tries = if between_edges { 10 * MOST_TRIES } else { MOST_TRIES };
            self.unite((anchor, place), 0..self.candidates.len(), carrier, carrier, depth);
        }
        if place < self.anchors {
            self.defer(anchor, place, carrier, false);
        }
    }

    /// The OR rule: adds up to `more` of these `candidates` to the semis in `union`, until no cell is `shared`
    /// by them all.
    fn unite(
        &mut self,
        ends: (usize, usize),
        candidates: Range<usize>,
        shared: Bits<W>,
        union: Bits<W>,
        more: usize,
    ) {
        let Some(cell) = shared.first() else { return self.add_full(ends.0, ends.1, union) };
        let (slot, first, mut unavoidable) = (self.slot(ends.0, ends.1), self.candidates.len(), shared);
        // A semi that is no help here is no help further on either.
        for index in candidates {
            let semi = self.candidates[index];
            let helps = if more > 1 { !shared.is_within(semi) } else { !shared.meets(semi) };
            if helps && !has_part_of(&self.pairs[slot].fulls, union | semi) {
                unavoidable = unavoidable & semi;
                self.candidates.push(semi);
            }
        }
        let helpful = first..self.candidates.len();
        for index in helpful.clone().filter(|_| unavoidable.is_empty()) {
            let semi = self.candidates[index];
            if !semi.has(cell) && self.tries > 0 {
                self.tries -= 1;
                self.unite(ends, helpful.clone(), shared & semi, union | semi, more - 1);
            }
        }
        self.candidates.truncate(first);
    }
}
