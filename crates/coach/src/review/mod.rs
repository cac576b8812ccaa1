//! Going over a game, and giving hints.

use coverdisk_engines::{Budget, Control, MoveOf, Purpose, Request, Value};
use coverdisk_rules::{History, Position, Side, Verdict, chance_lost};

use crate::why::{Coached, Explanation, oversight};

/// How a review or a hint is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The side whose moves are judged first: the person's.
    pub first: Option<Side>,
    /// `Usual` keeps to the clock, `Nodes` always gives the same answer, and `Time` is for each position.
    pub budget: Budget,
    /// The most threads that it may use.
    pub threads: usize,
    /// Decides the engines' random choices.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Options { first: None, budget: Budget::Nodes, threads: 1, seed: 0 }
    }
}

/// One move, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement<M> {
    /// Which move of the game, counting from 1, passes included.
    pub number: usize,
    /// Who made it.
    pub side: Side,
    /// The move.
    pub played: M,
    /// Its worth to that side.
    pub value: Value,
    /// The best move, which is `played` when nothing was better.
    pub best: M,
    /// That one's worth.
    pub best_value: Value,
    /// How bad the move was.
    pub verdict: Verdict,
    /// From 0 to 100, or nothing when there was no choice.
    pub accuracy: Option<u8>,
    /// Why, for every verdict but `Fine`.
    pub explanation: Option<Explanation<M>>,
}

/// A move that has just been judged, and how far the review has got.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a, M> {
    /// Each move comes once, in no fixed order.
    pub judgement: &'a Judgement<M>,
    /// How many have come, with this one.
    pub done: usize,
    /// How many moves the game has.
    pub total: usize,
}

/// A move to play, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint<M> {
    /// The move.
    pub mv: M,
    /// Its worth to the side to move.
    pub value: Value,
    /// Why it is good.
    pub explanation: Explanation<M>,
}

/// Judges every move of `game`, and returns them in the order of play. `report` is called on this thread as each is
/// ready. Once `control` is cancelled it returns those that it has.
pub fn review<E: Coached>(
    game: &History<E::Position>,
    options: &Options,
    control: &Control<MoveOf<E>>,
    mut report: impl FnMut(Progress<MoveOf<E>>),
) -> Vec<Judgement<MoveOf<E>>> {
    let (mut engine, mut judged) = (E::default(), Vec::new());
    let mut steps: Vec<_> = game.steps().enumerate().collect();
    steps.sort_by_key(|(_, (before, _))| Some(before.to_move()) != options.first);
    for (index, (before, played)) in steps {
        let mut so_far = game.clone();
        so_far.truncate(index);
        let found = engine.search(&so_far, &request::<E>(options), control);
        let Some(best) = found.best().filter(|_| !control.is_cancelled()) else { break };
        let value =
            found.moves.iter().find(|entry| entry.mv == played).map_or(found.value, |entry| entry.value);
        let (mut best, mut verdict) = (best, Verdict::of(found.value.chance, value.chance));
        let mut explanation = (verdict != Verdict::Fine).then(|| line_only(found.line));
        if let Some((better, missed)) = oversight(&before, played) {
            (best, verdict, explanation) = (better, verdict.max(Verdict::Mistake), Some(missed));
        }
        let accuracy = Some(100 - (chance_lost(found.value.chance, value.chance) / 10) as u8);
        let (number, side, best_value) = (index + 1, before.to_move(), found.value);
        let judgement =
            Judgement { number, side, played, value, best, best_value, verdict, accuracy, explanation };
        report(Progress { judgement: &judgement, done: judged.len() + 1, total: game.moves().len() });
        judged.push(judgement);
    }
    judged.sort_by_key(|judgement| judgement.number);
    judged
}

/// How well `side` played, from 0 to 100. It is nothing until that side has had a choice.
pub fn accuracy<M>(judged: &[Judgement<M>], side: Side) -> Option<u8> {
    let own =
        judged.iter().filter(|judgement| judgement.side == side).filter_map(|judgement| judgement.accuracy);
    let (count, sum) = own.fold((0, 0), |(count, sum), accuracy| (count + 1, sum + usize::from(accuracy)));
    sum.checked_div(count).map(|mean| mean as u8)
}

/// Says why `mv` is good at the end of `game`, or without one, finds the best move too. It is nothing if the game is
/// over, the move illegal or the search cancelled.
pub fn hint<E: Coached>(
    game: &History<E::Position>,
    mv: Option<MoveOf<E>>,
    options: &Options,
    control: &Control<MoveOf<E>>,
) -> Option<Hint<MoveOf<E>>> {
    let found = E::default().search(game, &request::<E>(options), control);
    let entry = found.moves.iter().find(|entry| mv.is_none_or(|mv| mv == entry.mv))?;
    let line = [entry.mv].into_iter().chain(entry.reply).collect();
    (!control.is_cancelled()).then(|| Hint { mv: entry.mv, value: entry.value, explanation: line_only(line) })
}

fn request<E: Coached>(&Options { budget, threads, seed, .. }: &Options) -> Request {
    Request {
        purpose: Purpose::Analyse,
        budget,
        threads,
        seed,
        ..Request::play(E::Position::GAME.top_level())
    }
}

fn line_only<M>(line: Vec<M>) -> Explanation<M> {
    Explanation { reason: None, text: "This is the best line found.".into(), highlights: Vec::new(), line }
}
