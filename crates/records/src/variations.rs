//! Side variations: a tree while a game is read or written, and a flat list in its record.
//!
//! Forced passes are left out of both, since some formats write them and others don't.

use std::rc::Rc;

use coverdisk_rules::{History, MAX_MOVES, Move, Position, Side};

/// A line of play that starts like the variation before it, or like the game if it is the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// How many moves it has in common with that line.
    pub shared: usize,
    /// The codes of the moves that follow.
    pub codes: Vec<u16>,
}

impl Variation {
    pub fn moves<M: Move>(&self) -> impl Iterator<Item = M> {
        self.codes.iter().map(|&code| M::from_code(code).expect("the code was made from a move"))
    }
}

/// A move in a [`MoveTree`].
pub type NodeId = usize;
/// The node before the first move.
pub const ROOT: NodeId = 0;

/// The move that continues a line, and the moves that start variations in its place, each with its node.
pub type Fork<'a, M> = (Option<(M, NodeId)>, &'a [(M, NodeId)]);

/// Lines of play, legal or not.
pub struct MoveTree<M> {
    nodes: Vec<Node<M>>,
    /// The last node of the main line.
    end: NodeId,
    /// Whether a variation had to be cut short.
    pub is_cut: bool,
}

struct Node<M> {
    /// Each move that follows, with its node. The first continues this node's own line.
    children: Vec<(M, NodeId)>,
    /// Who made the move that leads here, if the file says.
    mover: Option<Side>,
}

impl<M: Move> MoveTree<M> {
    /// A tree of one line, in which the node after `n` moves is `n`.
    pub fn new(main: &[M]) -> Self {
        let root = Node { children: Vec::new(), mover: None };
        let mut tree = MoveTree { nodes: vec![root], end: main.len(), is_cut: false };
        main.iter().fold(ROOT, |node, &mv| tree.push(node, mv, None));
        tree
    }

    /// The tree to write for a game and its variations.
    pub fn of(main: &[M], variations: &[Variation]) -> Self {
        let mut tree = MoveTree::new(main);
        let mut path: Vec<NodeId> = (0..=main.len()).collect();
        // Most formats can only offer another move, so a line that plays on from the end repeats the last.
        if let Some(&last) =
            main.last().filter(|_| variations.first().is_some_and(|v| v.shared == main.len()))
        {
            path[main.len()] = tree.push(main.len() - 1, last, None);
        }
        for variation in variations {
            path.truncate(variation.shared + 1);
            for mv in variation.moves() {
                path.push(tree.push(path[path.len() - 1], mv, None));
            }
        }
        tree
    }

    /// The node for `mv` after `parent`, which is added unless it is there.
    pub fn add(&mut self, parent: NodeId, mv: M, mover: Option<Side>) -> NodeId {
        let known = self.nodes[parent].children.iter().find(|child| child.0 == mv).map(|child| child.1);
        known.unwrap_or_else(|| self.push(parent, mv, mover))
    }

    fn push(&mut self, parent: NodeId, mv: M, mover: Option<Side>) -> NodeId {
        let node = self.nodes.len();
        self.nodes.push(Node { children: Vec::new(), mover });
        self.nodes[parent].children.push((mv, node));
        node
    }

    /// What follows a node.
    pub fn fork(&self, node: NodeId) -> Fork<'_, M> {
        match &self.nodes[node].children[..] {
            [next, others @ ..] if node != self.end => (Some(*next), others),
            others => (None, others),
        }
    }

    /// Lists the variations of `game`, depth first, each up to its first illegal move.
    pub fn check<P: Position<Move = M>>(&mut self, game: &History<P>) -> Vec<Variation> {
        let main = without_passes(game);
        self.put_first(&main);
        let start = Rc::new(P::start(game.setup()).expect("the game started from this setup"));
        let children = |node: NodeId| self.nodes[node].children.iter().rev();
        let mut waiting: Vec<_> = children(ROOT).map(|&child| (ROOT, child, 0, start.clone())).collect();
        let (mut variations, mut visited, mut latest) = (Vec::<Variation>::new(), 0, ROOT);
        while let Some((parent, (mv, node), depth, before)) = waiting.pop() {
            let mut position = P::clone(&before);
            pass_if_forced(&mut position);
            let in_turn = self.nodes[node].mover.is_none_or(|said| said == position.to_move());
            if !in_turn || depth == MAX_MOVES || position.play(mv).is_err() {
                self.is_cut = true;
                continue;
            }
            match variations.last_mut() {
                _ if visited < main.len() => {}
                Some(variation) if parent == latest => variation.codes.push(mv.code()),
                _ => variations.push(Variation { shared: depth, codes: vec![mv.code()] }),
            }
            (visited, latest) = (visited + 1, node);
            let position = Rc::new(position);
            waiting.extend(children(node).map(|&child| (node, child, depth + 1, position.clone())));
        }
        variations
    }

    /// Makes each move of `line` the first among its siblings.
    fn put_first(&mut self, line: &[M]) {
        let mut parent = ROOT;
        for &mv in line {
            let node = self.add(parent, mv, None);
            self.nodes[parent].children.sort_by_key(|child| child.1 != node);
            self.nodes[node].mover = None;
            parent = node;
        }
    }
}

/// The moves of a game but its forced passes.
pub fn without_passes<P: Position>(game: &History<P>) -> Vec<P::Move> {
    let pass = "pass".parse().ok();
    game.moves().iter().copied().filter(|&mv| Some(mv) != pass).collect()
}

/// Passes if there is nothing else to do, and says whether that was so.
pub fn pass_if_forced<P: Position>(position: &mut P) -> bool {
    position.forced_pass().is_some_and(|pass| position.play(pass).is_ok())
}
