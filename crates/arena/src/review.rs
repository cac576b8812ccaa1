//! What each move of a game lost, and what was better.

use std::{sync::mpsc, thread, time::Duration};

use coverdisk_engines::{
    Control, Engine, MoveOf, MoveValue, Proof, Purpose, Request, SolveOptions, Solver, Value,
};
use coverdisk_rules::{Game, History, Outcome, Position, Side, Verdict, chance_lost};

/// One move under review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reviewed<M> {
    /// Which move of the game, counting from 1.
    pub number: usize,
    /// Who made it.
    pub side: Side,
    /// The move and its worth.
    pub played: MoveValue<M>,
    /// The best move and its worth, which is `played` when nothing was better.
    pub best: MoveValue<M>,
}

impl<M> Reviewed<M> {
    /// What the move gave away, in thousandths of a game.
    pub fn lost(&self) -> u16 {
        chance_lost(self.best.value.chance, self.played.value.chance)
    }

    /// How bad the move was.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.best.value.chance, self.played.value.chance)
    }
}

/// Analyses every move of `game` but a resignation, and calls `step` after each.
pub fn analyse<E: Engine>(
    game: &History<E::Position>,
    request: &Request,
    mut step: impl FnMut(),
) -> Vec<Reviewed<MoveOf<E>>> {
    let mut engine = E::default();
    let request = Request { purpose: Purpose::Analyse, ..*request };
    let mut before = game.clone();
    let mut reviewed = Vec::new();
    // Backwards, so that what the engine learns late in the game is in its tables for the moves before.
    while let Some(mv) = before.undo() {
        let moves = engine.search(&before, &request, &Control::default()).moves;
        if let Some(&played) = moves.iter().find(|entry| entry.mv == mv) {
            let worth = |entry: &MoveValue<_>| (entry.value.chance, entry.value.score);
            let best = if worth(&moves[0]) > worth(&played) { moves[0] } else { played };
            let (number, side) = (before.moves().len() + 1, before.position().to_move());
            reviewed.push(Reviewed { number, side, played, best });
        }
        step();
    }
    reviewed.reverse();
    reviewed
}

/// Replaces the estimates of [`analyse`] with exact values, from the end of the game back to the first
/// position that takes the solver longer than `limit`. Calls `step` after each move.
pub fn prove<S: Solver>(
    game: &History<S::Position>,
    reviewed: &mut [Reviewed<MoveOf<S>>],
    options: &SolveOptions,
    limit: Duration,
    mut step: impl FnMut(),
) {
    let mut solver = S::default();
    let mut solve = |position: &S::Position| solve_within(&mut solver, position, options, limit);
    let steps: Vec<_> = game.steps().collect();
    for entry in reviewed.iter_mut().rev() {
        step();
        if entry.best.value.proof.is_some() && entry.played.value.proof.is_some() && entry.lost() == 0 {
            continue;
        }
        let after = steps.get(entry.number).map_or(game.position(), |(position, _)| position);
        let values = solve(&steps[entry.number - 1].0).and_then(|(value, mv)| match after.outcome() {
            _ if mv == entry.played.mv => Some((value, mv, value)),
            // Where there is no margin to win by, nothing is better than winning at once.
            Some(Outcome::Win(side)) if side == entry.side => {
                Some((value, mv, after.margin().map_or(value, |margin| margin as i32)))
            }
            Some(Outcome::Draw) => Some((value, mv, 0)),
            Some(Outcome::Win(_)) => Some((value, mv, i32::from(entry.played.value.score).min(-1))),
            None => solve(after).map(|(reply, _)| (value, mv, -reply)),
        });
        match values {
            Some((best, mv, played)) => {
                entry.played.value = exact(played);
                let better = MoveValue { mv, value: exact(best), reply: None };
                entry.best = if best > played { better } else { entry.played };
            }
            // FourInaRow's opening book makes its first positions easy again.
            None if S::Position::GAME == Game::Four => {}
            None => break,
        }
    }
}

fn exact(score: i32) -> Value {
    let proof = match score {
        1.. => Proof::Win { plies: None },
        0 => Proof::Draw,
        _ => Proof::Loss { plies: None },
    };
    Value::proved(score, proof)
}

fn solve_within<S: Solver>(
    solver: &mut S,
    position: &S::Position,
    options: &SolveOptions,
    limit: Duration,
) -> Option<(i32, MoveOf<S>)> {
    let control = &Control::default();
    let (finished, finish) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let _ = finish.recv_timeout(limit);
            control.cancel();
        });
        let solution = solver.solve(position, options, control);
        drop(finished);
        solution.map(|solution| (solution.value, solution.best))
    })
}

#[cfg(test)]
mod tests {
    use coverdisk_engines::othello::OthelloEngine;
    use coverdisk_rules::Setup;

    use super::*;

    #[test]
    fn a_move_that_ends_a_game_of_othello_is_worth_its_own_margin() {
        let line = format!("board={:X<64} f3", "OOXXXXOXO-OO-OXXXXOOO-O");
        let game = History::parse(&line, Setup::default()).unwrap();
        let played = MoveValue { mv: game.moves()[0], value: Value::EVEN, reply: None };
        let mut moves = [Reviewed { number: 1, side: Side::First, played, best: played }];
        let options = SolveOptions { threads: 1, book: false };
        prove::<OthelloEngine>(&game, &mut moves, &options, Duration::MAX, || {});
        let [Reviewed { played, best, .. }] = moves;
        assert_eq!((played.value.score, best.value.score, &*best.mv.to_string()), (52, 56, "b2"));
    }
}
