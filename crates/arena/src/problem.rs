//! Positions to be solved, one a line, as the public test sets write them.

use coverdisk_engines::{Control, MoveOf, Solution, SolveOptions, Solver};
use coverdisk_records::{parse_line, position_in};
use coverdisk_rules::{BadLine, BadSetup, Game, Position};

/// Evaluates an expression with `S` standing for the [`Solver`] type of a game. Hneftafl, which has no
/// solver, gives `None`.
#[macro_export]
macro_rules! for_solver {
    ($game:expr, $S:ident => $body:expr) => {
        match $game {
            ::coverdisk_rules::Game::Othello => {
                type $S = ::coverdisk_engines::othello::OthelloEngine;
                Some($body)
            }
            ::coverdisk_rules::Game::Hex => {
                type $S = ::coverdisk_engines::hex::HexEngine;
                Some($body)
            }
            ::coverdisk_rules::Game::Four => {
                type $S = ::coverdisk_engines::four::FourEngine;
                Some($body)
            }
            ::coverdisk_rules::Game::Tafl => None,
        }
    };
}

/// Why a line is not a position that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadProblem {
    /// The fields are not the ones that this game needs.
    #[error("expected {0}")]
    Expected(&'static str),
    /// An Othello board has the wrong number of squares.
    #[error("the board has {0} squares, not 64")]
    Squares(usize),
    /// The moves can't be played.
    #[error(transparent)]
    Moves(#[from] BadLine),
    /// The board can't be set up.
    #[error(transparent)]
    Setup(#[from] BadSetup),
    /// There is no move to find.
    #[error("the game is already over")]
    Over,
}

/// The lines of `text` that are neither blank nor comments, each with its number.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Reads the position that starts a line, and ignores the answer after it. A game line is read whole.
pub fn parse<P: Position>(line: &str) -> Result<P, BadProblem> {
    let position =
        position_in(line, P::GAME).map_err(|_| match (P::GAME, line.split_whitespace().next()) {
            (Game::Othello, Some(board)) if board.len() != 64 => BadProblem::Squares(board.len()),
            (Game::Othello, _) => BadProblem::Expected("the side to move, X or O, after the board"),
            (Game::Hex, _) => BadProblem::Expected("a size from 3 to 19, then the moves"),
            (Game::Four | Game::Tafl, _) => BadProblem::Expected("the moves"),
        })?;
    let position = parse_line::<P>(&position)?.position().clone();
    if position.outcome().is_some() { Err(BadProblem::Over) } else { Ok(position) }
}

/// Solves the position on a line.
pub fn solve<S: Solver>(
    solver: &mut S,
    line: &str,
    options: &SolveOptions,
) -> Result<Solution<MoveOf<S>>, BadProblem> {
    let solution = solver.solve(&parse(line)?, options, &Control::default());
    Ok(solution.expect("nothing cancels this search"))
}

/// A solution's value as it is printed: a number, or in Hex `win` or `loss`.
pub fn value_text(game: Game, value: i32) -> String {
    match game {
        Game::Hex if value > 0 => "win".into(),
        Game::Hex => "loss".into(),
        _ => value.to_string(),
    }
}
