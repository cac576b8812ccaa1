//! The positions that led to a node, for detecting repetition.

use coverdisk_rules::tafl::{Board, Tafl};

/// The keys of the game's earlier positions, then of those between the root and the node.
#[derive(Clone)]
pub(super) struct Path {
    keys: Vec<u64>,
    root: usize,
    /// How many keys end in each byte, so that most positions need no scan.
    counts: [u16; 256],
}

impl Path {
    pub fn to(position: &Tafl) -> Path {
        let mut path = Path { keys: Vec::new(), root: position.earlier_keys().len(), counts: [0; 256] };
        position.earlier_keys().iter().for_each(|&key| path.push(key));
        path
    }

    /// Leaves the position with this key by a move.
    #[inline]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.counts[usize::from(key as u8)] += 1;
    }

    #[inline]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.counts[usize::from(key as u8)] -= 1;
        }
    }

    /// Whether arriving at `board` draws by the rules.
    #[inline]
    pub fn draws(&self, board: &Board) -> bool {
        self.may_hold(board)
            && 1 + self.keys.iter().filter(|&&key| key == board.key()).count() >= board.drawing_occurrence()
    }

    /// Whether `board` draws, or closes a loop within the search, which could be gone round until it did.
    #[inline]
    pub fn draws_or_loops(&self, board: &Board) -> bool {
        self.may_hold(board) && (self.keys[self.root..].contains(&board.key()) || self.draws(board))
    }

    #[inline]
    fn may_hold(&self, board: &Board) -> bool {
        self.counts[usize::from(board.key() as u8)] != 0
    }
}
