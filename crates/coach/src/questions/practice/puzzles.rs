//! Choosing a puzzle: the next for this person, or the day's.

use std::collections::{BTreeMap, HashMap};

use coverdisk_engines::{Engine, for_game};
use coverdisk_rules::{Game, Position};

use super::{exercise::Exercise, tips::tip};
use crate::{
    progress::{Progress, fingerprint},
    proof::Goal,
    puzzles::{Puzzle, collection, shuffled},
    questions::{reasons::parse, take},
    why::{
        Reason,
        words::{counted, side_name},
    },
};

/// The person's rating, and then `ID SOLVED` for each puzzle that they have tried.
pub fn known(progress: &Progress) -> String {
    let tried = progress.puzzles.iter().map(|(id, &is_solved)| format!(" {id} {is_solved}"));
    progress.puzzle_rating.now.points().to_string() + &String::from_iter(tried)
}

/// What [`known`] says.
struct Known {
    rating: i16,
    tried: HashMap<u64, bool>,
}

impl Known {
    fn parse(mut text: &str) -> Result<Known, String> {
        let mut known = Known { rating: take(&mut text)?, tried: HashMap::new() };
        while !text.is_empty() {
            known.tried.insert(take(&mut text)?, take(&mut text)?);
        }
        Ok(known)
    }

    /// Whether it has been solved, if it has been tried.
    fn result(&self, puzzle: &Puzzle) -> Option<bool> {
        self.tried.get(&fingerprint(&puzzle.line)).copied()
    }
}

/// `CODE|TITLE|SOLVED|COUNT` for each theme.
pub fn themes(game: Game, known: &str) -> Result<Vec<String>, String> {
    let (known, mut themes) = (Known::parse(known)?, BTreeMap::<Reason, [u32; 2]>::new());
    for puzzle in collection(game) {
        let [solved, count] = themes.entry(puzzle.theme).or_default();
        *solved += u32::from(known.result(puzzle) == Some(true));
        *count += 1;
    }
    let line = |(theme, [solved, count]): (Reason, [u32; 2])| {
        format!("{}|{}|{solved}|{count}", theme.code(), theme.title())
    };
    Ok(themes.into_iter().map(line).collect())
}

/// For `THEME LAST`: the untried puzzle that is nearest to the person's rating. Once all have been tried, the unsolved
/// ones come round in turn after the one whose key is `LAST`, and when there are none of those, all do.
pub fn next(game: Game, mut rest: &str, known: &str) -> Result<String, String> {
    let (known, puzzles) = (Known::parse(known)?, collection(game));
    let theme = Reason::from_code(&take::<String>(&mut rest)?);
    let last = rest.strip_prefix("puzzle:").and_then(|index| index.parse::<usize>().ok());
    let rank = |&index: &usize| match known.result(&puzzles[index]) {
        None => (None, usize::from(puzzles[index].rating.cast_signed().abs_diff(known.rating))),
        result => (result, index.wrapping_sub(last.map_or(0, |last| last.wrapping_add(1)))),
    };
    let of_theme =
        (0..puzzles.len()).filter(|&index| theme.is_none_or(|theme| theme == puzzles[index].theme));
    let index = of_theme.min_by_key(rank).ok_or("There is no puzzle with that theme.")?;
    Ok(exercise(game, index)?.to_string())
}

/// The same for everybody, from the half of the collection that is neither easiest nor hardest.
pub fn daily(game: Game, mut day: &str) -> Result<String, String> {
    let (day, count) = (take::<usize>(&mut day)?, collection(game).len());
    let mut places = shuffled(game, 0);
    places.retain(|place| (count / 4..count - count / 4).contains(place));
    let puzzle = exercise(game, places[day % places.len()])?;
    let record = format!("{} {day}", puzzle.record);
    Ok(Exercise { record, heading: "Puzzle of the day".into(), ..puzzle }.to_string())
}

fn exercise(game: Game, index: usize) -> Result<Exercise, String> {
    let Puzzle { rating, theme, goal, solution, line } = &collection(game)[index];
    let side = for_game!(game, E => parse::<<E as Engine>::Position>(line)?.position().to_move());
    let task = match *goal {
        Goal::WinIn(1) => "Win at once.".into(),
        Goal::WinIn(moves) => format!("Win in {moves} moves."),
        Goal::HoldOut(moves) => format!(
            "Find the only move that stops {} winning in {}.",
            side_name(game, !side),
            counted(moves.into(), "move")
        ),
        Goal::Draw => "You can't force a win. Find the only move that draws.".into(),
        _ => "Find the only move that wins.".into(),
    };
    Ok(Exercise {
        key: format!("puzzle:{index}"),
        record: format!("{} {rating}", fingerprint(line)),
        heading: format!("Puzzle {}", index + 1),
        line: line.clone(),
        hint: tip(Some(*theme)).into(),
        right: format!("Theme: {}. Difficulty: {rating}.", theme.title()),
        reason: Some(*theme),
        marks: Vec::new(),
        solution: solution.clone(),
        say: format!("You are {}. {task}", side_name(game, side)),
    })
}
