//! The questions `review SIDE LINE` and `why MOVE LINE`, whose answers `docs/coach.md` lays out.

use coverdisk_engines::{DataFile, Engine, Proof, Purpose, Request, Value, for_game};
use coverdisk_rules::{Game, History, Move, Position, Setup};

use super::split;
use crate::{
    review::{self, Judgement, Options, Progress},
    why::{Coached, Explanation, Highlight, Reason, Role},
    work::Work,
};

/// A script's frame waits for the coach, so there a longer game is judged a move a frame, and can be left.
const MOST_MOVES_AT_ONCE: usize = 150;

/// Judges every move, those of the side that is named first.
pub fn review(rest: &str, work: &Work) -> Result<(), String> {
    let (side, line) = split(rest);
    let kind = game_of(line)?;
    let options = Options { first: kind.side_named(side), ..options(work) };
    for_game!(kind, E => {
        let game = parse(line)?;
        if work.is_reproducible && game.moves().len() > MOST_MOVES_AT_ONCE {
            review_one_more::<E>(game, &options, work);
        } else {
            review::review::<E>(&game, &options, &work.control(), |Progress { judgement, done, total }| {
                work.say(judged(judgement));
                work.report((100 * done / total) as u8);
            });
        }
    });
    Ok(())
}

fn review_one_more<E: Coached>(mut game: History<E::Position>, options: &Options, work: &Work) {
    let (order, done) = (review::order(&game, options), work.link.found().text.lines().count());
    let mv = game.moves()[order[done]];
    game.truncate(order[done]);
    let Some(judgement) = review::judge::<E>(&game, mv, options, &work.control()) else { return };
    work.say(judged(&judgement));
    work.report((100 * (done + 1) / order.len()) as u8);
    if done + 1 < order.len() {
        work.continue_later();
    }
}

/// Explains a move that has been given as a hint.
pub fn why(rest: &str, work: &Work) -> Result<(), String> {
    let (word, line) = split(rest);
    for_game!(game_of(line)?, E => {
        let mv = word.parse().map_err(|cause| format!("{cause}."))?;
        let hint = review::hint::<E>(&parse(line)?, Some(mv), &options(work), &work.control());
        work.say(explained(&hint.ok_or("That move can't be played.")?.explanation));
    });
    Ok(())
}

/// Either question reads what an analysis does, of the first position or the last.
pub fn data_files(rest: &str) -> Vec<DataFile> {
    fn of<E: Engine>(line: &str) -> Result<Vec<DataFile>, String> {
        let request = Request { purpose: Purpose::Analyse, ..Request::play(E::Position::GAME.top_level()) };
        let mut game = parse(line)?;
        let at_the_end = E::data_files(&game, &request);
        game.truncate(0);
        Ok([at_the_end, E::data_files(&game, &request)].concat())
    }
    let (_, line) = split(rest);
    game_of(line).and_then(|kind| for_game!(kind, E => of::<E>(line))).unwrap_or_default()
}

pub fn game_of(line: &str) -> Result<Game, String> {
    let name = split(line).0.strip_prefix("game=");
    name.and_then(|name| name.parse().ok())
        .ok_or("A game line must start with game= and a game's name.".into())
}

pub fn parse<P: Position>(line: &str) -> Result<History<P>, String> {
    History::parse(line, Setup::default()).map_err(|cause| format!("The game line is wrong: {cause}."))
}

pub fn options(work: &Work) -> Options {
    Options { budget: work.budget(), threads: work.threads, ..Options::default() }
}

fn judged<M: Move>(judgement: &Judgement<M>) -> String {
    let Judgement { number, value, best, best_value, verdict, accuracy, .. } = judgement;
    let accuracy = accuracy.map_or("-".into(), |accuracy| accuracy.to_string());
    let (verdict, value, best_value) = (*verdict as u8, valued(value), valued(best_value));
    let why = judgement.explanation.as_ref().map(explained).unwrap_or_default();
    format!("{number}|{verdict}|{accuracy}|{value}|{best}|{best_value}|{why}")
}

/// The fields of a search's `Value` record.
fn valued(&Value { score, chance, proof }: &Value) -> String {
    let (proof, plies) = match proof {
        None => (0, None),
        Some(Proof::Win { plies }) => (1, plies),
        Some(Proof::Draw) => (2, None),
        Some(Proof::Loss { plies }) => (3, plies),
    };
    format!("{score} {chance} {proof} {}", plies.unwrap_or(0))
}

/// An explanation as the cartridges read it: `CODE|TITLE|MARKS|LINE|TEXT`.
pub fn explained<M: Move>(Explanation { reason, text, highlights, line }: &Explanation<M>) -> String {
    let (code, title) = (reason.map_or("-", Reason::code), reason.map_or("", Reason::title));
    let marks: Vec<_> = highlights.iter().map(marked).collect();
    let line: Vec<_> = line.iter().map(M::to_string).collect();
    format!("{code}|{title}|{}|{}|{text}", marks.join(" "), line.join(" "))
}

fn marked(&Highlight { column, row, role }: &Highlight) -> String {
    let sign = match role {
        Role::Played => '?',
        Role::Better => '!',
        Role::Target => '*',
        Role::Piece | Role::Area => '.',
    };
    format!("{sign}{}{}", char::from(b'a' + column), row + 1)
}
