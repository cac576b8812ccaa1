//! How soon a side can join its edges: with no opposition, and against the best.

use std::collections::VecDeque;

use coverdisk_rules::Side;

use super::board::{Board, Grid, RING, Region, Spot};

/// The length of a route that doesn't exist.
pub const BLOCKED: u8 = u8::MAX;

/// For each cell, the fewest stones that `side` must add to join it to an edge, 0 or 1, using only
/// `allowed` empty cells.
fn distances(board: &Board, side: Side, edge: i16, allowed: impl Fn(Spot) -> bool) -> Grid<u8> {
    let mut unseen = Grid::filled(false);
    board.cells().for_each(|spot| {
        unseen[spot] = board.stones[spot].map_or_else(|| allowed(spot), |owner| owner == side)
    });
    let (mut distances, mut queue) = (Grid::filled(BLOCKED), VecDeque::with_capacity(64));
    let mut reach = |queue: &mut VecDeque<(Spot, u8)>, spot: Spot, from: u8| {
        if std::mem::take(&mut unseen[spot]) {
            distances[spot] = from + u8::from(board.stones[spot].is_none());
            if distances[spot] == from {
                queue.push_front((spot, from))
            } else {
                queue.push_back((spot, from + 1))
            }
        }
    };
    board.edge(side, edge).for_each(|spot| reach(&mut queue, spot, 0));
    while let Some((spot, distance)) = queue.pop_front() {
        RING.iter().for_each(|&step| reach(&mut queue, spot.offset(step), distance));
    }
    distances
}

/// The fewest stones with which `side` could join its edges, using only `allowed` empty cells.
pub fn route_length(board: &Board, side: Side, allowed: impl Fn(Spot) -> bool) -> u8 {
    let distances = distances(board, side, 0, allowed);
    board.edge(side, 1).map(|spot| distances[spot]).min().unwrap_or(BLOCKED)
}

/// The empty cells on the mover's routes of up to `most` stones, each with its shortest, shortest first.
pub fn route_cells(board: &Board, most: u8) -> Vec<(u8, Spot)> {
    let [one, other] = [0, 1].map(|edge| distances(board, board.mover, edge, |_| true));
    let route = |spot: Spot| (one[spot].saturating_add(other[spot] - 1), spot);
    let mut cells: Vec<_> = board.empties().map(route).filter(|&(length, _)| length <= most).collect();
    cells.sort_unstable();
    cells
}

/// The search was stopped before it had an answer.
pub struct Stopped;

/// An exact search for wins in a given number of moves. `stop` is asked at each position, with their count.
pub struct WinSearch<F> {
    pub nodes: u64,
    pub stop: F,
}

impl<F: Fn(u64) -> bool> WinSearch<F> {
    /// A move by which the mover wins with at most `stones` more stones, and the empty cells that this needs.
    pub fn win_within(&mut self, board: &Board, stones: u8) -> Result<Option<(Spot, Region)>, Stopped> {
        self.nodes += 1;
        if (self.stop)(self.nodes) {
            return Err(Stopped);
        }
        for (length, spot) in route_cells(board, stones) {
            let rest = if length == 1 {
                Some(Region::default())
            } else {
                self.loss_within(&board.after(spot), stones - 1)?
            };
            if let Some(carrier) = rest {
                return Ok(Some((spot, carrier.with(spot))));
            }
        }
        Ok(None)
    }

    /// The empty cells with which the side not to move wins in `stones`, whatever the mover does.
    fn loss_within(&mut self, board: &Board, stones: u8) -> Result<Option<Region>, Stopped> {
        let passed = Board { mover: !board.mover, ..board.clone() };
        let Some((mut answer, mut must_play)) = self.win_within(&passed, stones)? else { return Ok(None) };
        let mut needed = must_play;
        // The cell that the winner wants is the likeliest defence.
        while let Some(spot) = must_play.has(answer).then_some(answer).or_else(|| must_play.iter().next()) {
            let Some((next, carrier)) = self.win_within(&board.after(spot), stones)? else { return Ok(None) };
            (answer, must_play, needed) = (next, must_play & carrier, needed | carrier);
        }
        Ok(Some(needed))
    }
}
