//! Wins in one move. The rules alone decide these, so none is ever overlooked.

use coverdisk_engines::MoveOf;
use coverdisk_rules::{Outcome, Position};

use super::{Choice, Coached, Explanation, Found, Reason, choice::after, words::capitalised};

/// The moves with which the side to move wins at once.
pub fn winning_moves<P: Position>(position: &P) -> Vec<P::Move> {
    position.legal_moves().into_iter().filter(|&mv| is_win(position, mv)).collect()
}

fn is_win<P: Position>(position: &P, mv: P::Move) -> bool {
    let mut next = position.clone();
    next.play(mv).is_ok() && next.outcome() == Some(Outcome::Win(position.to_move()))
}

/// Whether the side that has just moved has neither lost nor left a win in one. The `likely` win is tried first.
fn is_safe<P: Position>(position: &P, likely: Option<P::Move>) -> bool {
    position.outcome() != Some(Outcome::Win(position.to_move()))
        && !likely.into_iter().chain(position.legal_moves()).any(|mv| is_win(position, mv))
}

/// A missed win or block.
pub struct Oversight<M> {
    /// The moves that would have won, or stopped the win. There is at least one.
    pub remedies: Vec<M>,
    /// After a missed block, the move that wins.
    pub reply: Option<M>,
}

impl<M: Copy + Eq> Oversight<M> {
    /// What `played`, a legal move, overlooks.
    pub fn of<P: Position<Move = M>>(before: &P, played: M) -> Option<Self> {
        let wins = winning_moves(before);
        if !wins.is_empty() {
            return (!wins.contains(&played)).then_some(Oversight { remedies: wins, reply: None });
        }
        let reply = Some(*winning_moves(&after(before, played)).first()?);
        let mut remedies = before.legal_moves();
        remedies.retain(|&mv| is_safe(&after(before, mv), reply));
        (!remedies.is_empty()).then_some(Oversight { remedies, reply })
    }

    /// Says so. `better` is one of the remedies.
    pub fn explain<E>(&self, played: &Choice<E>, better: &Choice<E>) -> Explanation<M>
    where
        E: Coached<Position: Position<Move = M>>,
    {
        let Some(reply) = self.reply else {
            let win = E::win(better.before(), better.mv);
            let text =
                format!("{} had the chance to {} and win at once.", capitalised(&better.mover()), win.text);
            return Explanation { reason: Some(Reason::MissedWin), text, ..win };
        };
        let (win, other) = (E::win(played.after(), reply), played.other());
        let instead = better.instead_of(played, reply);
        let text = if is_threat(played, reply) {
            format!("This leaves {other} free to {} and win. {instead} would have stopped that.", win.text)
        } else if E::is_stacked(played.mv, reply) {
            format!("This plays under a threat: now {other} can drop a brick on top and {}.", win.text)
        } else {
            format!("This opens the way for {other} to {} and win. Better was {better}.", win.text)
        };
        Explanation { reason: Some(Reason::MissedBlock), text, line: vec![played.mv, reply], ..win }
    }
}

/// Whether `reply` wins after at least half of the moves besides `choice`, so that it is no one move's fault.
fn is_threat<E: Coached>(choice: &Choice<E>, reply: MoveOf<E>) -> bool {
    let others = other_moves(choice);
    let allows = |mv| !E::is_stacked(mv, reply) && is_win(&after(choice.before(), mv), reply);
    let allowing = others.iter().filter(|&&mv| allows(mv)).count();
    allowing > 0 && 2 * allowing >= others.len()
}

fn other_moves<E: Coached>(choice: &Choice<E>) -> Vec<MoveOf<E>> {
    choice.before().legal_moves().into_iter().filter(|&mv| mv != choice.mv).collect()
}

/// The move wins at once.
pub fn wins<E: Coached>(choice: &Choice<E>) -> Found<E> {
    let win = is_win(choice.before(), choice.mv).then(|| E::win(choice.before(), choice.mv))?;
    Some(Explanation { reason: Some(Reason::Win), text: "wins the game at once".into(), ..win })
}

/// The move stops a win that most others allow.
pub fn blocks<E: Coached>(choice: &Choice<E>) -> Found<E> {
    if !is_safe(choice.after(), None) {
        return None;
    }
    let (careless, reply) = other_moves(choice).into_iter().find_map(|mv| {
        let careless = after(choice.before(), mv);
        let reply = winning_moves(&careless).into_iter().find(|&reply| is_threat(choice, reply))?;
        Some((careless, reply))
    })?;
    let win = E::win(&careless, reply);
    let text = format!("stops {}, who would otherwise {} and win", choice.other(), win.text);
    Some(Explanation { reason: Some(Reason::Block), text, line: choice.line(2), ..win })
}
