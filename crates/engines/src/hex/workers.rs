//! The threads of one search.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use coverdisk_rules::hex::Move;

use super::{
    board::Board,
    policy::Weights,
    resnet::ResNet,
    tree::{Tree, Worker},
};
use crate::{limits::Limits, platform::threads::with_helpers};

/// More threads than this would only queue for the root.
const MOST_THREADS: usize = 8;

/// A worker for each thread. The first leads: it runs on the caller's thread, and decides when all stop.
pub struct Workers<'a> {
    pub leader: Worker<'a>,
    others: Vec<Worker<'a>>,
}

impl<'a> Workers<'a> {
    pub fn new(
        tree: &'a Tree,
        weights: &'a Weights,
        threads: usize,
        seed: u64,
        finds_connections: bool,
    ) -> Self {
        let worker =
            |number: usize| tree.worker(weights, seed.wrapping_add((number as u64) << 48), finds_connections);
        Workers { leader: worker(0), others: (1..threads.min(MOST_THREADS)).map(worker).collect() }
    }

    /// The same workers, with this network or with none, for a search from `board`.
    pub fn guided_by(mut self, resnet: Option<&'a ResNet>, board: &Board) -> Self {
        for worker in self.others.iter_mut().chain([&mut self.leader]) {
            (worker.resnet, worker.exchanges_colours) = (resnet, board.red_began());
        }
        self
    }

    /// Has every thread repeat `step` until `limits` are reached, or `go_on` tells the leader to stop.
    pub fn run(
        &mut self,
        limits: &Limits<Move>,
        step: impl Fn(&mut Worker) + Sync,
        mut go_on: impl FnMut(&Worker) -> bool,
    ) {
        let help = |worker: &mut Worker<'a>, done: &AtomicBool| {
            while !done.load(Relaxed) && !limits.is_cancelled() {
                step(worker);
            }
        };
        with_helpers(&mut self.others, help, || {
            while !limits.reached(self.leader.effort) && go_on(&self.leader) {
                step(&mut self.leader);
            }
        });
    }

    /// A count, summed over the threads.
    pub fn total(&self, count: impl Fn(&Worker) -> u64) -> u64 {
        self.others.iter().chain([&self.leader]).map(count).sum()
    }
}
