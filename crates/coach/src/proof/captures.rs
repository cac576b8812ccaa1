//! What a move takes, in the two games where it can take anything.

use std::any::Any;

use coverdisk_rules::{
    Position,
    othello::{self, Othello},
    tafl::Tafl,
};

/// How many pieces `mv` takes in Hneftafl, or turns in Turn Up.
pub fn taken<P: Position>(position: &P, mv: P::Move) -> usize {
    if let Some((tafl, mv)) = as_game::<P, Tafl>(position, mv) {
        return tafl.captures(mv).len();
    }
    let turned = |(othello, mv): (&Othello, othello::Move)| othello.turned_by(mv.square()?).ok();
    as_game(position, mv).and_then(turned).map_or(0, |squares| squares.len())
}

/// A move that takes something for good: a piece in Hneftafl, or a corner in Turn Up.
pub fn lasting_capture<P: Position>(position: &P) -> Option<P::Move> {
    let is_corner = |square: othello::Square| matches!((square.column(), square.row()), (0 | 7, 0 | 7));
    position.legal_moves().into_iter().find(|&mv| match as_game::<P, Othello>(position, mv) {
        Some((_, mv)) => mv.square().is_some_and(is_corner),
        None => taken(position, mv) > 0,
    })
}

fn as_game<P: Position, G: Position>(position: &P, mv: P::Move) -> Option<(&G, G::Move)> {
    Some(((position as &dyn Any).downcast_ref()?, *(&mv as &dyn Any).downcast_ref()?))
}
