//! Which move to try first: captures and threats to escape, then what has worked elsewhere in the tree.

use std::sync::LazyLock;

use coverdisk_rules::{
    Side,
    tafl::{Board, Move, Square, Squares},
};

use super::{mobility::Mobility, search::MAX_PLY};

/// A history score for each side and each pair of squares.
type HistoryTable = Box<[[[i16; Square::COUNT]; Square::COUNT]; 2]>;

/// History scores stay within this, either way.
const MOST_HISTORY: i32 = 8192;
const KILLER: i32 = 4 * MOST_HISTORY;
/// Moves that rank this high take something or threaten to escape.
const FORCING: i32 = 8 * MOST_HISTORY;

/// A move, and how promising it is.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub rank: i32,
}

impl Candidate {
    /// The table's move, which comes before all others.
    pub fn first(mv: Move) -> Candidate {
        Candidate { mv, rank: 4 * FORCING }
    }

    pub fn is_forcing(&self) -> bool {
        self.rank >= FORCING - 2 * MOST_HISTORY
    }

    /// From -2 for a move that has always failed to 2 for one that has always worked.
    pub fn history_level(&self) -> i32 {
        (self.rank / (MOST_HISTORY / 2)).clamp(-2, 2)
    }
}

/// One thread's memory of which quiet moves have caused cut-offs.
pub(super) struct Ordering {
    killers: [[Move; 2]; MAX_PLY],
    /// By side and move.
    history: HistoryTable,
    /// By side, where the last move ended, and where this one ends.
    counter_history: HistoryTable,
}

impl Ordering {
    pub fn new() -> Ordering {
        let no_move = Move { from: Square::THRONE, to: Square::THRONE };
        let blank = || Box::new([[[0; Square::COUNT]; Square::COUNT]; 2]);
        Ordering { killers: [[no_move; 2]; MAX_PLY], history: blank(), counter_history: blank() }
    }

    /// Lists the moves that end on `targets`, or for the chief on `chief_targets`.
    #[inline(always)]
    pub fn list(&self, node: &Context, targets: Squares, chief_targets: Squares, list: &mut Vec<Candidate>) {
        let (board, mobility, side) = (node.board, node.mobility, node.board.to_move());
        let captures = mobility.captures[side.index()];
        let (history, answers) =
            (&self.history[side.index()], &self.counter_history[side.index()][node.last_to.index()]);
        let mut add = |from: Square, squares: Squares, bonus: i32| {
            let history = &history[from.index()];
            for to in squares {
                let rank = bonus + i32::from(history[to.index()]) + i32::from(answers[to.index()]);
                list.push(Candidate { mv: Move { from, to }, rank });
            }
        };
        let wanted = targets & mobility.reach[side.index()];
        if !wanted.is_empty() {
            // When only a few squares are wanted, most soldiers need not be asked.
            let able = if targets == Squares::ALL { targets } else { lines_through(wanted) };
            for from in board.soldiers(side) & able {
                let reach = board.reach(from) & targets;
                add(from, reach & captures, 2 * FORCING);
                add(from, reach - captures, 0);
            }
        }
        if side == Side::First {
            let reach = mobility.chief_reach & chief_targets;
            let forcing = node.escape_threats | captures;
            add(mobility.chief, reach & forcing, FORCING);
            add(mobility.chief, reach - forcing, if mobility.chief_attacked { KILLER } else { 0 });
        }
    }

    /// Raises the moves in `list` that last caused cut-offs at this ply.
    #[inline(always)]
    pub fn raise_killers(&self, ply: usize, list: &mut [Candidate]) {
        let [newer, older] = self.killers[ply];
        for candidate in list {
            candidate.rank += KILLER * i32::from((candidate.mv == newer) | (candidate.mv == older));
        }
    }

    /// Remembers that `best` caused a cut-off after the moves in `tried` had not.
    pub fn reward(&mut self, node: &Context, best: Move, tried: &[Candidate], depth: i32) {
        let killers = &mut self.killers[node.ply];
        if killers[0] != best {
            *killers = [best, killers[0]];
        }
        let bonus = (60 * depth * depth + 60).min(MOST_HISTORY / 4);
        self.adjust(node, best, bonus);
        tried.iter().for_each(|failed| self.adjust(node, failed.mv, -bonus / 2));
    }

    fn adjust(&mut self, node: &Context, mv: Move, bonus: i32) {
        let side = node.board.to_move().index();
        let own = &mut self.history[side][mv.from.index()];
        for row in [own, &mut self.counter_history[side][node.last_to.index()]] {
            let history = &mut row[mv.to.index()];
            *history += (bonus - i32::from(*history) * bonus.abs() / MOST_HISTORY) as i16;
        }
    }
}

/// The rows and columns that these squares are in.
#[inline(always)]
fn lines_through(squares: Squares) -> Squares {
    static LINES: LazyLock<Vec<Squares>> =
        LazyLock::new(|| Square::all().map(|square| Squares::of(square).slides(Squares::ALL)).collect());
    squares.fold(Squares::NONE, |lines, square| lines | LINES[square.index()])
}

/// The node whose moves are being ordered.
pub(super) struct Context<'a> {
    pub board: &'a Board,
    pub mobility: &'a Mobility,
    /// Where the chief can go and threaten to escape.
    pub escape_threats: Squares,
    /// Where the last move ended.
    pub last_to: Square,
    pub ply: usize,
}

/// Brings the most promising of `list` to its front. Most nodes need only a few, so sorting would be waste.
#[inline(always)]
pub(super) fn promote_best(list: &mut [Candidate]) {
    // The index rides in the low bits, so that one branchless maximum finds both.
    let tagged = list.iter().zip(0..).map(|(candidate, index)| candidate.rank << 9 | index);
    if let Some(best) = tagged.max() {
        list.swap(0, best as usize & 511);
    }
}
