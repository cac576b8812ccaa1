//! The questions `begin`, `played`, `mistake`, `retried` and `progress`, which `docs/coach.md` lays out.

use std::fmt::Write;

use coverdisk_abi::search::even_rating;
use coverdisk_rules::{Game, Position, for_rules};

use super::{
    reasons::{game_of, parse},
    take,
};
use crate::{
    desk::Desk,
    even::{level_ratings, rating_of},
    progress::{Event, GameResult, Mistake, PlayedGame, Rating, fingerprint},
    why::Reason,
};

/// The most ratings that a graph is given.
const GRAPH_POINTS: usize = 60;

/// A game against the computer is starting: gives its id, and the rating at which Even match would play it.
pub fn begin(mut rest: &str, desk: &mut dyn Desk) -> Result<String, String> {
    let game = take(&mut rest)?;
    // A cartridge keeps 32 bits, and takes 0 for none.
    let id = (desk.new_id() as u32).max(1);
    Ok(format!("{id} {}", desk.progress(game).even_strength()))
}

/// It has ended: gives 1 if it is time to suggest Even match, and otherwise 0.
pub fn played(mut rest: &str, desk: &mut dyn Desk) -> Result<String, String> {
    let (game, id, level) = (take(&mut rest)?, take(&mut rest)?, take(&mut rest)?);
    let opponent = rating_of(game, level).ok_or("The game has no such level.")?;
    let result = match take::<String>(&mut rest)?.as_str() {
        "win" => GameResult::Win,
        "draw" => GameResult::Draw,
        "loss" => GameResult::Loss,
        "heavy-loss" => GameResult::HeavyLoss,
        _ => return Err("A result is win, draw, loss or heavy-loss.".into()),
    };
    let (level, is_fair) = (even_rating(level).is_none().then_some(level), take::<u8>(&mut rest)? != 0);
    desk.record(game, Event::Played(PlayedGame { id, level, opponent, result, is_fair }));
    Ok(u8::from(desk.progress(game).suggests_even_match()).to_string())
}

/// A review has marked a move of the person's.
pub fn mistake(mut rest: &str, desk: &mut dyn Desk) -> Result<String, String> {
    fn line_and_move<P: Position>(line: &str, number: usize) -> Result<(String, String), String> {
        let mut game = parse::<P>(line)?;
        let played =
            game.moves().get(number.wrapping_sub(1)).ok_or("The game has no such move.")?.to_string();
        game.truncate(number - 1);
        Ok((game.line(), played))
    }
    let number = take(&mut rest)?;
    let [better, reason] = [take::<String>(&mut rest)?, take(&mut rest)?].map(|it| (it != "-").then_some(it));
    let game = game_of(rest)?;
    let (line, played) = for_rules!(game, P => line_and_move::<P>(rest, number))?;
    desk.record(game, Event::Mistake(Mistake { of_game: fingerprint(rest), line, played, better, reason }));
    Ok(String::new())
}

/// The person has tried again where they made one.
pub fn retried(mut rest: &str, desk: &mut dyn Desk) -> Result<String, String> {
    let is_solved = take::<u8>(&mut rest)? != 0;
    desk.record(game_of(rest)?, Event::Retried { id: fingerprint(rest), is_solved });
    Ok(String::new())
}

/// Where the person stands, as lines that each start with their name.
pub fn progress(mut rest: &str, desk: &mut dyn Desk) -> Result<String, String> {
    let game = take(&mut rest)?;
    let progress = desk.progress(game);
    let (rating, points) = (&progress.rating.now, &progress.rating.points);
    let mut text =
        format!("rating {}\nlevel {}\nhistory", shown(rating), nearest_level(game, rating.points()));
    for points in &points[points.len().saturating_sub(GRAPH_POINTS)..] {
        _ = write!(text, " {points}");
    }
    let [wins, losses, draws] = [1.0, 0.0, 0.5]
        .map(|score| progress.games.iter().filter(|game| game.result.score() == score).count());
    _ = writeln!(text, "\ngames {wins} {losses} {draws}");
    if progress.puzzle_rating.results() > 0 {
        _ = writeln!(text, "puzzles {}", shown(&progress.puzzle_rating.now));
    }
    for (code, count) in progress.commonest_mistakes() {
        // A later release may have stored a reason that this one doesn't know.
        if let Some(reason) = Reason::from_code(code) {
            _ = writeln!(text, "mistake {count} {}", reason.title());
        }
    }
    Ok(text)
}

fn shown(rating: &Rating) -> String {
    format!("{}{}", rating.points(), if rating.is_provisional() { "?" } else { "" })
}

/// The level whose rating is nearest, or 0 where even the weakest would win two games in three.
fn nearest_level(game: Game, points: i16) -> u8 {
    const TWO_IN_THREE: i16 = 120;
    let in_reach = level_ratings(game).any(|rating| rating < points + TWO_IN_THREE);
    let nearest = (1..).zip(level_ratings(game)).min_by_key(|&(_, rating)| rating.abs_diff(points));
    nearest.filter(|_| in_reach).map_or(0, |(level, _)| level)
}

#[cfg(test)]
mod tests {
    use crate::{desk::ScratchDesk, questions::at_once};

    #[test]
    fn a_question_that_makes_no_sense_is_refused_and_records_nothing() {
        let mut desk = ScratchDesk::default();
        let questions = [
            "begin chess",
            "progress",
            "played hex 1 6 win 1",
            "played hex 1 0 win 1",
            "played hex -1 2 win 1",
            "played hex 1 2 triumph 1",
            "played hex 1 2 win",
            "mistake 0 - - game=fourinarow 44",
            "mistake 3 - - game=fourinarow 44",
            "retried 1 44",
        ];
        for question in questions {
            assert!(at_once(question, &mut desk).is_err() && desk.entries.is_empty(), "{question}");
        }
        assert!(at_once("played hex 1 2 win 1", &mut desk).is_ok() && desk.entries.len() == 1);
    }
}
