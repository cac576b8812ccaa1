//! The questions `practice KIND GAME ...`, for lessons, puzzles and mistakes. `docs/coach.md` lays them out.
//!
//! What the work needs from the person's progress is added to the question after a `|`.

mod exercise;
mod lessons;
mod mistakes;
mod puzzles;
mod tips;
mod trying;

use coverdisk_engines::for_game;
use coverdisk_rules::Game;

use super::{Needs, Step, reasons, take};
use crate::{desk::Desk, progress::Event, work::Work};

pub fn at_once(question: &str, desk: &mut dyn Desk) -> Result<Step, String> {
    let (kind, game, mut rest, _) = parts(question)?;
    let with = |known: String| Ok(Step::Work(format!("practice {question}|{known}")));
    let event = match kind.as_str() {
        "standing" => return Ok(Step::Answer(standing(game, desk))),
        "learnt" => Event::Lesson(format!("{rest:.40}")),
        "tried" => {
            let is_solved = take::<u8>(&mut rest)? != 0;
            Event::Puzzle { id: take(&mut rest)?, rating: take(&mut rest)?, is_solved }
        }
        "day" => Event::Daily(take(&mut rest)?),
        "puzzle" | "themes" => return with(puzzles::known(&desk.progress(game))),
        "daily" => return with(desk.today().to_string()),
        "mistake" => return with(mistakes::next(&desk.progress(game))?),
        _ => return with(String::new()),
    };
    desk.record(game, event);
    Ok(Step::Answer(String::new()))
}

pub fn needs(question: &str) -> Needs {
    let Ok((kind, game, rest, _)) = parts(question) else { return Needs::default() };
    let (lessons, puzzles) = (&crate::lessons::FILES[game as usize], &crate::puzzles::FILES[game as usize]);
    match kind.as_str() {
        "lessons" | "lesson" => Needs { data: vec![lessons], ..Needs::default() },
        "puzzle" | "themes" | "daily" => Needs { data: vec![puzzles], ..Needs::default() },
        "retry" => Needs { engines: reasons::data_files(rest), ..Needs::default() },
        "try" => for_game!(game, E => trying::needs::<E>(rest)),
        _ => Needs::default(),
    }
}

pub fn work(question: &str, work: &mut Work) -> Result<(), String> {
    let (kind, game, rest, known) = parts(question)?;
    let lines = match kind.as_str() {
        "lessons" => lessons::list(game),
        "lesson" => lessons::steps(game, rest)?,
        "themes" => puzzles::themes(game, known)?,
        "puzzle" => vec![puzzles::next(game, rest, known)?],
        "daily" => vec![puzzles::daily(game, known)?],
        "mistake" => vec![for_game!(game, E => mistakes::recall::<E>(known))?],
        "retry" => for_game!(game, E => mistakes::in_game::<E>(rest, work))?,
        "try" => vec![for_game!(game, E => trying::judge::<E>(rest, work))?],
        _ => return Err(format!("The coach knows no practice \"{kind:.24}\".")),
    };
    lines.iter().for_each(|line| work.say(line));
    Ok(())
}

/// The kind, the game, the rest, and what [`at_once`] has added.
fn parts(question: &str) -> Result<(String, Game, &str, &str), String> {
    let (mut words, known) = question.split_once('|').unwrap_or((question, ""));
    Ok((take(&mut words)?, take(&mut words)?, words, known))
}

fn standing(game: Game, desk: &mut dyn Desk) -> String {
    let (progress, today) = (desk.progress(game), desk.today());
    format!(
        "{}|{}|{}|{}|{}",
        progress.puzzle_rating.now.points(),
        u8::from(progress.days.contains(&today)),
        progress.days_in_a_row(today),
        progress.queue.len(),
        Vec::from_iter(progress.lessons).join(" "),
    )
}
