//! The Hex player and solver.
//!
//! Level 1 is the `field` machine. The other levels grow a `tree` by playouts and by proofs, with `knowledge`
//! of what is certain and a `policy` that [`learn`] fits to self-play.

mod bits;
mod board;
mod crew;
mod ending;
mod field;
mod knowledge;
pub mod learn;
mod level;
mod play;
mod policy;
mod race;
mod survey;
#[cfg(test)]
mod tests;
mod tree;
mod worth;

use coverdisk_rules::{
    History, Position,
    hex::{Hex, Move},
};

use self::{
    board::{Board, Spot},
    crew::Crew,
    ending::Ending,
    level::Level,
    play::Player,
    policy::{Weights, prior::Recent},
    survey::Survey,
    tree::Tree,
    worth::reversed,
};
use crate::{
    Budget, Control, Engine, MoveValue, Purpose, Report, Request, Solution, SolveOptions, Solver,
    limits::Limits,
};

/// Plays and solves Hex on any size of board.
#[derive(Default)]
pub struct HexEngine {
    /// What earlier searches at full strength found, which the next may use.
    memory: Tree,
}

impl Engine for HexEngine {
    type Position = Hex;

    fn search(&mut self, game: &History<Hex>, request: &Request, control: &Control<Move>) -> Report<Move> {
        let hex = game.position();
        match request.purpose {
            _ if hex.outcome().is_some() => Report::default(),
            Purpose::Ponder => Report { moves: Vec::new(), ..field::report(hex, request.seed) },
            Purpose::Field => field::report(hex, request.seed),
            Purpose::Play if request.level <= 1 => {
                Report { moves: Vec::new(), ..field::report(hex, request.seed) }
            }
            Purpose::Play => self.think(game, Level::numbered(request.level), request, control),
            Purpose::Analyse => self.think(game, Level::ANALYSIS, request, control),
        }
    }
}

impl HexEngine {
    fn think(
        &self,
        game: &History<Hex>,
        level: Level,
        request: &Request,
        control: &Control<Move>,
    ) -> Report<Move> {
        let (hex, recent, analysing) =
            (game.position(), recent_stones(game), request.purpose == Purpose::Analyse);
        let (board, limits) = (Board::from(hex), Limits::new(request, level.allowance, control));
        let fresh = Tree::default();
        let tree = if level.tireless && request.budget != Budget::Nodes { &self.memory } else { &fresh };
        tree.move_on_to(&board);
        let root = tree.root(&board, recent);
        let seed = request.seed ^ root.link.filling.key;
        let threads = if level.tireless { limits.threads() } else { 1 };
        let mut crew = Crew::new(tree, Weights::built_in(), threads, seed, level.studious);

        if !analysing && !hex.swap_follows() {
            let report = Player { crew, level, limits, control, seed }.choose(&board, &root);
            // After a swap the other side faces this same position, mirrored.
            let swap = match hex.can_swap() {
                true if level.tireless => report.value.score < 0,
                possible => possible && field::stones_are_central(&board),
            };
            return if swap {
                Report { line: vec![Move::Swap], value: reversed(report.value), ..report }
            } else {
                report
            };
        }
        let own_pace = Request { budget: Budget::Nodes, ..*request };
        let pace = if level.tireless { limits } else { Limits::new(&own_pace, level.allowance, control) };
        let survey = Survey::new(tree, &board, recent[0], &mut crew, pace);
        let ending = Ending { limits, patience: level.patience, seed };
        let mut moves =
            if hex.swap_follows() { survey.openings() } else { survey.analyse(&board, &root, &ending) };
        if hex.can_swap() {
            let swap = MoveValue { mv: Move::Swap, value: reversed(moves[0].value), reply: None };
            moves.insert(moves.partition_point(|entry| entry.value.chance >= swap.value.chance), swap);
        }
        let MoveValue { mv, value, reply } = moves[0];
        let (line, nodes): (Vec<Move>, _) =
            ([mv].into_iter().chain(reply).collect(), crew.total(|worker| worker.effort));
        moves.retain(|_| analysing);
        Report { depth: line.len() as u8, line, value, nodes, percent: 100, moves, trace: Vec::new() }
    }

    /// Solves `board` as if there were no swap rule.
    fn settle(
        &self,
        board: &Board,
        options: &SolveOptions,
        control: &Control<Move>,
    ) -> Option<Solution<Move>> {
        // Turning the board the same way up every time lets a position use what was proved of its twin.
        let turned = board.turned();
        let first_difference = board.cells().find(|&spot| board.stones[spot] != turned.stones[spot]);
        let turn = first_difference.is_some_and(|spot| {
            board.stones[spot].map(|side| side.index()) < turned.stones[spot].map(|side| side.index())
        });
        let upright = if turn { &turned } else { board };

        let limits = Limits::until_cancelled(options.threads, control);
        let root = self.memory.root(upright, [None; 2]);
        let mut crew = Crew::new(&self.memory, Weights::built_in(), limits.threads(), 0, true);
        let verdict = loop {
            crew.work(&limits, |worker| worker.prove(&root), |_| root.is_open() && !self.memory.is_full());
            match root.link.verdict() {
                Some(verdict) => break verdict,
                None if control.is_cancelled() => return None,
                None => self.memory.thin_out(|| control.is_cancelled()),
            }
        };
        let (best, _) = Ending { limits, patience: 100, seed: 0 }.choose(upright, verdict);
        let value = if verdict.winner == board.mover { 1 } else { -1 };
        let best = if turn { board.opposite(best) } else { best };
        Some(Solution { value, best: best.into(), nodes: crew.total(|worker| worker.studies).max(1) })
    }
}

impl Solver for HexEngine {
    fn solve(
        &mut self,
        hex: &Hex,
        options: &SolveOptions,
        control: &Control<Move>,
    ) -> Option<Solution<Move>> {
        let board = Board::from(hex);
        if hex.swap_follows() {
            // Whatever the first stone, the other side takes whichever colour wins.
            return Some(Solution { value: -1, best: board.empties().next()?.into(), nodes: 1 });
        }
        let solution = self.settle(&board, options, control)?;
        Some(if hex.can_swap() && solution.value < 0 {
            Solution { value: 1, best: Move::Swap, ..solution }
        } else {
            solution
        })
    }
}

/// The last two moves, where they placed stones that are still there.
fn recent_stones(game: &History<Hex>) -> Recent {
    let mut placed = game.moves().iter().rev().map_while(|&mv| match mv {
        Move::Place(cell) => Some(Spot::from(cell)),
        Move::Swap | Move::Resign => None,
    });
    [placed.next(), placed.next()]
}
