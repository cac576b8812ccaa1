//! The person's own mistakes as exercises: those of one game, or the next that is still to be put right.

use coverdisk_engines::MoveOf;
use coverdisk_rules::{History, Position, Verdict};

use super::{exercise::Exercise, tips::tip};
use crate::{
    progress::{Mistake, Progress},
    questions::{
        reasons::{options, parse},
        split, take,
    },
    review::{self, Options},
    why::{Coached, Reason, words::side_name},
    work::Work,
};

/// `PLAYED BETTER CODE LINE` of the first in the queue.
pub fn next(progress: &Progress) -> Result<String, String> {
    let Some(Mistake { line, played, better: Some(better), reason, .. }) = progress.queue.first() else {
        return Err("No mistakes are waiting. Those that a review finds in your games come here, until you \
                    have put them right."
            .into());
    };
    Ok(format!("{played} {better} {} {line}", reason.as_deref().unwrap_or("-")))
}

/// Makes an exercise of what [`next`] says.
pub fn recall<E: Coached>(mut known: &str) -> Result<String, String> {
    let (played, better, code) = (take(&mut known)?, take(&mut known)?, take::<String>(&mut known)?);
    let exercise = exercise::<E>(&parse(known)?, played, better, Reason::from_code(&code));
    Ok(Exercise { heading: "From your games".into(), ..exercise }.to_string())
}

/// For `SIDE LINE`: an exercise for each mistake of that side's, or of either's if it names none. Slips count only
/// when there is nothing worse.
pub fn in_game<E: Coached>(rest: &str, work: &Work) -> Result<Vec<String>, String> {
    let (side, line) = split(rest);
    let (game, first) = (parse::<E::Position>(line)?, E::Position::GAME.side_named(side));
    let is_wanted = |side| first.is_none_or(|first| first == side);
    let total = game.steps().filter(|(before, _)| is_wanted(before.to_move())).count();
    let (control, mut done) = (work.control(), 0);
    let mut judged = review::review::<E>(&game, &Options { first, ..options(work) }, &control, |progress| {
        done += usize::from(is_wanted(progress.judgement.side));
        work.report((100 * done / total.max(1)) as u8);
        if done == total {
            control.cancel();
        }
    });
    judged.retain(|judgement| is_wanted(judgement.side));
    if judged.iter().any(|judgement| judgement.verdict >= Verdict::Mistake) {
        judged.retain(|judgement| judgement.verdict >= Verdict::Mistake);
    }
    let marked = judged.into_iter().filter_map(|judgement| {
        let (reason, mut before) = (judgement.explanation?.reason, game.clone());
        before.truncate(judgement.number - 1);
        let exercise = exercise::<E>(&before, judgement.played, judgement.best, reason);
        (judgement.best != judgement.played).then(|| exercise.to_string())
    });
    Ok(marked.collect())
}

fn exercise<E: Coached>(
    game: &History<E::Position>,
    played: MoveOf<E>,
    better: MoveOf<E>,
    reason: Option<Reason>,
) -> Exercise {
    let (number, side) = (game.moves().len() + 1, side_name(E::Position::GAME, game.position().to_move()));
    let mark = |(column, row): (u8, u8)| format!("?{}{}", char::from(b'a' + column), row + 1);
    Exercise {
        key: format!("mistake:{played}"),
        record: number.to_string(),
        heading: "Mistake".into(),
        line: game.line(),
        hint: tip(reason).into(),
        right: "That is much better.".into(),
        reason,
        marks: E::cells(game.position(), played).into_iter().map(mark).collect(),
        solution: vec![better.to_string()],
        say: format!(
            "You are {side}, and at move {number} you played {}. Find a better move.",
            E::name(played)
        ),
    }
}
