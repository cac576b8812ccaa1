//! Positions for tests.

use coverdisk_rules::{
    History, Position, Setup,
    four::{Column, Four},
};

use super::bits::{column_cells, playable, threats};

/// The game that a line describes.
pub fn game(line: &str) -> History<Four> {
    History::parse(line, Setup::default()).unwrap()
}

/// An unfinished game of `bricks` random moves, in which nobody has been left a four to make.
pub fn quiet_game(rng: &mut fastrand::Rng, bricks: u8) -> History<Four> {
    let mut history = game("");
    while history.position().brick_count() < bricks {
        let position = *history.position();
        let others = position.bricks(!position.to_move());
        let filled = others | position.bricks(position.to_move());
        let quiet = |&column: &Column| {
            let filled = filled | playable(filled) & column_cells(column);
            threats(others, filled) & playable(filled) == 0
        };
        match rng.choice(position.legal_moves().into_iter().filter(quiet).collect::<Vec<_>>()) {
            Some(column) => history.play(column).unwrap(),
            None => history = game(""),
        }
    }
    history
}
