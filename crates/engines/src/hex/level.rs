//! The ladder of levels above the first.

use std::time::Duration;

use crate::limits::Allowance;

/// How one level plays.
#[derive(Clone, Copy)]
pub struct Level {
    /// Nodes are counted in playouts, and other work as the playouts that would take as long.
    pub allowance: Allowance,
    /// Whether it searches for all of its time, and with the solver. Other levels stop at their nodes.
    pub uses_full_time: bool,
    /// Whether it finds virtual connections.
    pub finds_connections: bool,
    /// The most positions that it searches for the quickest win or the slowest loss.
    pub endgame_nodes: u64,
    /// How often, while the game is open, it plays a move that merely looks plausible.
    pub random_move_rate: f32,
}

impl Level {
    /// For hints and reviews.
    pub const ANALYSIS: Level = Level {
        allowance: allowance(330, 25_000),
        uses_full_time: true,
        finds_connections: true,
        endgame_nodes: 2000,
        random_move_rate: 0.0,
    };

    /// The level with this number, from 2 to 5.
    pub fn numbered(number: u8) -> Level {
        let (allowance, endgame_nodes, random_move_rate) = match number {
            ..=2 => (allowance(500, 8), 100, 0.65),
            3 => (allowance(1000, 30), 1000, 0.5),
            4 => (allowance(2000, 300), 4000, 0.1),
            _ => (allowance(2800, 25_000), 20_000, 0.0),
        };
        Level {
            allowance,
            uses_full_time: number >= 5,
            finds_connections: number >= 3,
            endgame_nodes,
            random_move_rate,
        }
    }
}

const fn allowance(milliseconds: u64, nodes: u64) -> Allowance {
    Allowance { time: Duration::from_millis(milliseconds), nodes }
}
