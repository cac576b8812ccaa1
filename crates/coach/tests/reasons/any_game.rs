//! Checks that need only the rules.

use coverdisk_coach::why::{Reason, Role};
use coverdisk_rules::{Outcome, Position, Side};

use crate::case::{Case, after};

/// Distances beyond this are left to a game's solver.
pub const NEAR: usize = 7;

/// Whether `side` can force a win within `plies`, by trying every move.
pub fn forces_win<P: Position>(position: &P, side: Side, plies: usize) -> bool {
    if position.outcome().is_some() || plies == 0 {
        return position.outcome() == Some(Outcome::Win(side));
    }
    let wins = |mv, plies| forces_win(&after(position, mv), side, plies);
    let moves = position.legal_moves();
    if position.to_move() == side {
        moves.iter().any(|&mv| wins(mv, 0)) || plies > 2 && moves.iter().any(|&mv| wins(mv, plies - 1))
    } else {
        moves.iter().all(|&mv| wins(mv, plies - 1))
    }
}

/// The missed win or block that `played` is, as the manual defines them.
pub fn oversight<P: Position>(before: &P, played: P::Move) -> Option<Reason> {
    let (side, next) = (before.to_move(), after(before, played));
    if forces_win(before, side, 1) {
        return (!forces_win(&next, side, 0)).then_some(Reason::MissedWin);
    }
    let lets_win = next.outcome().is_none() && forces_win(&next, !side, 1);
    (lets_win && before.legal_moves().into_iter().any(|mv| !forces_win(&after(before, mv), !side, 1)))
        .then_some(Reason::MissedBlock)
}

/// Whether the reason holds, unless that takes knowledge of the game.
pub fn agrees<P: Position>(reason: Reason, case: &Case<P>) -> Option<bool> {
    let (before, side, line) = (case.game.position(), case.side(), &case.why.line);
    let is_safe = |position: P| !forces_win(&position, !side, 1);
    Some(match reason {
        Reason::MissedWin | Reason::Win => {
            forces_win(&case.after_better(), side, 0) && line[..] == [case.better]
        }
        Reason::MissedBlock => {
            is_safe(case.after_better())
                && case.is_fault()
                && line.len() == 2
                && forces_win(&case.end(), !side, 0)
        }
        Reason::Block => {
            is_safe(case.after_better())
                && !before.legal_moves().into_iter().all(|mv| is_safe(after(before, mv)))
        }
        Reason::ForcedWin => {
            let ((winner, first), moves) = (case.gainer(), case.named_after::<usize>("a win in")[0]);
            let plies = 2 * moves + first - 2;
            line.len() == plies
                && forces_win(&case.end(), winner, 0)
                && forces_win(&case.at(first), winner, plies - first)
                && is_alone_in_that(case, winner, plies)
        }
        Reason::Distance => {
            let (winner, plies) = distance(case);
            (plies <= NEAR).then(|| {
                let is_soonest = || plies < 3 || !forces_win(before, winner, plies - 2);
                forces_win(&case.at(1), winner, plies - 1)
                    && if case.played.is_some() {
                        is_alone_in_that(case, winner, plies)
                    } else {
                        is_soonest()
                    }
            })?
        }
        Reason::OnlyMove if case.says("there is") => before.legal_moves().len() == 1,
        _ => return None,
    })
}

/// Whether, of a mistake and its better move, the one that doesn't start the line leaves no such win.
fn is_alone_in_that<P: Position>(case: &Case<P>, winner: Side, plies: usize) -> bool {
    let other = case.played.map(|_| if case.is_fault() { case.after_better() } else { case.after_played() });
    other.is_none_or(|position| !forces_win(&position, winner, plies.min(NEAR) - 1))
}

/// Who the sentence says will win, and in how many plies from before the move.
pub fn distance<P: Position>(case: &Case<P>) -> (Side, usize) {
    let moves = |words| case.named_after::<usize>(words)[0];
    match ["loses in", "it takes"].into_iter().find(|words| case.says(words)) {
        Some(words) => (!case.side(), 2 * moves(words)),
        None => (case.side(), 2 * moves(": in") - 1),
    }
}

/// Whether the better move's cell, which is marked, is where the other side would go. `cell` says where a move lands.
pub fn is_key_cell<P: Position>(case: &Case<P>, cell: impl Fn(&P, P::Move) -> Option<(u8, u8)>) -> bool {
    let (before, key) = (case.game.position(), cell(case.game.position(), case.better));
    let is_taken = match case.played {
        Some(_) => case.is_fault() && cell(&case.at(1), case.why.line[1]) == key,
        None => {
            let next = after(before, case.named_after::<P::Move>("After")[0]);
            next.legal_moves().into_iter().any(|mv| cell(&next, mv) == key)
        }
    };
    is_taken && case.marked(&[Role::Better]).contains(&key.unwrap())
}
