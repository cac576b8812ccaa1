//! One tree of positions, grown by two searches that share their proofs: the exact solver ([`prove`]), and a tree
//! search that is either [`guided`] by the residual network or takes a [`sample`] of playouts. Any number of threads
//! may work on it at once.

mod guided;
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

use self::node::{Link, Node, State};
pub use self::{guided::EFFORT as EVALUATION_EFFORT, node::Edge};
use super::{
    board::{Board, Region, Spot},
    knowledge::{ConnectionFinder, simplify},
    policy::{Weights, patterns::Recent, playout::Playout},
    resnet::ResNet,
};

/// Roughly the most memory that the nodes may take.
pub const MOST_BYTES: usize = 160 << 20;
/// What a node takes besides its edges: itself, its link, its threats and its place in the table.
const NODE_BYTES: usize = 960;

/// Each node by its key, with the bytes that it was counted as.
type Table = HashMap<u64, (Arc<Node>, usize)>;

/// Every position that has been reached.
pub struct Tree {
    nodes: Mutex<Table>,
    bytes: AtomicUsize,
    capacity: usize,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree::with_capacity(MOST_BYTES)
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
    /// Without one, tree search uses playouts. All the workers on a tree must agree in that.
    pub resnet: Option<&'a ResNet>,
    /// Whether to show the network each board with its colours exchanged. It has learnt only from games that blue
    /// began, and can tell the colours apart by the border's corners.
    pub exchanges_colours: bool,
    finder: ConnectionFinder,
    rng: Rng,
    /// Whether tree search may look for virtual connections.
    finds_connections: bool,
    /// The work done so far, counted in playouts.
    pub effort: u64,
    /// The positions whose virtual connections have been found.
    pub connection_searches: u64,
}

impl Tree {
    /// An empty tree that may grow to about this many bytes.
    pub fn with_capacity(capacity: usize) -> Tree {
        Tree { nodes: Mutex::default(), bytes: AtomicUsize::new(0), capacity }
    }

    /// Finds or adds the node of `board`, which came about by the `recent` moves.
    pub fn root(&self, board: &Board, recent: Recent) -> Root {
        let mut board = board.clone();
        let link = self.link(&mut board);
        Root { link, start: Playout::new(&board), recent }
    }

    /// A worker on this tree, whose random choices follow from `seed`.
    pub fn worker<'a>(&'a self, weights: &'a Weights, seed: u64, finds_connections: bool) -> Worker<'a> {
        let (finder, rng) = (ConnectionFinder::default(), Rng::with_seed(seed));
        Worker {
            tree: self,
            weights,
            resnet: None,
            exchanges_colours: false,
            finder,
            rng,
            finds_connections,
            effort: 0,
            connection_searches: 0,
        }
    }

    /// About how much memory the nodes take.
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    /// Whether the tree has taken all the memory that it may.
    pub fn is_full(&self) -> bool {
        self.bytes() >= self.capacity
    }

    /// Forgets the positions that can't follow from `board`, unless `stop` cuts that short.
    pub fn keep_reachable(&self, board: &Board, stop: impl Fn() -> bool) {
        let empties: Region = board.empties().collect();
        self.forget(|state| !state.defence.empties().is_within(empties), &stop);
        self.prune(stop);
    }

    /// Forgets the positions that took least work, until half the capacity is free or `stop` says so.
    pub fn prune(&self, stop: impl Fn() -> bool) {
        let mut least_work = 2;
        while self.bytes() > self.capacity / 2 && !stop() {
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
    pub fn find_root_connections(&mut self, root: &Root) {
        self.find_connections(&root.link.node, &root.start.board, root.recent);
    }

    fn find_connections(&mut self, node: &Node, board: &Board, recent: Recent) {
        /// About how many playouts take as long as this search.
        const EFFORT: u64 = 40;
        let mut state = node.lock();
        if std::mem::replace(&mut state.quick_search_started, true) || state.verdict.is_some() {
            return;
        }
        drop(state);
        let result = self.finder.find(board);
        node.lock().apply_connections(result, board, recent, self.weights);
        self.effort += EFFORT;
        self.connection_searches += 1;
    }

    /// Looks thoroughly for the other side's connections, unless that has been done.
    fn find_connections_thoroughly(&mut self, node: &Node, board: &Board, recent: Recent) {
        /// About how many playouts take as long.
        const EFFORT: u64 = 200;
        if std::mem::replace(&mut node.lock().thorough_search_started, true) {
            return;
        }
        let result = self.finder.find_thoroughly(board);
        node.lock().apply_connections(result, board, recent, self.weights);
        self.effort += EFFORT;
    }

    /// Makes the link for the move from `parent` that has led to `board`.
    fn grow(&self, parent: &Node, spot: Spot, board: &Board) -> Arc<Link> {
        let link = self.tree.link(&mut board.clone());
        parent.lock().attach(spot, &link);
        link
    }
}
