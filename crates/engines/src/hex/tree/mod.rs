//! One tree of positions, grown by two searches that share their proofs: Monte Carlo tree search
//! ([`sample`]) and the exact solver ([`prove`]). Any number of threads may work on it at once.

mod node;
mod prove;
mod sample;

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use fastrand::Rng;

use self::node::{Edge, Link, Node, State};
use super::{
    board::{Board, Region, Spot},
    knowledge::{Student, simplify},
    policy::{Weights, playout::Playout, sight::Recent},
};

/// Roughly the most memory that the nodes may take.
pub const MOST_BYTES: usize = 160 << 20;
/// What a node takes besides its edges: itself, its link, its threats and its place in the table.
const NODE_BYTES: usize = 900;

/// Each node by its key, with the bytes that it was counted as.
type Table = HashMap<u64, (Arc<Node>, usize)>;

/// Every position that has been reached.
pub struct Tree {
    nodes: Mutex<Table>,
    bytes: AtomicUsize,
    room: usize,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree::with_room(MOST_BYTES)
    }
}

/// A position to search from.
pub struct Root {
    pub link: Arc<Link>,
    /// The position, with its dead and captured cells filled.
    pub start: Playout,
    pub recent: Recent,
}

impl Root {
    /// Whether it is still unproved who wins.
    pub fn is_open(&self) -> bool {
        self.link.node.lock().verdict.is_none()
    }
}

/// One thread's means of growing the tree.
pub struct Worker<'a> {
    tree: &'a Tree,
    weights: &'a Weights,
    student: Student,
    rng: Rng,
    /// Whether tree search may look for virtual connections.
    studious: bool,
    /// The work done so far, counted in playouts.
    pub effort: u64,
    /// The positions whose virtual connections have been found.
    pub studies: u64,
}

impl Tree {
    /// An empty tree that may grow to about this many bytes.
    pub fn with_room(room: usize) -> Tree {
        Tree { nodes: Mutex::default(), bytes: AtomicUsize::new(0), room }
    }

    /// Finds or adds the node of `board`, which came about by the `recent` moves.
    pub fn root(&self, board: &Board, recent: Recent) -> Root {
        let mut board = board.clone();
        let link = self.link(&mut board);
        Root { link, start: Playout::new(&board), recent }
    }

    /// A worker on this tree, whose random choices follow from `seed`.
    pub fn worker<'a>(&'a self, weights: &'a Weights, seed: u64, studious: bool) -> Worker<'a> {
        let (student, rng) = (Student::default(), Rng::with_seed(seed));
        Worker { tree: self, weights, student, rng, studious, effort: 0, studies: 0 }
    }

    /// Whether the tree has taken all the memory that it may.
    pub fn is_full(&self) -> bool {
        self.bytes.load(Relaxed) >= self.room
    }

    /// Forgets the positions that can't follow from `board`, unless `stop` cuts that short.
    pub fn move_on_to(&self, board: &Board, stop: impl Fn() -> bool) {
        let empties: Region = board.empties().collect();
        self.forget(|state| !state.defence.empties().is_within(empties), &stop);
        self.thin_out(stop);
    }

    /// Forgets the positions that took least work, until half the room is free or `stop` says so.
    pub fn thin_out(&self, stop: impl Fn() -> bool) {
        let mut least_work = 2;
        while self.bytes.load(Relaxed) > self.room / 2 && !stop() {
            for (node, _) in self.nodes().values().take_while(|_| !stop()) {
                for edge in &mut node.lock().edges {
                    edge.link.take_if(|link| link.node.lock().work < least_work);
                }
            }
            self.forget(|state| state.work < least_work, &stop);
            least_work = least_work.saturating_mul(2);
        }
    }

    fn forget(&self, needless: impl Fn(&State) -> bool, stop: impl Fn() -> bool) {
        let mut nodes = self.nodes();
        let gone = nodes.extract_if(|_, (node, _)| needless(&node.lock()));
        for (_, (node, bytes)) in gone {
            // Cutting the links first frees one node at a time, so that stopping is never far off.
            node.lock().edges.iter_mut().for_each(|edge| edge.link = None);
            self.bytes.fetch_sub(bytes, Relaxed);
            if stop() {
                break;
            }
        }
    }

    /// Fills in `board`, and finds or adds its node.
    fn link(&self, board: &mut Board) -> Arc<Link> {
        let (filling, choices) = simplify(board);
        if filling.winner.is_some() {
            return Arc::new(Link { node: Arc::new(Node::new(board, filling.winner, choices)), filling });
        }
        let add = || {
            let bytes = NODE_BYTES + choices.moves.len() * size_of::<Edge>();
            self.bytes.fetch_add(bytes, Relaxed);
            (Arc::new(Node::new(board, None, choices)), bytes)
        };
        let node = Arc::clone(&self.nodes().entry(filling.key).or_insert_with(add).0);
        Arc::new(Link { filling, node })
    }

    fn nodes(&self) -> MutexGuard<'_, Table> {
        self.nodes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Worker<'_> {
    /// Finds the virtual connections at the root, unless that has been done.
    pub fn study_root(&mut self, root: &Root) {
        self.study(&root.link.node, &root.start.board, root.recent);
    }

    fn study(&mut self, node: &Node, board: &Board, recent: Recent) {
        /// About how many playouts take as long as a study.
        const EFFORT: u64 = 40;
        let mut state = node.lock();
        if std::mem::replace(&mut state.studied, true) || state.verdict.is_some() {
            return;
        }
        drop(state);
        let study = self.student.study(board);
        node.lock().learn(study, board, recent, self.weights);
        self.effort += EFFORT;
        self.studies += 1;
    }

    /// Looks thoroughly for the other side's connections, unless that has been done.
    fn pore_over(&mut self, node: &Node, board: &Board, recent: Recent) {
        /// About how many playouts take as long.
        const EFFORT: u64 = 200;
        if std::mem::replace(&mut node.lock().pored_over, true) {
            return;
        }
        let study = self.student.pore_over(board);
        node.lock().learn(study, board, recent, self.weights);
        self.effort += EFFORT;
    }

    /// Makes the link for the move from `parent` that has led to `board`.
    fn grow(&self, parent: &Node, spot: Spot, board: &Board) -> Arc<Link> {
        let link = self.tree.link(&mut board.clone());
        parent.lock().attach(spot, &link);
        link
    }
}
