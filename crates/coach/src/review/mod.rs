//! Going over a game, and giving hints.

mod judgement;

use std::sync::{
    atomic::{AtomicUsize, Ordering::Relaxed},
    mpsc,
};

use coverdisk_engines::{Budget, Control, MoveOf, Value, with_helpers};
use coverdisk_rules::{History, Position, Side};

pub use self::judgement::{Judgement, accuracy};
use crate::why::{Choice, Coached, Effort, Explanation, Searches, explain_hint};

/// How a review or a hint is worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The side whose moves are judged first: the person's.
    pub first: Option<Side>,
    /// `Time` is for each position. Any other counts nodes, and gives the same answer on any number of threads.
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
    let order = order(game, options);
    let (searches, taken) = (Searches::<E>::new(options.budget, options.seed, control), AtomicUsize::new(0));
    let judge_next = || {
        let &index = order.get(taken.fetch_add(1, Relaxed)).filter(|_| !control.is_cancelled())?;
        let mut so_far = game.clone();
        so_far.truncate(index);
        judgement::judge(&searches, &so_far, game.moves()[index])
    };

    let (mut judged, (sender, ready)) = (Vec::new(), mpsc::channel());
    let mut accept = |judgement| {
        report(Progress { judgement: &judgement, done: judged.len() + 1, total: order.len() });
        judged.push(judgement);
    };
    let help = |_, _: &_| std::iter::from_fn(judge_next).try_for_each(|judgement| sender.send(judgement));
    with_helpers(1..options.threads.min(order.len()), help, || {
        while let Some(judgement) = judge_next() {
            ready.try_iter().chain([judgement]).for_each(&mut accept);
        }
    });
    ready.try_iter().for_each(accept);
    judged.sort_by_key(|judgement| judgement.number);
    judged
}

/// The moves' places in the game, in the order that they are judged. One side at a time also keeps the threads from
/// waiting for one another's positions.
pub(crate) fn order<P: Position>(game: &History<P>, options: &Options) -> Vec<usize> {
    let sides: Vec<_> = game.steps().map(|(before, _)| before.to_move()).collect();
    let mut order: Vec<_> = (0..sides.len()).collect();
    order.sort_by_key(|&index| sides[index] != options.first.unwrap_or_default());
    order
}

/// Judges `mv` as the next move of `game`. It is nothing if the move is illegal or the search cancelled.
pub fn judge<E: Coached>(
    game: &History<E::Position>,
    mv: MoveOf<E>,
    options: &Options,
    control: &Control<MoveOf<E>>,
) -> Option<Judgement<MoveOf<E>>> {
    judgement::judge(&Searches::<E>::new(options.budget, options.seed, control), game, mv)
}

/// Says why `mv` is good at the end of `game`, or without one, finds the best move too. It is nothing if the game is
/// over, the move illegal or the search cancelled.
pub fn hint<E: Coached>(
    game: &History<E::Position>,
    mv: Option<MoveOf<E>>,
    options: &Options,
    control: &Control<MoveOf<E>>,
) -> Option<Hint<MoveOf<E>>> {
    let searches = Searches::<E>::new(options.budget, options.seed, control);
    let choice = Choice::new(&searches, game, mv.or_else(|| searches.report(game, Effort::Full).best())?)?;
    let explanation = explain_hint(&choice);
    (!control.is_cancelled()).then_some(Hint { mv: choice.mv, value: choice.value, explanation })
}
