//! The rules that need to know nothing of the game, and what is said when no rule applies.

use coverdisk_engines::{MoveOf, Proof, Value};
use coverdisk_rules::{Outcome, Position};

use super::{
    Choice, Coached, Explanation, Found, LONGEST_LINE, Reason, Role, plies,
    words::{capitalised, counted},
};

/// The length of a line that shows no more than how play would go.
pub const USUAL_LINE: usize = 6;

/// The whole line of a win or loss that is short enough to follow.
fn short_ending<E: Coached>(choice: &Choice<E>, is_win: bool) -> Option<Vec<MoveOf<E>>> {
    let (winner, longest) =
        if is_win { (choice.side(), E::SHORT_WIN) } else { (!choice.side(), E::SHORT_WIN + 1) };
    let plies =
        plies(choice.value).filter(|plies| (3..=longest).contains(plies) && (plies % 2 == 1) == is_win)?;
    let line = choice.line(plies.into());
    let is_whole = choice.after_line(&line).outcome() == Some(Outcome::Win(winner));
    (is_whole && line.len() == usize::from(plies)).then_some(line)
}

/// The cells of the move that ends `line`.
fn last_cells<E: Coached>(choice: &Choice<E>, line: &[MoveOf<E>]) -> Vec<(u8, u8)> {
    line.split_last().map_or(Vec::new(), |(&last, rest)| E::cells(&choice.after_line(rest), last))
}

/// The other side can now force a win in a few moves.
pub fn allows_forced_win<E: Coached>(played: &Choice<E>, better: &Choice<E>) -> Found<E> {
    if better.value.chance == 0 && plies(better.value).is_some_and(|most| Some(most) <= plies(played.value)) {
        return None;
    }
    let line = short_ending(played, false)?;
    let advice = if better.value.chance == 0 { "would have held out longer" } else { "was better" };
    let text = format!(
        "Now {} can force a win in {}, starting with {}. {} {advice}.",
        played.other(),
        counted(line.len() / 2, "move"),
        E::name(line[1]),
        better.instead_of(played, line[1]),
    );
    let end = last_cells(played, &line);
    Some(Explanation::new(Reason::ForcedWin, text, line).showing(Role::Target, end))
}

/// The move forces a win in a few more.
pub fn forces_win<E: Coached>(choice: &Choice<E>) -> Found<E> {
    let line = short_ending(choice, true)?;
    let moves = counted(line.len().div_ceil(2), "move");
    let text = format!("forces a win in {moves}, however {} may answer", choice.other());
    let end = last_cells(choice, &line);
    Some(Explanation::new(Reason::ForcedWin, text, line).showing(Role::Target, end))
}

/// The result is the same, but a win comes later or a loss sooner.
pub fn changes_distance<E: Coached>(played: &Choice<E>, better: &Choice<E>) -> Found<E> {
    let (now, instead) = (usize::from(plies(played.value)?), usize::from(plies(better.value)?));
    let (text, line) = match (played.value.chance, better.value.chance) {
        (0, 0) if now < instead => {
            let moves = counted(now / 2, "move");
            let text =
                format!("The game was lost, but {better} would have held out longer. This loses in {moves}.");
            (text, played.line(LONGEST_LINE))
        }
        (1000, 1000) if now > instead => {
            let moves = counted(instead.div_ceil(2), "move");
            (
                format!("This still wins, but {better} would have won sooner: in {moves}."),
                better.line(LONGEST_LINE),
            )
        }
        _ => return None,
    };
    Some(Explanation::new(Reason::Distance, text, line))
}

/// The other side's best answer goes where the better move would have.
pub fn gives_key_cell<E: Coached>(played: &Choice<E>, better: &Choice<E>) -> Found<E> {
    let (reply, key) = (played.reply()?, better.cells().pop()?);
    (E::cells(played.after(), reply).last() == Some(&key)).then(|| {
        let (other, instead) = (played.other(), better.instead_of(played, reply));
        let text = format!(
            "Now {other} can take the spot that both sides want, with {}. {instead} was better.",
            E::name(reply)
        );
        Explanation::new(Reason::KeyCell, text, played.line(4))
    })
}

/// After the next best move, the other side's best answer would go where this one does.
pub fn takes_key_cell<E: Coached>(choice: &Choice<E>) -> Found<E> {
    let rival = choice.rivals().into_iter().find(|rival| rival.value != choice.value)?;
    gives_key_cell(&choice.rival(rival.mv)?, choice)?;
    let text = format!(
        "takes a spot that both sides want. After {}, {} would play there",
        E::name(rival.mv),
        choice.other()
    );
    Some(Explanation::new(Reason::KeyCell, text, choice.line(4)))
}

/// The game is lost, and no move puts the end off for longer.
pub fn holds_out<E: Coached>(choice: &Choice<E>) -> Found<E> {
    let plies = plies(choice.value).filter(|&plies| choice.value.chance == 0 && plies > 2)?;
    let (other, moves) = (choice.other(), usize::from(plies / 2));
    choice.is_best().then(|| {
        let text =
            format!("holds out longest. Even with best play, it takes {other} {moves} more moves to win");
        Explanation::new(Reason::Distance, text, choice.line(USUAL_LINE))
    })
}

/// The game is won, and no move wins sooner.
pub fn wins_soonest<E: Coached>(choice: &Choice<E>) -> Found<E> {
    let plies = plies(choice.value).filter(|_| choice.value.chance == 1000 && choice.is_best())?;
    let text =
        format!("is the quickest way to win: in {} at the most", counted(plies.div_ceil(2).into(), "move"));
    Some(Explanation::new(Reason::Distance, text, choice.line(USUAL_LINE)))
}

/// The rules allow nothing else.
pub fn is_forced<E: Coached>(choice: &Choice<E>) -> Found<E> {
    (choice.before().legal_moves() == [choice.mv])
        .then(|| Explanation::new(Reason::OnlyMove, "is the only move there is", choice.line(2)))
}

/// Every other move is proved to give a worse result.
pub fn is_only_move<E: Coached>(choice: &Choice<E>) -> Found<E> {
    let aim = if choice.value.proof? == Proof::Draw { "holds the draw" } else { "wins" };
    let (rivals, is_worse) =
        (choice.rivals(), |value: Value| value.proof.is_some() && value.chance < choice.value.chance);
    let are_all_worse = rivals.len() + 1 == choice.before().legal_moves().len()
        && rivals.iter().all(|rival| is_worse(rival.value));
    (are_all_worse && !rivals.is_empty()).then(|| {
        Explanation::new(Reason::OnlyMove, format!("is the only move that {aim}"), choice.line(USUAL_LINE))
    })
}

/// A chance that is not a certainty.
fn percent(value: Value) -> u16 {
    ((value.chance + 5) / 10).clamp(1, 99)
}

/// Only what the search found, with the line.
pub fn unexplained_mistake<E: Coached>(played: &Choice<E>, better: &Choice<E>) -> Explanation<MoveOf<E>> {
    let (mover, instead) = (played.mover(), capitalised(&better.to_string()));
    let text = match (better.value.proof, played.value.proof) {
        (Some(Proof::Win { .. }), Some(Proof::Loss { .. })) => {
            format!("With best play this loses, where {better} wins.")
        }
        (Some(Proof::Win { .. }), Some(Proof::Draw)) => {
            format!("With best play this draws, where {better} wins.")
        }
        (Some(Proof::Draw), Some(Proof::Loss { .. })) => {
            format!("With best play this loses, where {better} draws.")
        }
        (Some(Proof::Win { .. }), None) => format!("{instead} was sure to win, with best play."),
        (None, Some(Proof::Loss { .. })) => {
            format!("With best play this loses. {instead} gave more of a chance.")
        }
        _ if percent(better.value) < percent(played.value) + 5 => {
            format!("The result is hardly in doubt, but {better} was stronger.")
        }
        _ => {
            let (from, to) = (percent(better.value), percent(played.value));
            format!("This leaves {mover} a chance of about {to}%, where {better} keeps {from}%.")
        }
    };
    Explanation::new(None, text, played.line(USUAL_LINE))
}

/// Only what the search found, with the line.
pub fn unexplained_hint<E: Coached>(choice: &Choice<E>) -> Explanation<MoveOf<E>> {
    let text = match choice.value.proof {
        Some(Proof::Win { .. }) => "wins with best play".into(),
        Some(Proof::Draw) => "draws with best play".into(),
        Some(Proof::Loss { .. }) => "is worth a try, though the game is lost against best play".into(),
        None => format!(
            "gives {} a chance of about {}% if both sides play well",
            choice.mover(),
            percent(choice.value)
        ),
    };
    Explanation::new(None, text, choice.line(USUAL_LINE))
}
