//! `try KEY MOVES LINE`: judging a move that is not the solution's, and showing why it fails if it does.
//!
//! A proof can't be cancelled, so one is made only from the position of a built-in lesson or puzzle.

use std::iter::successors;

use coverdisk_engines::{MoveOf, Purpose, Request};
use coverdisk_rules::{Game, History, Outcome, Position, Verdict};

use super::lessons::named;
use crate::{
    lessons,
    proof::{Goal, Prover, after, choices, forced_win, refutation, taken},
    puzzles::{self, collection},
    questions::{
        Needs,
        reasons::{self, explained, options, parse},
        split, take,
    },
    review,
    why::{
        Coached, Explanation, LONGEST_LINE, Role,
        words::{capitalised, counted, side_name},
    },
    work::Work,
};

pub fn needs<E: Coached>(rest: &str) -> Needs {
    let ((key, rest), game) = (split(rest), E::Position::GAME);
    let file = match key.split(':').next() {
        Some("puzzle") => &puzzles::FILES[game as usize],
        Some("lesson") => &lessons::FILES[game as usize],
        _ => return Needs { engines: reasons::data_files(rest), ..Needs::default() },
    };
    let request = Request { purpose: Purpose::Analyse, ..Request::play(game.top_level()) };
    let engines = parse(split(rest).1).map(|game| E::data_files(&game, &request));
    Needs { engines: engines.unwrap_or_default(), data: vec![file] }
}

/// Answers `right` with any moves that are to follow, or `wrong` with an explanation. `MOVES` are those made since the
/// exercise began, with commas between, and the last is judged.
pub fn judge<E: Coached + Prover>(mut rest: &str, work: &mut Work) -> Result<String, String> {
    let (key, moves): (String, String) = (take(&mut rest)?, take(&mut rest)?);
    let goal = built_in_goal(E::Position::GAME, &key, rest);
    let (mut game, turn) = (parse::<E::Position>(rest)?, moves.matches(',').count() / 2);
    for mut word in moves.split(',') {
        game.play(take(&mut word)?).map_err(|cause| format!("That move can't be played: {cause}."))?;
    }
    let mv = game.undo().ok_or("No move is given.")?;
    if let Some(mut played) = key.strip_prefix("mistake:") {
        return improves::<E>(&game, mv, take(&mut played)?, work);
    }
    let goal = successors(goal, |goal| goal.next()).nth(turn).ok_or("There is no such exercise.")?;
    let (prover, position) = (work.engine::<E>(), game.position());
    if !goal.is_met_by(prover, position, mv) {
        let line = [vec![mv], refutation(prover, position, mv, goal)].concat();
        return Ok(wrong::<E>(position, failure::<E>(position, &line, goal), line));
    }
    let following = match goal {
        Goal::WinIn(moves) => forced_win(prover, after(position, mv), position.to_move(), moves - 1),
        _ => Vec::new(),
    };
    Ok(following.iter().fold("right".into(), |answer, mv| format!("{answer} {mv}")))
}

fn built_in_goal(game: Game, key: &str, line: &str) -> Option<Goal> {
    let (goal, start) = match key.split(':').collect::<Vec<_>>()[..] {
        ["puzzle", index] => collection(game).get(index.parse::<usize>().ok()?).map(|it| (it.goal, &it.line)),
        ["lesson", name, index] => {
            let step = named(game, name)?.steps.get(index.parse::<usize>().ok()?)?;
            Some((step.goal?, &step.line))
        }
        _ => None,
    }?;
    (start == line).then_some(goal)
}

/// Any move but the one `played` will do, if a review would not mark it.
fn improves<E: Coached>(
    game: &History<E::Position>,
    mv: MoveOf<E>,
    played: MoveOf<E>,
    work: &Work,
) -> Result<String, String> {
    let judgement = review::judge::<E>(game, mv, &options(work), &work.control());
    let judgement = judgement.ok_or("That move can't be judged.")?;
    if judgement.verdict == Verdict::Fine && mv != played {
        return Ok("right".into());
    }
    // A line that starts with the better move would give it away, and so would the explanation's words.
    let line = judgement.explanation.map(|why| why.line).filter(|line| line.first() == Some(&mv));
    let (line, position) = (line.unwrap_or(vec![mv]), game.position());
    let other = capitalised(&side_name(E::Position::GAME, !position.to_move()));
    let opening = if mv == played { "That is what you played." } else { "There is better than that too." };
    let text = match line[..] {
        [_, reply] if end_of(position, &line).outcome() == Some(Outcome::Win(!position.to_move())) => {
            format!("{opening} {other} can win at once with {}.", E::name(reply))
        }
        [_, reply, ..] => format!("{opening} {other} can answer with {}.", E::name(reply)),
        _ => opening.into(),
    };
    Ok(wrong::<E>(position, text, line))
}

fn wrong<E: Coached>(position: &E::Position, text: String, mut line: Vec<MoveOf<E>>) -> String {
    line.truncate(LONGEST_LINE);
    let cells = E::cells(position, line[0]);
    format!("wrong {}", explained(&Explanation::new(None, text, line).showing(Role::Played, cells)))
}

/// Says how `line`, which is a move and its refutation, falls short of `goal`.
fn failure<E: Coached>(position: &E::Position, line: &[MoveOf<E>], goal: Goal) -> String {
    let (game, side, end) = (E::Position::GAME, position.to_move(), end_of(position, line));
    let (other, is_lost) = (side_name(game, !side), end.outcome() == Some(Outcome::Win(!side)));
    let Some(&reply) = line.get(1) else {
        let (verb, piece) = if game == Game::Tafl { ("takes", "piece") } else { ("turns", "counter") };
        return match (goal, taken(position, line[0])) {
            (Goal::Take(_), 0) => format!("That {verb} nothing."),
            (Goal::Take(_), count) => format!("That {verb} only {}.", counted(count, piece)),
            (Goal::Leave(_), _) => format!("That leaves {other} {}.", counted(choices(&end), "move")),
            _ => format!("That ends the game in a {}.", if is_lost { "loss" } else { "draw" }),
        };
    };
    let is_pass = after(position, line[0]).forced_pass().is_some();
    let answer = if is_pass { "miss a turn".into() } else { format!("answer with {}", E::name(reply)) };
    match goal {
        _ if is_lost && line.len() == 2 => format!("Then {other} can win at once with {}.", E::name(reply)),
        Goal::Safe if game == Game::Tafl => format!("Then {other} can take a piece with {reply}."),
        Goal::Safe => format!("Then {other} can take the corner at {reply}."),
        Goal::WinIn(1) => "That doesn't win at once.".into(),
        Goal::WinIn(_) => format!("Then {other} can {answer}, and you don't win in time."),
        Goal::HoldOut(_) => format!("Then {other} can {answer}, and win in {} moves.", line.len() / 2),
        _ if is_lost => format!("Then {other} can {answer}, and win with best play."),
        _ => format!("Then {other} can {answer}, and draw with best play."),
    }
}

fn end_of<P: Position>(start: &P, line: &[P::Move]) -> P {
    line.iter().fold(start.clone(), |position, &mv| after(&position, mv))
}
