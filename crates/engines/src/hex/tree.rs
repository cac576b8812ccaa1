//! Monte Carlo tree search with all-moves-as-first statistics, whose playouts save bridges.

use coverdisk_rules::{Side, hex::Move};
use fastrand::Rng;

use super::board::{Board, RING, Spot};
use crate::{MoveValue, Value};

/// A move, its results, and the replies to it.
#[derive(Default)]
pub struct Node {
    spot: Spot,
    visits: f32,
    wins: f32,
    later_visits: f32,
    later_wins: f32,
    children: Vec<Node>,
}

impl Node {
    /// Plays one game through this node, leaving `board` full, and names the winner.
    pub fn visit(&mut self, board: &mut Board, last: Option<Spot>, rng: &mut Rng) -> Side {
        let mover = board.mover;
        if self.children.is_empty() && (last.is_none() || self.visits >= 8.0) {
            self.children = board.empties().map(|spot| Node { spot, ..Node::default() }).collect();
        }
        let winner = match self.children.iter_mut().max_by(|a, b| a.worth().total_cmp(&b.worth())) {
            Some(child) => {
                board.play(child.spot);
                child.visit(board, Some(child.spot), rng)
            }
            None => play_out(board, last, rng),
        };
        for child in self.children.iter_mut().filter(|child| board.stones[child.spot] == Some(mover)) {
            child.later_visits += 1.0;
            child.later_wins += f32::from(winner == mover);
        }
        self.visits += 1.0;
        self.wins += f32::from(winner != mover);
        winner
    }

    fn worth(&self) -> f32 {
        let weight = (self.later_visits + 8.0) / (1.0 + self.later_visits / 500.0);
        (self.wins + weight * (self.later_wins + 6.0) / (self.later_visits + 8.0)) / (self.visits + weight)
    }

    /// The moves, most visited first.
    pub fn ranking(mut self) -> Vec<MoveValue<Move>> {
        self.children.sort_by(|a, b| b.visits.total_cmp(&a.visits).then(b.worth().total_cmp(&a.worth())));
        let entry = |child: &Node| {
            let chance = ((child.worth() * 1000.0) as u16).clamp(1, 999);
            let value = Value { score: chance as i16 - 500, chance, proof: None };
            MoveValue { mv: Move::Place(child.spot.cell()), value, reply: None }
        };
        self.children.iter().map(entry).collect()
    }
}

fn play_out(board: &mut Board, mut last: Option<Spot>, rng: &mut Rng) -> Side {
    let mut order: Vec<Spot> = board.empties().collect();
    rng.shuffle(&mut order);
    while let Some(spot) = last.and_then(|last| bridge_reply(board, last)).or_else(|| order.pop()) {
        if board.stones[spot].is_none() {
            board.play(spot);
            last = Some(spot);
        }
    }
    let mut unseen = board.stones.clone();
    let mut reached: Vec<Spot> = (0..board.size).map(|column| Spot::at(column, -1)).collect();
    while let Some(spot) = reached.pop() {
        for next in RING.map(|step| spot.offset(step)) {
            if next >= Spot::at(0, 0) && unseen[next].take() == Some(Side::First) {
                if next.coordinates().1 == board.size - 1 {
                    return Side::First;
                }
                reached.push(next);
            }
        }
    }
    Side::Second
}

fn bridge_reply(board: &Board, last: Spot) -> Option<Spot> {
    let around = |turn: usize| last.offset(RING[turn % 6]);
    let own = |turn| board.stones[around(turn)] == Some(board.mover);
    let broken = |&turn: &usize| own(turn) && own(turn + 2) && board.stones[around(turn + 1)].is_none();
    (0..6).find(broken).map(|turn| around(turn + 1))
}
