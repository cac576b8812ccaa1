//! The other side's best answers: to a right move, and to a wrong one.

use coverdisk_engines::MoveOf;
use coverdisk_rules::{Position, Side};

use super::{Goal, Prover, after, captures::lasting_capture};

/// The move that makes `goal` hardest for the other side to meet on its next turn. It is nothing once the game is over.
pub fn toughest_reply<E: Prover>(prover: &mut E, position: &E::Position, goal: Goal) -> Option<MoveOf<E>> {
    if position.outcome().is_some() {
        return None;
    }
    // A solver sees that nothing helps, and may leave a win unblocked where a person would try.
    let is_threatened = E::moves_to_win(position, !position.to_move(), 1).is_some();
    let goal = if is_threatened && goal.moves().is_none() { Goal::WinIn(1) } else { goal };
    if goal.moves().is_none() {
        return prover.solution(position).map(|solution| solution.best);
    }
    let (mut toughest, mut fewest) = (None, usize::MAX);
    for reply in position.legal_moves() {
        let answers = goal.answers(prover, &after(position, reply)).take(fewest).count();
        if answers < fewest {
            (toughest, fewest) = (Some(reply), answers);
        }
    }
    // Of equally good replies, a person would take the cell that the other side wants.
    let wanted = goal.answers(prover, &after(position, toughest?)).next();
    let is_as_tough = |&mv: &MoveOf<E>| {
        position.legal_moves().contains(&mv) && goal.answers(prover, &after(position, mv)).count() == fewest
    };
    wanted.filter(is_as_tough).or(toughest)
}

/// The moves that show why `mv` fails to meet `goal`, the other side's first. It is empty if `mv` speaks for itself.
pub fn refutation<E: Prover>(
    prover: &mut E,
    position: &E::Position,
    mv: MoveOf<E>,
    goal: Goal,
) -> Vec<MoveOf<E>> {
    let (next, other) = (after(position, mv), !position.to_move());
    match goal {
        Goal::Win | Goal::Draw => play_out(next, |position| Some(prover.solution(position)?.best)),
        Goal::HoldOut(moves) => forced_win(prover, next, other, moves),
        Goal::Safe => Vec::from_iter(lasting_capture(&next)),
        Goal::Any | Goal::Take(_) | Goal::Leave(_) => Vec::new(),
        Goal::WinIn(_) if E::moves_to_win(&next, other, 1).is_some() => forced_win(prover, next, other, 1),
        Goal::WinIn(_) => Vec::from_iter(toughest_reply(prover, &next, goal.next().unwrap_or(goal))),
    }
}

/// How `winner` wins in at most `moves` against the toughest defence.
pub fn forced_win<E: Prover>(prover: &mut E, start: E::Position, winner: Side, moves: u8) -> Vec<MoveOf<E>> {
    play_out(start, |position| {
        let goal = Goal::WinIn(E::moves_to_win(position, winner, moves)?);
        if position.to_move() == winner {
            goal.answers(prover, position).next()
        } else {
            toughest_reply(prover, position, goal)
        }
    })
}

fn play_out<P: Position>(mut position: P, mut choose: impl FnMut(&P) -> Option<P::Move>) -> Vec<P::Move> {
    let mut line = Vec::new();
    while position.outcome().is_none()
        && let Some(mv) = choose(&position)
    {
        position = after(&position, mv);
        line.push(mv);
    }
    line
}
