//! A position in the tree, with the moves still worth trying there.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use coverdisk_rules::Side;

use crate::hex::{
    board::{Board, Region, Spot},
    knowledge::{Choices, ConnectionResult, Defence, Filling, Roles, Verdict},
    policy::{
        Weights,
        patterns::{Patterns, Recent},
    },
};

/// A position whose dead and captured cells are filled. Threads lock a parent before its child, never after.
pub struct Node(Mutex<State>);

/// What is known about a position.
pub struct State {
    pub mover: Side,
    /// The moves not yet ruled out, the likeliest first.
    pub edges: Vec<Edge>,
    pub verdict: Option<Verdict>,
    pub defence: Defence,
    /// Whether a thread has taken on finding the virtual connections.
    pub quick_search_started: bool,
    /// The same for the thorough search.
    pub thorough_search_started: bool,
    /// The moves that were worth trying before any was ruled out.
    pub choices: Region,
    /// Whether the priors and the predicted chance are the residual network's, and not the patterns'.
    pub is_evaluated: bool,
    /// The mover's chance as the network sees it.
    pub predicted_chance: f32,
    /// Games played out through here.
    pub visits: f32,
    /// Those that the mover won.
    pub wins: f32,
    /// Steps of either search that came through here.
    pub work: u32,
    /// The solver's share of those.
    pub proof_steps: u32,
    /// The solver's guesses at the work left to prove a win and a loss for the mover, once it has been here.
    pub costs: Option<Costs>,
    /// The refuted move that took the most work.
    hardest: Option<(u32, Spot)>,
}

/// Proof numbers.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    pub win: f32,
    pub loss: f32,
}

/// A move, and how it has done for the side that makes it.
pub struct Edge {
    pub spot: Spot,
    /// Threads of the solver or the guided search that are working below it.
    pub workers: u16,
    pub prior: f32,
    pub visits: f32,
    pub wins: f32,
    /// Games in which the same side played this cell at any later time.
    pub later_visits: f32,
    pub later_wins: f32,
    pub link: Option<Arc<Link>>,
}

impl Edge {
    /// The mean result of its visits, if it has had any.
    pub fn chance(&self) -> Option<f32> {
        (self.visits > 0.0).then(|| self.wins / self.visits)
    }
}

/// The way from a move to its position, which other moves may lead to as well.
pub struct Link {
    /// What is filled in after the move.
    pub filling: Filling,
    pub node: Arc<Node>,
}

impl Link {
    /// The verdict on the position as it was before it was filled.
    pub fn verdict(&self) -> Option<Verdict> {
        let verdict = self.node.lock().verdict?;
        Some(Verdict { carrier: verdict.carrier | self.filling.captured[verdict.winner.index()], ..verdict })
    }

    /// The verdict, with the work that it took.
    pub fn proof(&self) -> Option<(Verdict, u32)> {
        self.verdict().map(|verdict| (verdict, self.node.lock().work))
    }
}

impl Node {
    /// The node of a filled `board`, which `winner` may have won by that.
    pub fn new(board: &Board, winner: Option<Side>, choices: Choices) -> Node {
        let edge = |&spot| Edge {
            spot,
            workers: 0,
            prior: 0.0,
            visits: 0.0,
            wins: 0.0,
            later_visits: 0.0,
            later_wins: 0.0,
            link: None,
        };
        let mut state = State {
            mover: board.mover,
            edges: choices.moves.iter().map(edge).collect(),
            verdict: winner.map(|winner| Verdict { winner, carrier: Region::default(), best: None }),
            defence: Defence::new(board.empties().collect(), choices.vulnerable),
            quick_search_started: false,
            thorough_search_started: false,
            choices: choices.moves.iter().copied().collect(),
            is_evaluated: false,
            predicted_chance: 0.5,
            visits: 0.0,
            wins: 0.0,
            work: 0,
            proof_steps: 0,
            costs: None,
            hardest: None,
        };
        state.concede_if_out_of_moves();
        Node(Mutex::new(state))
    }

    /// Each side's best move in turn, as far as the tree has a clear one.
    pub fn best_line(&self) -> Vec<Spot> {
        const CLEAR: f32 = 50.0;
        let Some((spot, link)) = self
            .lock()
            .best_edge()
            .map(|edge| (edge.spot, edge.link.clone().filter(|_| edge.visits > CLEAR)))
        else {
            return Vec::new();
        };
        [vec![spot], link.map(|link| link.node.best_line()).unwrap_or_default()].concat()
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        // A thread that panics ends the whole search, so its half-made changes are never used.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Whether the moves have their priors.
    pub fn is_ranked(&self) -> bool {
        self.edges.first().is_none_or(|edge| edge.prior > 0.0)
    }

    /// Gives the moves their priors and puts them in that order.
    pub fn rank(&mut self, board: &Board, recent: Recent, roles: Option<&Roles>, weights: &Weights) {
        if self.edges.is_empty() || self.is_evaluated {
            return;
        }
        let moves: Vec<Spot> = self.edges.iter().map(|edge| edge.spot).collect();
        let prediction = weights.predict(&Patterns::new(board, recent, roles, &moves));
        self.predicted_chance = prediction.chance;
        self.set_priors(&prediction.priors);
    }

    /// Gives each move its prior, and puts them in that order.
    pub fn set_priors(&mut self, priors: &[f32]) {
        self.edges.iter_mut().zip(priors).for_each(|(edge, prior)| edge.prior = prior.max(f32::MIN_POSITIVE));
        self.edges.sort_unstable_by_key(|edge| std::cmp::Reverse((edge.prior.to_bits(), edge.spot)));
    }

    /// Takes in what the virtual connections say.
    pub fn apply_connections(
        &mut self,
        result: ConnectionResult,
        board: &Board,
        recent: Recent,
        weights: &Weights,
    ) {
        match result {
            _ if self.verdict.is_some() => {}
            ConnectionResult::Decided(verdict) => self.decide(verdict),
            ConnectionResult::Open { threats, roles } => {
                threats.into_iter().for_each(|threat| self.add_threat(threat));
                if let Some(roles) = roles {
                    self.rank(board, recent, Some(&roles), weights);
                }
            }
        }
    }

    /// Takes in the verdict on the position after `spot`, which took `work` to reach.
    pub fn apply_child_verdict(&mut self, spot: Spot, (verdict, work): (Verdict, u32)) {
        if self.verdict.is_some() {
            return;
        }
        if verdict.winner == self.mover {
            return self.decide(Verdict { carrier: verdict.carrier.with(spot), best: Some(spot), ..verdict });
        }
        self.hardest = self.hardest.max(Some((work, spot)));
        self.add_threat(verdict.carrier);
    }

    /// Joins the move at `spot` to its position. Cells that the move captures or kills are no better than it.
    pub fn attach(&mut self, spot: Spot, link: &Arc<Link>) {
        let Some(edge) = self.edge(spot) else { return };
        edge.link = Some(Arc::clone(link));
        // What dies through the other side's captures might live once a carrier has given those cells away.
        if link.filling.captured[(!self.mover).index()].is_empty() {
            let filled: Region = link.filling.stones.iter().map(|&(spot, _)| spot).collect();
            self.edges.retain(|edge| !filled.has(edge.spot));
        }
    }

    /// The move at `spot`, unless it has been ruled out.
    pub fn edge(&mut self, spot: Spot) -> Option<&mut Edge> {
        self.edges.iter_mut().find(|edge| edge.spot == spot)
    }

    /// The move that has been searched most, and the share of its games that it has won.
    pub fn best_move_and_chance(&self) -> (Option<Spot>, f32) {
        // A few playouts say little, whereas one prediction is a chance already.
        let chance = |edge: &Edge| match self.is_evaluated {
            true => edge.chance().unwrap_or(self.predicted_chance),
            false => (edge.wins + 1.0) / (edge.visits + 2.0),
        };
        self.best_edge().map_or((None, 0.5), |edge| (Some(edge.spot), chance(edge)))
    }

    /// The move that has been searched most.
    pub fn best_edge(&self) -> Option<&Edge> {
        let rank = |edge: &Edge| edge.visits + edge.wins + edge.prior;
        self.edges.iter().max_by(|one, other| rank(one).total_cmp(&rank(other)))
    }

    /// How many more visits that move has had than the next.
    pub fn lead_in_visits(&self) -> f32 {
        let top_two = |[first, second]: [f32; 2], edge: &Edge| {
            [first.max(edge.visits), second.max(first.min(edge.visits))]
        };
        let [first, second] = self.edges.iter().fold([0.0; 2], top_two);
        first - second
    }

    fn add_threat(&mut self, threat: Region) {
        self.defence.add_threat(threat);
        self.edges.retain(|edge| threat.has(edge.spot));
        self.concede_if_out_of_moves();
    }

    fn concede_if_out_of_moves(&mut self) {
        if self.edges.is_empty() && self.verdict.is_none() {
            let best = self.hardest.map(|(_, spot)| spot);
            self.decide(Verdict { winner: !self.mover, carrier: self.defence.carrier_of_loss(), best });
        }
    }

    fn decide(&mut self, verdict: Verdict) {
        (self.verdict, self.edges) = (Some(verdict), Vec::new());
    }
}
