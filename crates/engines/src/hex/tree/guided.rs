//! Tree search guided by the residual network, as in AlphaZero: one new position is evaluated at each step.
//!
//! A move's chance is read afresh from its position at every visit, and a position's from the moves that are left.
//! So a position that is reached in two ways counts fully in both, and a refuted move stops counting at once.

use std::sync::Arc;

use super::{Link, Node, Root, Worker, node::State};
use crate::hex::{
    board::{Board, Spot},
    knowledge::simplify,
    policy::{chance_of, ln, patterns::Recent, softmax},
    resnet::{Planes, View},
};

/// About how many playouts take as long as an evaluation.
pub const EFFORT: u64 = 12;
/// The visits after which a node's virtual connections are found.
const CONNECTIONS_AFTER: f32 = 12.0;
/// The visits after which they are searched thoroughly.
const THOROUGH_AFTER: f32 = 500.0;
/// How strongly a prior draws the search to a move.
const EXPLORATION: f32 = 0.5;
/// How much worse than its position an untried move is taken to be, once all the likely ones have been tried.
const UNTRIED_PENALTY: f32 = 0.12;
/// Counts are floats, which stop going up at 2^24. An analysis that is left open gets there.
const MOST_VISITS: f32 = (1 << 23) as f32;

impl Worker<'_> {
    /// Takes a step of the search that starts with the move at `spot`, unless that has been ruled out.
    pub fn sample_move(&mut self, root: &Root, spot: Spot) {
        self.effort += 1;
        self.follow(&root.link.node, &mut root.start.board.clone(), root.recent, |state| {
            state.edges.iter().position(|edge| edge.spot == spot)
        });
    }

    /// Evaluates `node`, or else the likeliest new position below it.
    pub(super) fn visit(&mut self, node: &Node, board: &mut Board, recent: Recent) {
        let mut state = node.lock();
        state.work = state.work.saturating_add(1);
        let (is_evaluated, visits) = (state.is_evaluated, state.visits);
        drop(state);
        if !is_evaluated {
            return self.evaluate(node, board, recent);
        }
        if visits >= THOROUGH_AFTER {
            self.find_connections_thoroughly(node, board, recent);
        }
        if visits >= CONNECTIONS_AFTER {
            self.find_connections(node, board, recent);
        }
        self.follow(node, board, recent, State::most_promising);
    }

    /// Has the network rank the moves of `node`, unless it has done so or there is no need.
    pub(super) fn evaluate(&mut self, node: &Node, board: &Board, recent: Recent) {
        let state = node.lock();
        let Some(resnet) = self.resnet.filter(|_| !state.is_evaluated && state.verdict.is_none()) else {
            return;
        };
        let moves: Vec<Spot> = state.choices.iter().collect();
        drop(state);
        // Its errors differ when the board is turned, so mixing the two views averages some of them out.
        let turned = self.rng.bool();
        let planes = if self.exchanges_colours {
            let (board, recent) = (board.exchanged(), recent.map(|spot| spot.map(Spot::mirrored)));
            let mut moves = Vec::from_iter(moves.into_iter().map(Spot::mirrored));
            moves.sort_unstable();
            Planes::new(&board, recent, &moves, self.weights, View::new(&board, turned))
        } else {
            Planes::new(board, recent, &moves, self.weights, View::new(board, turned))
        };
        let (view, output) = (View::new(board, turned), resnet.evaluate(&planes));
        self.effort += EFFORT - 1;

        let mut state = node.lock();
        let mut priors: Vec<f32> =
            state.edges.iter().map(|edge| output.policy[view.index(edge.spot)]).collect();
        softmax(&mut priors);
        state.set_priors(&priors);
        (state.is_evaluated, state.predicted_chance) = (true, chance_of(output.value));
        state.add_up();
    }

    /// Visits the position after the move that `choose` picks, and takes in what that finds.
    fn follow(
        &mut self,
        node: &Node,
        board: &mut Board,
        recent: Recent,
        choose: impl Fn(&State) -> Option<usize>,
    ) {
        let mut state = node.lock();
        let Some(index) = choose(&state) else { return };
        let edge = &mut state.edges[index];
        edge.workers += 1;
        let (spot, link) = (edge.spot, edge.link.clone());
        drop(state);

        board.play(spot);
        let link = link.unwrap_or_else(|| match self.tree.is_full() {
            true => unattached(board),
            false => self.grow(node, spot, board),
        });
        link.filling.stones.iter().for_each(|&(spot, side)| board.stones[spot] = Some(side));
        self.visit(&link.node, board, [Some(spot), recent[0]]);

        let (proof, reply_chance) = (link.proof(), link.node.lock().chance());
        let mut state = node.lock();
        if let Some(edge) = state.edge(spot) {
            edge.workers -= 1;
            edge.visits += 1.0;
            edge.wins = edge.visits * (1.0 - reply_chance);
        }
        if let Some(proof) = proof {
            state.apply_child_verdict(spot, proof);
        }
        state.add_up();
    }
}

/// A position that the tree has no room for.
fn unattached(board: &Board) -> Arc<Link> {
    let mut board = board.clone();
    let (filling, choices) = simplify(&mut board);
    Arc::new(Link { node: Arc::new(Node::new(&board, filling.winner, choices)), filling })
}

impl State {
    /// The mover's chance, by the network and all the guided search below.
    pub fn chance(&self) -> f32 {
        if self.visits > 0.0 { self.wins / self.visits } else { self.predicted_chance }
    }

    fn most_promising(&self) -> Option<usize> {
        let (mut all, mut tried) = (0.0, 0.0);
        for edge in &self.edges {
            all += edge.prior;
            tried += if edge.visits > 0.0 { edge.prior } else { 0.0 };
        }
        let chance = self.chance();
        // Chances lie closer together when the game is nearly decided.
        let spread = 0.3 + 1.4 * (chance * (1.0 - chance)).max(0.0).sqrt();
        let untried = chance - spread * UNTRIED_PENALTY * (tried / all).sqrt();
        let exploration =
            spread * EXPLORATION * (1.0 + 0.4 * ln(1.0 + self.visits / 500.0)) * self.visits.sqrt();
        let mut best = None;
        for (index, edge) in self.edges.iter().enumerate() {
            // Until a thread's result is in, it counts as a loss, which steers the others elsewhere.
            let (counted, pending) = (edge.visits.max(1.0), f32::from(edge.workers));
            let priority = edge.chance().unwrap_or(untried) * counted / (counted + pending)
                + exploration * (edge.prior / all) / (1.0 + edge.visits + pending);
            if best.is_none_or(|(_, highest)| priority > highest) {
                best = Some((index, priority));
            }
            // The moves after an untried one are less likely still.
            if edge.visits + pending == 0.0 {
                break;
            }
        }
        best.map(|(index, _)| index)
    }

    fn add_up(&mut self) {
        if self.visits >= MOST_VISITS {
            self.halve_counts();
        }
        (self.visits, self.wins) = (1.0, self.predicted_chance);
        for edge in &self.edges {
            self.visits += edge.visits;
            self.wins += edge.wins;
        }
    }
}
