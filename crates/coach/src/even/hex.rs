//! Hex with limited sight. It imagines a few short routes for each side, and plays where most of them cross. A stone
//! is left out of its picture more often the further it is from the last move, so it loses track of long chains.

use std::{cmp::Reverse, collections::BinaryHeap};

use coverdisk_rules::{
    History, Position, Side,
    hex::{Cell, Hex, Move},
};
use fastrand::Rng;

use super::{
    Rung, Sight, Sighted,
    sight::{WIN, Worth, sees},
};

/// How hard a stone is to keep in mind, for each cell between it and the last move.
const DISTANCE: f32 = 0.15;
/// What an empty cell may seem to cost a route. The spread is what makes one imagined route differ from the next.
const COSTS: std::ops::Range<u32> = 10..40;

impl Sighted for Hex {
    const RUNGS: &'static [Rung] = &[
        sees(1, 0.0001, 50_000),
        sees(1, 0.05, 1500),
        sees(1, 0.12, 1000),
        sees(1, 0.2, 700),
        sees(1, 0.35, 400),
        sees(2, 0.5, 250),
        sees(2, 0.65, 150),
        sees(3, 0.8, 90),
        sees(6, 0.92, 45),
        sees(16, 0.98, 15),
        sees(64, 1.0, 4),
        Rung::Level(3),
        Rung::Level(4),
        Rung::Level(5),
    ];

    fn judge(game: &History<Hex>, sight: Sight, random: &mut Rng) -> Vec<(Move, Worth)> {
        let (position, own) = (game.position(), game.position().to_move());
        let size = position.size();
        let middle = Cell::new(size / 2, size / 2).expect("the middle is on the board");
        let last = match game.moves().last() {
            Some(&Move::Place(cell)) => cell,
            _ => middle,
        };
        if position.can_swap() && distance(last, middle) <= size / 3 {
            return vec![(Move::Swap, 0)];
        }
        let mut is_seen = |cell| random.f32() < sight.chance(DISTANCE * f32::from(distance(cell, last)));
        let stones = Cell::all(size).map(|cell| position.stone(cell).filter(|_| is_seen(cell))).collect();
        let picture = Picture { size, stones };
        let [mine, theirs] = [own, !own].map(|side| picture.traffic(side, sight.depth, random));
        // A stone that may be swapped should be neither good nor bad.
        let best_distance = if position.swap_follows() { size / 2 } else { 0 };
        let worth = |cell| {
            let index = picture.index(cell);
            let from_best = Worth::from(distance(cell, middle).abs_diff(best_distance));
            let (mine, theirs) = (mine[index], theirs[index]);
            match (mine.is_infinite(), theirs.is_infinite()) {
                (true, _) => WIN + 1,
                (_, true) => WIN,
                _ if position.swap_follows() => -100 * from_best,
                _ => (100.0 * (mine + theirs + 2.0 * (mine * theirs).sqrt())) as Worth - 4 * from_best,
            }
        };
        let empty = Cell::all(size).filter(|&cell| position.stone(cell).is_none());
        empty.map(|cell| (Move::Place(cell), worth(cell))).collect()
    }

    /// A cell's worth says how urgent it is, and nothing of who is ahead.
    const JUDGES_POSITIONS: bool = false;
}

/// Steps from one cell to another.
fn distance(from: Cell, to: Cell) -> u8 {
    let across = i16::from(to.column()) - i16::from(from.column());
    let down = i16::from(to.row()) - i16::from(from.row());
    ((across.abs() + down.abs() + (across + down).abs()) / 2) as u8
}

/// The stones that the player has in mind.
struct Picture {
    size: u8,
    stones: Vec<Option<Side>>,
}

impl Picture {
    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row()) * usize::from(self.size) + usize::from(cell.column())
    }

    /// For each cell, the share of a side's imagined routes that need it, with short routes counting for more. It is
    /// infinite for a cell that would finish one.
    fn traffic(&self, side: Side, routes: u8, random: &mut Rng) -> Vec<f32> {
        let mut traffic = vec![0.0; self.stones.len()];
        for _ in 0..routes {
            let gaps = self.gaps_in_a_route(side, random);
            let weight = (f32::from(self.size) / (gaps.len() as f32 - 1.0)).sqrt() / f32::from(routes);
            gaps.into_iter().for_each(|index| traffic[index] += weight);
        }
        traffic
    }

    /// The empty cells of the route that seems cheapest, by Dijkstra's algorithm.
    fn gaps_in_a_route(&self, side: Side, random: &mut Rng) -> Vec<usize> {
        let progress = |cell: Cell| if side == Side::First { cell.row() } else { cell.column() };
        let cells: Vec<Cell> = Cell::all(self.size).collect();
        let mut came_from = vec![None; cells.len()];
        let mut queue = BinaryHeap::new();
        // A cell costs the same from every side, so the first way to it that is found is the cheapest.
        let mut reach = |queue: &mut BinaryHeap<_>, index: usize, from: usize, so_far: u32| {
            if self.stones[index] != Some(!side) && came_from[index].is_none() {
                came_from[index] = Some(from);
                let cost = if self.stones[index].is_some() { 0 } else { random.u32(COSTS) };
                queue.push(Reverse((so_far + cost, index)));
            }
        };
        for index in (0..cells.len()).filter(|&index| progress(cells[index]) == 0) {
            reach(&mut queue, index, index, 0);
        }
        while let Some(Reverse((so_far, index))) = queue.pop() {
            if progress(cells[index]) == self.size - 1 {
                let route =
                    std::iter::successors(Some(index), |&at| came_from[at].filter(|&from| from != at));
                return route.filter(|&index| self.stones[index].is_none()).collect();
            }
            cells[index]
                .neighbours(self.size)
                .for_each(|next| reach(&mut queue, self.index(next), index, so_far));
        }
        Vec::new()
    }
}
