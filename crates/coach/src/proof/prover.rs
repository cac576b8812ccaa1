//! The two kinds of proof: a solver's, to the end of the game, and an exhaustive search of the next few moves.

use coverdisk_engines::{
    Control, Engine, MoveOf, Solution, SolveOptions, Solver,
    four::FourEngine,
    hex::HexEngine,
    othello::OthelloEngine,
    tafl::{TaflEngine, training::wins_at_once},
};
use coverdisk_rules::{Outcome, Position, Side, tafl::Tafl};

use super::exhaustive::Exhaustive;
use crate::why::winning_moves;

/// An engine that can prove things of its game. All four can, so `for_game!` gives one.
pub trait Prover: Engine {
    /// Solves a position whose game is not over, in the games that have a solver.
    fn solution(&mut self, position: &Self::Position) -> Option<Solution<MoveOf<Self>>>;

    /// The fewest moves of its own in which `side` forces a win, whoever is to move, if that is `most` or fewer.
    fn moves_to_win(position: &Self::Position, side: Side, most: u8) -> Option<u8>;

    /// What best play brings `side`: above 0 is a win, and in Turn Up it is the final lead.
    fn result(&mut self, position: &Self::Position, side: Side) -> Option<i32> {
        let (value, owner) = match position.outcome() {
            Some(Outcome::Draw) => (0, side),
            Some(Outcome::Win(winner)) => (position.margin().map_or(1, u32::cast_signed), winner),
            None => (self.solution(position)?.value, position.to_move()),
        };
        Some(if owner == side { value } else { -value })
    }
}

macro_rules! provers_with_solvers {
    ($($engine:ty),*) => {$(
        impl Prover for $engine {
            fn solution(&mut self, position: &Self::Position) -> Option<Solution<MoveOf<Self>>> {
                self.solve(position, &SolveOptions { threads: 1, book: false }, &Control::default())
            }

            fn moves_to_win(position: &Self::Position, side: Side, most: u8) -> Option<u8> {
                Exhaustive::new(side, |position| !winning_moves(position).is_empty()).shortest(position, most)
            }
        }
    )*};
}

provers_with_solvers!(FourEngine, HexEngine, OthelloEngine);

impl Prover for TaflEngine {
    fn solution(&mut self, _: &Tafl) -> Option<Solution<MoveOf<Self>>> {
        None
    }

    fn moves_to_win(position: &Tafl, side: Side, most: u8) -> Option<u8> {
        Exhaustive::new(side, |position: &Tafl| wins_at_once(position.board())).shortest(position, most)
    }
}
