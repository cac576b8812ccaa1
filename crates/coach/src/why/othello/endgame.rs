//! The last move in a region, a wipe-out, and the final count.

use coverdisk_engines::Proof;
use coverdisk_rules::othello::{Move, Squares};

use super::{Choice, ENDGAME, Found, grown};
use crate::why::{Explanation, LONGEST_LINE, Reason, Role, any_game::USUAL_LINE, words::counted};

/// The most squares that count as one region.
const SMALL_REGION: usize = 6;
/// How far a line is followed to see a side lose all its discs.
const WIPE_OUT_LINE: usize = 10;

/// The small patch of empty squares that the move is in, near the end of the game.
fn region(choice: &Choice) -> Option<Squares> {
    let empty = choice.before().empty();
    let grow = |&region: &u64| Some(grown(region) & empty.bits()).filter(|&wider| wider != region);
    let region = Squares::from_bits(std::iter::successors(Some(choice.mv.square()?.bit()), grow).last()?);
    (empty.len() <= ENDGAME && region.len() <= SMALL_REGION && region != empty).then_some(region)
}

/// The line up to the move that fills `region`. It is the mover's if the line's length is odd.
fn line_filling(choice: &Choice, region: &Squares) -> Option<Vec<Move>> {
    let mut line = choice.line(LONGEST_LINE);
    let is_inside = |mv: &Move| mv.square().is_some_and(|square| region.contains(square));
    line.truncate(line.iter().rposition(is_inside)? + 1);
    (line.iter().filter(|mv| is_inside(mv)).count() == region.len()).then_some(line)
}

pub fn gives_last_move(played: &Choice, better: &Choice) -> Found {
    [played, better].into_iter().filter_map(region).find_map(|region| {
        let (line, instead) = (line_filling(played, &region)?, line_filling(better, &region)?);
        (line.len() % 2 == 0 && instead.len() % 2 == 1).then(|| {
            let (other, mover, last) = (played.other(), played.mover(), line[line.len() - 1]);
            let text = format!(
                "Now {other} gets the last move in the gap at {last}, with no answer left there. \
                 After {better}, {mover} would get it."
            );
            Explanation::new(Reason::LastMove, text, line).showing(Role::Area, region)
        })
    })
}

pub fn takes_last_move(choice: &Choice) -> Found {
    let region = region(choice).filter(|region| region.len() % 2 == 1)?;
    let line = line_filling(choice, &region).filter(|line| line.len() % 2 == 1)?;
    let text = format!(
        "gets the last move in a gap of {}, so there is no answer there",
        counted(region.len(), "square")
    );
    Some(Explanation::new(Reason::LastMove, text, line).showing(Role::Area, region))
}

/// Best play leaves the mover with no discs, well before the board is full.
pub fn is_wiped_out(played: &Choice, better: &Choice) -> Found {
    let wipe_out = |choice: &Choice| {
        let line = choice.line(WIPE_OUT_LINE);
        (choice.after_line(&line).count(choice.side()) == 0).then_some(line)
    };
    let is_likely = played.value.score == -64 && played.before().empty().len() > ENDGAME;
    let line = is_likely.then(|| wipe_out(played))?.filter(|_| wipe_out(better).is_none())?;
    let (mover, other, moves) = (played.mover(), played.other(), counted(line.len() / 2, "move"));
    let text =
        format!("Now {other} can turn every one of {mover}'s counters, in {moves}. Better was {better}.");
    Some(Explanation::new(Reason::WipeOut, text, line))
}

/// The result is proved to be the same, but not the margin.
pub fn loses_discs(played: &Choice, better: &Choice) -> Found {
    (played.value.proof.is_some()
        && played.value.chance == better.value.chance
        && better.value.proof.is_some())
    .then(|| {
        let (now, instead) = (played.value.score.unsigned_abs(), better.value.score.unsigned_abs());
        let (mover, by) = (played.mover(), counted(now.into(), "counter"));
        let text = if played.value.chance == 0 {
            format!(
                "The game was lost, but {better} kept the margin to {instead}. Now {mover} loses by {by}."
            )
        } else {
            format!("{mover} still wins, but by {by}. After {better} it would be by {instead}.")
        };
        Explanation::new(Reason::Discs, text, line_to_count(played))
    })
}

/// The margin is proved, and no move gives a better one.
pub fn keeps_most_discs(choice: &Choice) -> Found {
    let verb = match choice.value.proof.filter(|_| choice.is_best())? {
        Proof::Win { .. } => "wins",
        Proof::Loss { .. } => "loses",
        Proof::Draw => return None,
    };
    let by = counted(choice.value.score.unsigned_abs().into(), "counter");
    let text = format!("gives the best final count: with best play {} {verb} by {by}", choice.mover());
    Some(Explanation::new(Reason::Discs, text, line_to_count(choice)))
}

/// The rest of the game, if it is near enough to its end to be played exactly.
fn line_to_count(choice: &Choice) -> Vec<Move> {
    choice.line(if choice.before().empty().len() <= ENDGAME { LONGEST_LINE } else { USUAL_LINE })
}
