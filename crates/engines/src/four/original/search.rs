//! Minimax with alpha-beta, to a fixed depth.

use coverdisk_rules::{
    Position,
    four::{Column, Four},
};

use super::{
    evaluation::Evaluation,
    lines::{FOUR, LINES, THREE},
    trace::Trace,
};
use crate::{
    four::bits::{GRID, column_cells, column_of, playable, threats},
    limits::Limits,
};

/// More than any score.
pub const INFINITY: i32 = 2 * FOUR;

/// The columns by index, the middle first.
const MIDDLE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// A position as the side to move sees it.
#[derive(Clone, Copy)]
struct Node {
    own: u64,
    filled: u64,
    own_threats: u64,
    other_threats: u64,
    /// The mover's digit in a line: 1 or 2.
    brick: u8,
}

impl Node {
    fn after(&self, cell: u64) -> Node {
        let filled = self.filled | cell;
        Node {
            own: self.own ^ self.filled,
            filled,
            own_threats: self.other_threats & !cell,
            other_threats: threats(self.own | cell, filled),
            brick: 3 - self.brick,
        }
    }
}

/// One search from one position.
pub struct Search<'a, E> {
    root: Node,
    evaluation: E,
    merge_threats: bool,
    /// How often each side's move to each cell has been best. It orders moves, and changes no score.
    history: [[u32; 64]; 2],
    line: Vec<Column>,
    /// The best answer found to the latest move from the root.
    pub reply: Option<Column>,
    /// What has been searched.
    pub trace: Trace,
    /// Positions visited.
    pub nodes: u64,
    limits: Limits<'a, Column>,
}

impl<'a, E: Evaluation<'static>> Search<'a, E> {
    /// Prepares to search `position`, whose game is not over.
    pub fn new(position: &Four, merge_threats: bool, limits: Limits<'a, Column>) -> Self {
        let [own, others] = [position.to_move(), !position.to_move()].map(|side| position.bricks(side));
        let filled = own | others;
        let (own_threats, other_threats) = (threats(own, filled), threats(others, filled));
        let mut evaluation =
            E::new(&LINES, if merge_threats { &LINES.points_but_threes } else { &LINES.points });
        for cell in (0..64).filter(|cell| filled >> cell & 1 != 0) {
            evaluation.add(cell, if own >> cell & 1 != 0 { 1 } else { 2 });
        }
        Search {
            root: Node { own, filled, own_threats, other_threats, brick: 1 },
            evaluation,
            merge_threats,
            history: [[0; 64]; 2],
            line: Vec::new(),
            reply: None,
            trace: Trace::default(),
            nodes: 0,
            limits,
        }
    }

    /// The score of playing `column` and looking `depth` plies ahead in all: exact if it is above `floor`.
    /// `None` means that a limit was reached, which ends the search for good.
    pub fn score(&mut self, column: Column, depth: u8, floor: i32) -> Option<i32> {
        let root = self.root;
        self.reply = None;
        self.try_move(&root, playable(root.filled) & column_cells(column), depth, floor, INFINITY)
    }

    #[inline(always)]
    fn try_move(&mut self, node: &Node, cell: u64, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        let (index, ply) = (cell.trailing_zeros() as usize, self.line.len());
        // The first ply is always finished, so that there is a move to give.
        if ply > 0 && self.limits.poll(self.nodes) {
            return None;
        }
        self.line.push(column_of(cell));
        let score = if node.own_threats & cell != 0 {
            // A four that comes sooner is better.
            FOUR - ply as i32
        } else if node.filled | cell == GRID {
            0
        } else if depth == 1 {
            self.leaf(node, cell)
        } else {
            self.evaluation.add(index, node.brick);
            let score = -self.best(&node.after(cell), depth - 1, -beta, -alpha)?;
            self.evaluation.remove(index, node.brick);
            score
        };
        self.trace.record(&self.line, if ply % 2 == 0 { score } else { -score });
        self.line.pop();
        Some(score)
    }

    #[inline(always)]
    fn leaf(&mut self, node: &Node, cell: u64) -> i32 {
        let lead = self.evaluation.lead_with(cell.trailing_zeros() as usize, node.brick);
        let points = if node.brick == 1 { lead } else { -lead };
        if !self.merge_threats {
            return points;
        }
        let next = node.after(cell);
        points + THREE * (next.other_threats.count_ones() as i32 - next.own_threats.count_ones() as i32)
    }

    fn best(&mut self, node: &Node, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        let side = usize::from(node.brick - 1);
        let mut moves = candidate_moves(node, depth);
        let (mut best, mut best_cell) = (-INFINITY, 0);
        while moves != 0 && best < beta {
            let cell = self.likeliest(side, moves);
            moves ^= cell;
            let score = self.try_move(node, cell, depth, alpha.max(best), beta)?;
            if score > best {
                (best, best_cell) = (score, cell);
            }
        }
        if best > alpha {
            self.history[side][best_cell.trailing_zeros() as usize] += u32::from(depth);
        }
        if self.line.len() == 1 {
            self.reply = Some(column_of(best_cell));
        }
        Some(best)
    }

    #[inline(always)]
    fn likeliest(&self, side: usize, moves: u64) -> u64 {
        let (mut likeliest, mut most) = (0, 0);
        for column in MIDDLE_FIRST {
            let cell = moves & column_cells(Column::ALL[column]);
            let rank = if cell == 0 { 0 } else { self.history[side][cell.trailing_zeros() as usize] + 1 };
            if rank > most {
                (likeliest, most) = (cell, rank);
            }
        }
        likeliest
    }
}

/// Leaves out moves that can't be best: any but a win, and any but a block when the search would see the loss.
fn candidate_moves(node: &Node, depth: u8) -> u64 {
    let open = playable(node.filled);
    let blocks = if depth > 1 { open & node.other_threats } else { 0 };
    [open & node.own_threats, blocks].into_iter().find(|&moves| moves != 0).unwrap_or(open)
}
