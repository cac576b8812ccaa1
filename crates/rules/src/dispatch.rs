//! From a game chosen at run time to the type of its positions.

/// Evaluates an expression with `P` standing for the [`Position`](crate::Position) type of a game.
///
/// ```
/// use coverdisk_rules::{Game, Position, for_rules};
///
/// assert_eq!(for_rules!(Game::Hex, P => P::GAME), Game::Hex);
/// ```
#[macro_export]
macro_rules! for_rules {
    ($game:expr, $P:ident => $body:expr) => {
        match $game {
            $crate::Game::Othello => {
                type $P = $crate::othello::Othello;
                $body
            }
            $crate::Game::Hex => {
                type $P = $crate::hex::Hex;
                $body
            }
            $crate::Game::Tafl => {
                type $P = $crate::tafl::Tafl;
                $body
            }
            $crate::Game::Four => {
                type $P = $crate::four::Four;
                $body
            }
        }
    };
}
