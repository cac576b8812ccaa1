//! The Hex player and solver.
//!
//! Level 1 is the `field` machine. The other levels grow a `tree` by search and by proofs, with `knowledge`
//! of what is certain. Levels 2 to 4 judge by playouts and a `policy` of patterns, and level 5 by a `resnet`.
//! Both [`learn`] from self-play.

mod analysis;
mod bits;
mod board;
mod ending;
mod field;
mod knowledge;
pub mod learn;
mod level;
mod play;
mod policy;
mod resnet;
mod routes;
mod solve;
mod swap;
#[cfg(test)]
mod tests;
mod tree;
mod value;
mod workers;

use coverdisk_rules::{
    History, Position, Side,
    hex::{Cell, Hex, Move},
};

use self::{
    analysis::Analysis,
    board::{Board, Spot},
    ending::Ending,
    level::Level,
    play::Player,
    policy::{Weights, patterns::Recent},
    resnet::ResNet,
    tree::Tree,
    workers::Workers,
};
use crate::{
    Budget, Control, DataFile, Engine, Purpose, Report, Request, Solution, SolveOptions, Solver,
    limits::Limits, platform::memory,
};

/// Plays and solves Hex on any size of board.
pub struct HexEngine {
    /// What earlier searches at full strength found, which the next may use.
    memory: Tree,
}

impl Default for HexEngine {
    fn default() -> Self {
        HexEngine { memory: Tree::with_capacity(memory::scaled(tree::MOST_BYTES)) }
    }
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
            Purpose::Play => {
                let level = Level::numbered(request.level);
                self.think(game, level, level.uses_full_time.then(ResNet::built_in), request, control)
            }
            Purpose::Analyse => self.think(game, Level::ANALYSIS, Some(ResNet::built_in()), request, control),
        }
    }

    fn data_files(_: &History<Hex>, request: &Request) -> Vec<DataFile> {
        let is_guided = request.purpose == Purpose::Analyse || Level::numbered(request.level).uses_full_time;
        let count = if request.searches() { 1 + usize::from(is_guided) } else { 0 };
        data_files()[..count].into()
    }
}

pub(crate) fn data_files() -> [DataFile; 2] {
    [DataFile::from(&policy::BUILT_IN), DataFile::from(&resnet::BUILT_IN)]
}

impl HexEngine {
    fn think(
        &self,
        game: &History<Hex>,
        level: Level,
        resnet: Option<&ResNet>,
        request: &Request,
        control: &Control<Move>,
    ) -> Report<Move> {
        let (hex, recent) = (game.position(), recent_stones(game));
        let (board, limits) = (Board::from(hex), Limits::new(request, level.allowance, control));
        let fresh = Tree::default();
        let tree =
            if level.uses_full_time && request.budget != Budget::Nodes { &self.memory } else { &fresh };
        tree.keep_reachable(&board, || limits.part(0.5).interrupted());
        let root = tree.root(&board, recent);
        let seed = request.seed ^ root.link.filling.key;
        let threads = if level.uses_full_time { limits.threads() } else { 1 };
        let mut workers = Workers::new(tree, Weights::built_in(), threads, seed, level.finds_connections)
            .guided_by(resnet, &board);
        let ending = Ending { limits, endgame_nodes: control.share_of(level.endgame_nodes), seed };

        if request.purpose == Purpose::Analyse {
            return analysis::in_rounds(hex, tree, recent, &mut workers, ending, control);
        }
        if !hex.swap_follows() {
            let report = Player { workers, level, limits, control }.choose(&board, &root, &ending);
            return if hex.can_swap() { swap::swap_if_better(report, &board, level) } else { report };
        }
        let searched = level
            .uses_full_time
            .then(|| Analysis::new(tree, &root, &board, &mut workers, limits, false).openings());
        match searched.filter(|report| !report.moves.is_empty()) {
            Some(report) => Report { moves: Vec::new(), ..report },
            None => swap::balanced_opening(&board, seed),
        }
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
        let solution = solve::solve(&self.memory, &board, Limits::until_cancelled(options.threads, control))?;
        let swap = hex.can_swap() && solution.value < 0;
        Some(if swap { Solution { value: 1, best: Move::Swap, ..solution } } else { solution })
    }
}

/// Empty cells within which `side` is sure to join its edges if `mover` goes next, as far as virtual connections show.
/// It takes no account of the swap rule.
#[doc(hidden)]
pub fn sure_connection(hex: &Hex, side: Side, mover: Side) -> Option<Vec<Cell>> {
    let board = Board { mover, ..Board::from(hex) };
    let carrier = ending::carrier_of_win(board, side, &mut Default::default())?;
    Some(carrier.iter().map(Spot::cell).collect())
}

/// The last two moves, where they placed stones that are still there.
fn recent_stones(game: &History<Hex>) -> Recent {
    let mut placed = game.moves().iter().rev().map_while(|&mv| match mv {
        Move::Place(cell) => Some(Spot::from(cell)),
        Move::Swap | Move::Resign => None,
    });
    [placed.next(), placed.next()]
}
