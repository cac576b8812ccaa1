//! Monte Carlo tree search, with rapid action value estimates (Gelly and Silver) and a learnt bias.

use super::{Edge, Node, Root, Worker, node::State};
use crate::hex::{
    board::Spot,
    policy::{patterns::Recent, playout::Playout},
};

/// The visits after which a move gets a node of its own.
const GROW_AFTER: f32 = 5.0;
/// The visits after which a node's virtual connections are found.
const CONNECTIONS_AFTER: f32 = 40.0;
/// The visits after which they are searched thoroughly.
const THOROUGH_AFTER: f32 = 4000.0;
/// How much of a playout's result is replaced by the network's prediction for the last node.
const NETWORK_WEIGHT: f32 = 0.7;
/// The moves that a new node chooses among. More join as the square root of its visits.
const FIRST_WIDTH: f32 = 6.0;
/// What a sure prior adds to a move's share of wins, fading with the square root of the move's visits.
const BIAS: f32 = 1.0;
/// How fast the prior draws the search back to a move that it has left.
const EXPLORATION: f32 = 0.1;
/// The most of a move's own visits that its results when played later can be worth.
const MOST_RAVE_VISITS: f32 = 200.0;
/// The games at the node's usual result that each move starts with.
const PRIOR_VISITS: f32 = 8.0;
/// How often a move is chosen by its own results alone: one that works only at once does badly later.
const DIRECT_CHOICES: f32 = 0.03;
/// Counts are floats, which stop going up at 2^24 and round results badly well before. So a node's counts are
/// halved when it has this many visits, which takes an analysis that is left open.
const HALVE_AFTER: f32 = (1 << 21) as f32;

impl Worker<'_> {
    /// Follows one line from the root, and learns from it all the way down.
    pub fn sample(&mut self, root: &Root) {
        self.effort += 1;
        if self.resnet.is_some() {
            self.visit(&root.link.node, &mut root.start.board.clone(), root.recent);
        } else {
            self.descend(&root.link.node, &mut root.start.clone(), root.recent);
        }
    }

    /// Returns how well the game went for the mover, from 0 to 1.
    fn descend(&mut self, node: &Node, game: &mut Playout, recent: Recent) -> f32 {
        let mut state = node.lock();
        if self.finds_connections && !state.quick_search_started && state.visits >= CONNECTIONS_AFTER {
            drop(state);
            self.find_connections(node, &game.board, recent);
            state = node.lock();
        } else if self.finds_connections && !state.thorough_search_started && state.visits >= THOROUGH_AFTER {
            drop(state);
            self.find_connections_thoroughly(node, &game.board, recent);
            state = node.lock();
        }
        if let Some(verdict) = state.verdict {
            return f32::from(verdict.winner == state.mover);
        }
        if !state.is_ranked() {
            state.rank(&game.board, recent, None, self.weights);
        }
        let (mover, predicted_chance) = (state.mover, state.predicted_chance);
        let edge = state.choose(self.rng.f32() < DIRECT_CHOICES);
        // Until the result is in, the visit counts as a loss, which steers other threads elsewhere.
        edge.visits += 1.0;
        let (spot, should_grow, link) = (edge.spot, edge.visits > GROW_AFTER, edge.link.clone());
        drop(state);

        game.play(spot);
        let link = link
            .or_else(|| (should_grow && !self.tree.is_full()).then(|| self.grow(node, spot, &game.board)));
        let result = match &link {
            Some(link) => {
                link.filling.stones.iter().for_each(|&(spot, side)| game.put(spot, side));
                1.0 - self.descend(&link.node, game, [Some(spot), recent[0]])
            }
            None => {
                let won = f32::from(
                    game.finish(Some(spot), &self.weights.playout_policy, &mut self.rng, &mut ()) == mover,
                );
                won + NETWORK_WEIGHT * (predicted_chance - won)
            }
        };

        let proof = link.and_then(|link| link.proof());
        let mut state = node.lock();
        state.record(spot, game, result);
        if let Some(proof) = proof {
            state.apply_child_verdict(spot, proof);
        }
        result
    }
}

impl State {
    /// The most promising move: if chosen `directly`, without regard to how it does when played later.
    fn choose(&mut self, directly: bool) -> &mut Edge {
        let (width, exploration) =
            ((FIRST_WIDTH + self.visits.sqrt()) as usize, EXPLORATION * self.visits.sqrt());
        let usual = (self.wins + 0.5 * PRIOR_VISITS) / (self.visits + PRIOR_VISITS);
        let most_rave_visits = if directly { PRIOR_VISITS } else { MOST_RAVE_VISITS };
        let priority = |edge: &Edge| {
            let later_visits = edge.later_visits + PRIOR_VISITS;
            let rave_weight = most_rave_visits / (most_rave_visits + later_visits);
            let wins = edge.wins + rave_weight * (edge.later_wins + PRIOR_VISITS * usual);
            let fading = 1.0 / (edge.visits + 1.0).sqrt();
            wins / (edge.visits + rave_weight * later_visits)
                + edge.prior * fading * (BIAS + exploration * fading)
        };
        let mut best = (0, f32::MIN);
        for (index, priority) in self.edges.iter().take(width).map(priority).enumerate() {
            if priority > best.1 {
                best = (index, priority);
            }
        }
        &mut self.edges[best.0]
    }

    /// Counts a game that went through `spot` and ended as `game`.
    fn record(&mut self, spot: Spot, game: &Playout, won: f32) {
        self.visits += 1.0;
        self.wins += won;
        self.work = self.work.saturating_add(1);
        let mut credit = [[0.0; 2]; 3];
        credit[self.mover.index()] = [1.0, won];
        for edge in &mut self.edges {
            let [visits, wins] = credit[game.board.code(edge.spot)];
            edge.later_visits += visits;
            edge.later_wins += wins;
        }
        if let Some(edge) = self.edge(spot) {
            edge.wins += won;
        }
        if self.visits >= HALVE_AFTER {
            self.halve_counts();
        }
    }

    #[cold]
    pub(super) fn halve_counts(&mut self) {
        let of_edges = self.edges.iter_mut().flat_map(|edge| {
            [&mut edge.visits, &mut edge.wins, &mut edge.later_visits, &mut edge.later_wins]
        });
        of_edges.chain([&mut self.visits, &mut self.wins]).for_each(|count| *count /= 2.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::{board::Board, policy::Weights, tree::Tree};

    #[test]
    fn a_node_with_more_visits_than_a_float_can_count_keeps_its_share_of_wins() {
        let tree = Tree::default();
        let (root, mut worker) =
            (tree.root(&Board::empty(11), [None; 2]), tree.worker(Weights::built_in(), 0, false));
        let mut state = root.link.node.lock();
        (state.visits, state.wins) = (16_777_216.0, 4_194_304.0);
        drop(state);
        (0..10).for_each(|_| worker.sample(&root));
        let state = root.link.node.lock();
        assert!(state.visits < HALVE_AFTER && (state.wins / state.visits - 0.25).abs() < 1e-4);
    }
}
