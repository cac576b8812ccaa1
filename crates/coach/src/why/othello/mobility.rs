//! How many moves each side has, and the exposed discs that give them.

use coverdisk_rules::{
    Position,
    othello::{Othello, Squares},
};

use super::{Choice, ENDGAME, Found, grown};
use crate::why::{Explanation, Reason, Role, words::counted};

/// The least difference in the two sides' moves that is a reason.
const MORE_MOVES: usize = 3;
/// A side with no more moves than this is short of them.
const FEW_MOVES: usize = 5;
/// The least difference in exposed discs that is a reason.
const MORE_EXPOSED: usize = 2;

/// The squares open to the mover after the move and its best answer.
fn next_moves(choice: &Choice) -> Option<Squares> {
    let position = choice.after_line(&[choice.mv, choice.reply()?]);
    position.outcome().is_none().then(|| position.playable())
}

pub fn runs_out_of_moves(played: &Choice, better: &Choice) -> Found {
    let (left, instead) = (next_moves(played)?.len(), next_moves(better)?.len());
    (left <= 2 && instead >= left + MORE_MOVES - usize::from(left == 0)).then(|| few_moves(played, better))?
}

fn few_moves(played: &Choice, better: &Choice) -> Found {
    let (left, kept) = (next_moves(played)?, next_moves(better)?.len());
    let (reply, mover) = (played.reply()?, played.mover());
    let state = match left.len() {
        0 => "has no move and must pass".into(),
        count @ ..=FEW_MOVES => format!("is down to {}", counted(count, "move")),
        count => format!("has {count} moves"),
    };
    let instead = if better.mv == reply { "playing there first".into() } else { better.to_string() };
    let text = format!(
        "After the answer {reply}, {mover} {state}, but {instead} would have kept {kept} to choose from."
    );
    Some(Explanation::new(Reason::Mobility, text, played.line(4)).showing(Role::Area, left))
}

/// The move leaves one side with more choice, or the other with less, and the other count doesn't make up for it.
pub fn loses_mobility(played: &Choice, better: &Choice) -> Found {
    let (given, instead) = (played.after().playable(), better.after().playable().len());
    let (left, kept) = (next_moves(played)?.len(), next_moves(better)?.len());
    if given.len() + kept < instead + left + MORE_MOVES {
        return None;
    }
    if is_far_more(kept, left) && kept + instead > given.len() + left {
        return few_moves(played, better);
    }
    is_far_more(given.len(), instead).then(|| {
        let (other, count) = (played.other(), given.len());
        let text = format!(
            "This gives {other} {count} moves to choose from, where {better} allows {instead}. \
             With fewer, {other} may have to play a bad one."
        );
        Explanation::new(Reason::Mobility, text, played.line(4)).showing(Role::Area, given)
    })
}

/// Whether `many` is at least two more than `few`, and a third more.
fn is_far_more(many: usize, few: usize) -> bool {
    many >= few + 2 && 3 * many >= 4 * few
}

/// How many moves the other side has at the last but one of `plies` of best play, and the mover at the last.
fn later_moves(choice: &Choice, plies: usize) -> Option<[usize; 2]> {
    let line = choice.line(plies);
    let is_whole = line.len() == plies && choice.after_line(&line).outcome().is_none();
    is_whole.then(|| [plies - 1, plies].map(|end| choice.after_line(&line[..end]).playable().len()))
}

/// A few turns on, the mover has no more moves than the other side, and the better move changes that balance clearly.
pub fn runs_short_later(played: &Choice, better: &Choice) -> Found {
    [4, 6].into_iter().find_map(|plies| {
        let [theirs, own] = later_moves(played, plies).filter(|&[theirs, own]| own <= theirs)?;
        let [fewer, more] =
            later_moves(better, plies).filter(|&[fewer, more]| fewer <= theirs && more >= own)?;
        (theirs - fewer + more - own >= MORE_MOVES).then(|| {
            let (mover, other, own) = (played.mover(), played.other(), counted(own, "move"));
            let text = format!(
                "A few turns on, {mover} has {own} to choose from and {other} has {theirs}. \
                 After {better} it would be {more} against {fewer}."
            );
            Explanation::new(Reason::Mobility, text, played.line(plies))
        })
    })
}

pub fn keeps_more_moves(choice: &Choice) -> Found {
    let [theirs, own] =
        later_moves(choice, 2).filter(|&[theirs, own]| theirs > 0 && is_far_more(own, theirs))?;
    let (mover, other) = (choice.mover(), choice.other());
    let text = format!("keeps {mover} ahead on choice: {own} moves next turn, against {theirs} for {other}");
    Some(
        Explanation::new(Reason::Mobility, text, choice.line(4))
            .showing(Role::Area, choice.after().playable()),
    )
}

/// The discs of the side that has just moved which touch an empty square.
fn frontier(position: &Othello) -> Squares {
    Squares::from_bits(position.discs(!position.to_move()).bits() & grown(position.empty().bits()))
}

pub fn exposes_discs(played: &Choice, better: &Choice) -> Found {
    let (exposed, instead) = (frontier(played.after()), frontier(better.after()).len());
    (exposed.len() >= instead + MORE_EXPOSED && played.before().empty().len() > ENDGAME).then(|| {
        let (count, mover, other) = (exposed.len(), played.mover(), played.other());
        let text = format!(
            "This leaves {count} of {mover}'s counters beside empty squares, where {other} can get at them. \
             After {better} there are {instead}."
        );
        Explanation::new(Reason::Frontier, text, played.line(4)).showing(Role::Target, exposed)
    })
}

pub fn is_quietest(choice: &Choice) -> Found {
    let (exposed, count) = (frontier(choice.after()), |mv| frontier(&choice.after_line(&[mv])).len());
    let counts: Vec<usize> = choice.before().legal_moves().into_iter().map(count).collect();
    let is_least =
        *counts.iter().min()? == exposed.len() && *counts.iter().max()? >= exposed.len() + MORE_EXPOSED;
    (is_least && choice.before().empty().len() > ENDGAME).then(|| {
        let text = format!(
            "is a quiet move: no other leaves fewer counters beside empty squares, where {} can get at them",
            choice.other()
        );
        Explanation::new(Reason::Frontier, text, choice.line(4)).showing(Role::Piece, exposed)
    })
}

pub fn forces_pass(choice: &Choice) -> Found {
    choice.after().forced_pass()?;
    let text = format!("leaves {} with no move, so {} goes again", choice.other(), choice.mover());
    Some(Explanation::new(Reason::Mobility, text, choice.line(4)))
}

pub fn leaves_fewest_moves(choice: &Choice) -> Found {
    let replies = |mv| choice.after_line(&[mv]).playable();
    let (left, rivals) = (replies(choice.mv), choice.before().legal_moves());
    let most = rivals.iter().map(|&mv| replies(mv).len()).max()?;
    let is_fewest = rivals.iter().all(|&mv| replies(mv).len() >= left.len());
    (is_fewest && most >= left.len() + 2 && !left.is_empty()).then(|| {
        let moves = counted(left.len(), "move");
        let text = format!(
            "leaves {} {moves}, the fewest it can. A side that runs short must play bad ones",
            choice.other()
        );
        Explanation::new(Reason::Mobility, text, choice.line(4)).showing(Role::Area, left)
    })
}
