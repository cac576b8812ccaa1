//! Which move to try first: captures and threats to escape, then what has worked elsewhere in the tree.

use coverdisk_rules::{
    Move as _, Side,
    tafl::{Board, Move, Square, Squares},
};

use super::{search::MAX_PLY, survey::Survey};

const CODES: usize = Square::COUNT * Square::COUNT;
/// Merits stay within this, either way.
const MOST_MERIT: i32 = 8192;
const KILLER: i32 = 4 * MOST_MERIT;
/// Moves that rank this high take something or threaten to escape.
const FORCING: i32 = 8 * MOST_MERIT;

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
        self.rank >= FORCING - 2 * MOST_MERIT
    }

    /// From -2 for a move that has always failed to 2 for one that has always worked.
    pub fn reputation(&self) -> i32 {
        (self.rank / (MOST_MERIT / 2)).clamp(-2, 2)
    }
}

/// One thread's memory of which quiet moves have caused cut-offs.
pub(super) struct Ordering {
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By side and move.
    merit: Vec<i16>,
    /// By side, where the last move ended, and where this one ends.
    answer_merit: Vec<i16>,
}

impl Ordering {
    pub fn new() -> Ordering {
        Ordering {
            killers: [[None; 2]; MAX_PLY],
            merit: vec![0; 2 * CODES],
            answer_merit: vec![0; 2 * CODES],
        }
    }

    /// Lists the moves that end on `targets`, or for the chief on `chief_targets`.
    #[inline]
    pub fn list(&self, node: &Context, targets: Squares, chief_targets: Squares, list: &mut Vec<Candidate>) {
        let (board, survey, side) = (node.board, node.survey, node.board.to_move());
        let strikes = survey.strikes[side.index()];
        let mut add = |from, squares: Squares, bonus| {
            list.extend(squares.map(|to| {
                let mv = Move { from, to };
                let [merit, answer] = Self::places(node, mv);
                let killer = if self.killers[node.ply].contains(&Some(mv)) { KILLER } else { 0 };
                let rank =
                    bonus + killer + i32::from(self.merit[merit]) + i32::from(self.answer_merit[answer]);
                Candidate { mv, rank }
            }));
        };
        if targets.meets(survey.reach[side.index()]) {
            for from in board.soldiers(side) {
                let reach = board.reach(from) & targets;
                add(from, reach & strikes, 2 * FORCING);
                add(from, reach - strikes, 0);
            }
        }
        if side == Side::First {
            let reach = survey.chief_reach & chief_targets;
            let forcing = node.lookouts | strikes;
            add(survey.chief, reach & forcing, FORCING);
            add(survey.chief, reach - forcing, if survey.chief_in_peril { KILLER } else { 0 });
        }
    }

    /// Remembers that `best` caused a cut-off after the moves in `tried` had not.
    pub fn reward(&mut self, node: &Context, best: Move, tried: &[Candidate], depth: i32) {
        let killers = &mut self.killers[node.ply];
        if killers[0] != Some(best) {
            *killers = [Some(best), killers[0]];
        }
        let bonus = (60 * depth * depth + 60).min(MOST_MERIT / 4);
        self.adjust(node, best, bonus);
        tried.iter().for_each(|failed| self.adjust(node, failed.mv, -bonus / 2));
    }

    fn adjust(&mut self, node: &Context, mv: Move, bonus: i32) {
        let [merit, answer] = Self::places(node, mv);
        for merit in [&mut self.merit[merit], &mut self.answer_merit[answer]] {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MOST_MERIT) as i16;
        }
    }

    #[inline]
    fn places(node: &Context, mv: Move) -> [usize; 2] {
        let side = node.board.to_move().index() * CODES;
        [mv, Move { from: node.last_to, to: mv.to }].map(|pair| side + usize::from(pair.code()))
    }
}

/// The node whose moves are being ordered.
pub(super) struct Context<'a> {
    pub board: &'a Board,
    pub survey: &'a Survey,
    /// Where the chief can go and threaten to escape.
    pub lookouts: Squares,
    /// Where the last move ended.
    pub last_to: Square,
    pub ply: usize,
}

/// Brings the most promising of `list` to its front. Most nodes need only a few, so sorting would be waste.
#[inline]
pub(super) fn promote_best(list: &mut [Candidate]) {
    if let Some((best, _)) = list.iter().enumerate().max_by_key(|(_, candidate)| candidate.rank) {
        list.swap(0, best);
    }
}
