//! Exhaustive search for short forced wins. The main search prunes, and so could overlook one.

use coverdisk_rules::{
    Side,
    tafl::{Board, EDGE, Move, Tafl},
};

use super::{
    mobility::{muskovit_reach, open_squares},
    path::Path,
};
use crate::limits::Limits;

/// Whether the side to move can end the game in its favour with this move.
pub fn wins_at_once(board: &Board) -> bool {
    let direct = match board.to_move() {
        Side::First => board.chief().is_some_and(|chief| board.reach(chief).meets(EDGE)),
        Side::Second => {
            let fatal = board.fatal_squares();
            !fatal.is_empty() && fatal.meets(muskovit_reach(board))
        }
    };
    // A move can take or hem in only the three pieces that it stops beside.
    let mobile = board.pieces(!board.to_move()) & open_squares(board).neighbours();
    direct || (mobile.len() <= 3 && board.moves().any(|mv| !board.after(mv).can_move()))
}

/// A search that tries every move and every answer.
pub(super) struct Prover<'a> {
    path: Path,
    limits: Limits<'a, Move>,
    /// The answer that last held out with so many plies left, which is likely to again.
    defences: [Option<Move>; 16],
    stopped: bool,
    pub nodes: u64,
}

impl<'a> Prover<'a> {
    pub fn new(position: &Tafl, limits: Limits<'a, Move>) -> Self {
        Prover { path: Path::to(position), limits, defences: [None; 16], stopped: false, nodes: 0 }
    }

    /// The first move and the length of the shortest win within `plies`, which must be under 16.
    pub fn shortest_win(&mut self, board: &Board, plies: u8) -> Option<(Move, u8)> {
        (1..=plies).step_by(2).find_map(|plies| Some((self.winning_move(board, plies)?, plies)))
    }

    /// Whether `mv` wins within `plies`, itself included.
    fn move_wins(&mut self, board: &Board, mv: Move, plies: u8) -> bool {
        self.path.push(board.key());
        let wins = self.loses(&board.after(mv), plies - 1);
        self.path.pop();
        wins
    }

    fn winning_move(&mut self, board: &Board, plies: u8) -> Option<Move> {
        board.moves().find(|&mv| self.move_wins(board, mv, plies))
    }

    /// Whether the side to move loses within `plies`, whatever it does.
    pub fn loses(&mut self, board: &Board, plies: u8) -> bool {
        self.nodes += 1;
        // A count of nodes never cuts a proof short: only the clock or cancelling does.
        self.stopped |= self.nodes.is_multiple_of(128) && self.limits.interrupted();
        if board.ending().is_some() {
            return true;
        }
        if plies == 0 || self.stopped || self.path.draws(board) {
            return false;
        }
        self.path.push(board.key());
        let known = self.defences[usize::from(plies)].filter(|&mv| board.check(mv).is_ok());
        let defence =
            known.into_iter().chain(board.moves()).find(|&mv| !self.wins(&board.after(mv), plies - 1));
        self.path.pop();
        if defence.is_some() {
            self.defences[usize::from(plies)] = defence;
        }
        defence.is_none()
    }

    fn wins(&mut self, board: &Board, plies: u8) -> bool {
        if board.ending().is_some() || self.path.draws(board) {
            return false;
        }
        wins_at_once(board) || (plies > 1 && self.winning_move(board, plies).is_some())
    }
}
