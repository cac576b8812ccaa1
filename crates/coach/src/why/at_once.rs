//! Wins in one move, which the rules alone decide.

use coverdisk_rules::{Outcome, Position};

use super::{Explanation, Reason};

fn after<P: Position>(position: &P, mv: P::Move) -> P {
    let mut next = position.clone();
    next.play(mv).expect("the move is legal");
    next
}

/// The moves with which the side to move wins at once.
pub fn winning_moves<P: Position>(position: &P) -> Vec<P::Move> {
    let won = Some(Outcome::Win(position.to_move()));
    position.legal_moves().into_iter().filter(|&mv| after(position, mv).outcome() == won).collect()
}

/// The missed win or block, if `played` is one, and the move to play instead.
pub(crate) fn oversight<P: Position>(before: &P, played: P::Move) -> Option<(P::Move, Explanation<P::Move>)> {
    let explain =
        |reason, text, line| Explanation { reason: Some(reason), text, highlights: Vec::new(), line };
    let wins = winning_moves(before);
    if let Some(&win) = wins.first() {
        let text = format!("{win} would have won at once.");
        return (!wins.contains(&played)).then(|| (win, explain(Reason::MissedWin, text, vec![win])));
    }
    let reply = *winning_moves(&after(before, played)).first()?;
    let block = before.legal_moves().into_iter().find(|&mv| winning_moves(&after(before, mv)).is_empty())?;
    let text = format!("This lets {reply} win at once, which {block} would have stopped.");
    Some((block, explain(Reason::MissedBlock, text, vec![played, reply])))
}
