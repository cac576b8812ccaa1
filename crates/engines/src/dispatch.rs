//! From a game chosen at run time to the type of its engine.

use coverdisk_rules::RuleSet;

use crate::{DataFile, four, hex, othello, tafl};

/// Every book and set of weights, for whoever has to put them where a WebAssembly program can fetch them.
pub fn data_files() -> Vec<DataFile> {
    let [magazine, ashton] = [RuleSet::Magazine, RuleSet::Ashton].map(tafl::data_file);
    [&othello::data_files()[..], &hex::data_files(), &[magazine, ashton, four::data_file()]].concat()
}

/// Evaluates an expression with `E` standing for the [`Engine`](crate::Engine) type of a game.
///
/// ```
/// use coverdisk_engines::{Engine, for_game};
/// use coverdisk_rules::{Game, Position};
///
/// assert_eq!(for_game!(Game::Hex, E => <E as Engine>::Position::GAME), Game::Hex);
/// ```
#[macro_export]
macro_rules! for_game {
    ($game:expr, $E:ident => $body:expr) => {
        match $game {
            ::coverdisk_rules::Game::Othello => {
                type $E = $crate::othello::OthelloEngine;
                $body
            }
            ::coverdisk_rules::Game::Hex => {
                type $E = $crate::hex::HexEngine;
                $body
            }
            ::coverdisk_rules::Game::Tafl => {
                type $E = $crate::tafl::TaflEngine;
                $body
            }
            ::coverdisk_rules::Game::Four => {
                type $E = $crate::four::FourEngine;
                $body
            }
        }
    };
}
