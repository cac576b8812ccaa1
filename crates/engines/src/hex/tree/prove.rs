//! The exact solver: proof-number search (Allis), guided by the learnt priors.
//!
//! Proof numbers alone are drawn to forcing moves, which in Hex mostly lead nowhere, so an unlikely move is
//! made to look costlier than it is.

use super::{
    Edge, Node, Root, Worker,
    node::{Costs, State},
};
use crate::hex::{board::Board, policy::patterns::Recent};

/// The guess at what it costs to prove a move that is sure to be best, where refuting any move costs 1.
const SURE_MOVE_COST: f32 = 0.7;
/// Added to every prior, so that a winning move which the network overlooks isn't put off for long.
const LEAST_PRIOR: f32 = 0.02;
/// The steps through a position after which the network orders its moves. Before that it costs more than it saves.
const EVALUATE_AFTER: u32 = 8;
/// The steps through a position after which its connections are searched thoroughly.
const THOROUGH_AFTER: u32 = 20;

impl Worker<'_> {
    /// Expands the one position that does most to settle the root.
    pub fn prove(&mut self, root: &Root) {
        self.effort += 1;
        self.deepen(&root.link.node, &mut root.start.board.clone(), root.recent);
    }

    /// The same while the tree has room. After that it plays a game out, which needs no new node.
    pub fn prove_unless_full(&mut self, root: &Root) {
        if self.tree.is_full() { self.sample(root) } else { self.prove(root) }
    }

    fn deepen(&mut self, node: &Node, board: &mut Board, recent: Recent) {
        let mut state = node.lock();
        state.work = state.work.saturating_add(1);
        state.proof_steps = state.proof_steps.saturating_add(1);
        let is_new = state.costs.is_none();
        if is_new || state.proof_steps == THOROUGH_AFTER && state.verdict.is_none() {
            drop(state);
            if is_new {
                self.find_connections(node, board, recent)
            } else {
                self.find_connections_thoroughly(node, board, recent)
            }
            node.lock().update_costs();
            return;
        }
        if state.proof_steps == EVALUATE_AFTER {
            drop(state);
            self.evaluate(node, board, recent);
            state = node.lock();
        }
        let Some(cheapest) = state.update_costs() else { return };
        let edge = &mut state.edges[cheapest];
        edge.workers += 1;
        let (spot, link) = (edge.spot, edge.link.clone());
        drop(state);

        board.play(spot);
        let link = link.unwrap_or_else(|| self.grow(node, spot, board));
        link.filling.stones.iter().for_each(|&(spot, side)| board.stones[spot] = Some(side));
        self.deepen(&link.node, board, [Some(spot), recent[0]]);

        let mut state = node.lock();
        if let Some(edge) = state.edge(spot) {
            edge.workers -= 1;
        }
        state.update_costs();
    }
}

impl State {
    /// Takes in the children's verdicts and costs, and finds the move that looks cheapest to prove a win.
    fn update_costs(&mut self) -> Option<usize> {
        let settled = |edge: &Edge| Some((edge.spot, edge.link.as_ref()?.proof()?));
        while let Some((spot, proof)) = self.edges.iter().find_map(settled) {
            self.apply_child_verdict(spot, proof);
        }
        let (mut costs, mut cheapest) = (Costs { win: f32::MAX, loss: 0.0 }, None);
        for (index, edge) in self.edges.iter().enumerate() {
            let penalty = 1.0 / (edge.prior + LEAST_PRIOR).sqrt();
            let known = edge.link.as_ref().and_then(|link| link.node.lock().costs);
            let child = known.unwrap_or(Costs { win: 1.0, loss: SURE_MOVE_COST * penalty });
            costs = Costs { win: costs.win.min(child.loss), loss: costs.loss + child.win };
            let price = child.loss * penalty.sqrt() * f32::from(1 + edge.workers);
            if cheapest.is_none_or(|(_, least)| price < least) {
                cheapest = Some((index, price));
            }
        }
        self.costs = Some(costs);
        cheapest.map(|(index, _)| index)
    }
}
