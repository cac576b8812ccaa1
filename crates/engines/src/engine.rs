//! What can be asked of an engine.

use std::time::Duration;

use coverdisk_rules::{History, Position};

use crate::{Control, DataFile, Report};

/// The moves of the game that `E` plays.
pub type MoveOf<E> = <<E as Engine>::Position as Position>::Move;

/// A computer player for one game. Making one is cheap: tables, weights and books load when first needed.
pub trait Engine: Default + Send + 'static {
    /// The game that it plays.
    type Position: Position;

    /// Thinks about the last position of `game`. Unless that game is over, the report names a legal move,
    /// even when the search was cancelled.
    fn search(
        &mut self,
        game: &History<Self::Position>,
        request: &Request,
        control: &Control<MoveOf<Self>>,
    ) -> Report<MoveOf<Self>>;

    /// The books and weights that this search reads. Solving reads the same as an analysis.
    fn data_files(_game: &History<Self::Position>, _request: &Request) -> Vec<DataFile> {
        Vec::new()
    }
}

/// An engine that can also find a position's exact value.
pub trait Solver: Engine {
    /// Solves a position whose game is not over. `None` means that it was cancelled.
    fn solve(
        &mut self,
        position: &Self::Position,
        options: &SolveOptions,
        control: &Control<MoveOf<Self>>,
    ) -> Option<Solution<MoveOf<Self>>>;
}

/// One question to an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// What the answer is for.
    pub purpose: Purpose,
    /// From 1 to the game's top level.
    pub level: u8,
    /// How long it may think.
    pub budget: Budget,
    /// The most threads that it may use.
    pub threads: usize,
    /// Decides, together with the position, every choice made at random.
    pub seed: u64,
    /// Switches for FourInaRow's original player.
    pub options: Options,
}

impl Request {
    /// Asks for a move at `level`, reproducibly.
    pub fn play(level: u8) -> Self {
        let options = Options::default();
        Request { purpose: Purpose::Play, level, budget: Budget::Nodes, threads: 1, seed: 0, options }
    }

    /// Whether it asks for more than level 1's player, in the games where that one has no search.
    pub(crate) fn searches(&self) -> bool {
        self.purpose == Purpose::Analyse || (self.purpose == Purpose::Play && self.level > 1)
    }
}

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A move to play, with the level's own weaknesses.
    Play,
    /// A value for every legal move, whatever the level. Hints and reviews use it. It usually takes a third of a
    /// second, and overruns its time on a machine too busy to value every move in that. Given longer, it keeps
    /// refining and publishing the values. If it is cancelled, the moves that it had not yet valued are left out.
    Analyse,
    /// For every legal move, the reply that `Play` would give. An engine that can't ponder lists none.
    Ponder,
    /// The level 1 Hex player's field: a score from 0 to 1000 for each empty cell. Other engines list none.
    Field,
}

/// What ends a search, besides the depth of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// The level's own time: three seconds at the most.
    Usual,
    /// This much time. [`Duration::MAX`] leaves the search open: it runs in bounded memory until it is cancelled
    /// or has nothing left to find.
    Time(Duration),
    /// The level's own count of nodes, on one thread, with no clock and nothing remembered from earlier
    /// searches: the same question always gets the same report, on any processor.
    Nodes,
}

/// The switches on FourInaRow's `Eval` menu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Score the whole board at each leaf (`Normal`), not only the lines that changed (`Differential`).
    pub whole_board: bool,
    /// Search deeper as moves get cheaper.
    pub deepen_endgame: bool,
    /// Count threats that need the same square once.
    pub merge_threats: bool,
    /// Keep [`Report::trace`].
    pub trace: bool,
}

/// How to solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolveOptions {
    /// The most threads that it may use.
    pub threads: usize,
    /// Whether the opening book may answer.
    pub book: bool,
}

/// A position's exact value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// For the side to move. Othello: the final disc difference. FourInaRow: 0 for a draw, else 22 less the
    /// winner's bricks, negative when the mover loses. Hex: 1 for a win, -1 for a loss.
    pub value: i32,
    /// A move that keeps that value.
    pub best: M,
    /// Positions visited.
    pub nodes: u64,
}
