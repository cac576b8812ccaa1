//! The searches behind a review. Each is made once, on one thread and from nothing, so its answer is the same whichever
//! thread asks first.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use coverdisk_engines::{Budget, Control, MoveOf, Purpose, Report, Request};
use coverdisk_rules::{History, Move, Position};

use super::Coached;

/// How hard a search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// Enough to judge a move by.
    Full,
    /// Enough to carry a line on.
    Quick,
}

/// The codes of the moves up to a position, and how it was searched.
type Question = (Vec<u16>, Effort);
type Answer<M> = Arc<OnceLock<Report<M>>>;

/// The searches of the positions that can follow one start.
pub struct Searches<'a, E: Coached> {
    budget: Budget,
    seed: u64,
    control: &'a Control<MoveOf<E>>,
    answers: Mutex<HashMap<Question, Answer<MoveOf<E>>>>,
}

impl<'a, E: Coached> Searches<'a, E> {
    /// A `budget` of time is for each full search. Any other is counted in nodes.
    pub fn new(budget: Budget, seed: u64, control: &'a Control<MoveOf<E>>) -> Self {
        Searches { budget, seed, control, answers: Mutex::default() }
    }

    /// Whether the answers may have been cut short.
    pub fn is_cancelled(&self) -> bool {
        self.control.is_cancelled()
    }

    /// What the engine makes of the position at the end of `game`.
    pub fn report(&self, game: &History<E::Position>, effort: Effort) -> Report<MoveOf<E>> {
        let question = (game.moves().iter().map(|mv| mv.code()).collect(), effort);
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = Arc::clone(answers.entry(question).or_default());
        drop(answers);
        answer.get_or_init(|| self.search(game, effort)).clone()
    }

    fn search(&self, game: &History<E::Position>, effort: Effort) -> Report<MoveOf<E>> {
        let (purpose, budget) = match (effort, self.budget) {
            (Effort::Full, Budget::Time(_)) => (E::PURPOSE, self.budget),
            (Effort::Full, _) => (E::PURPOSE, Budget::Nodes),
            (Effort::Quick, _) => (Purpose::Play, Budget::Nodes),
        };
        let top_level = Request::play(E::Position::GAME.top_level());
        let request = Request { purpose, budget, seed: self.seed, ..top_level };
        let report =
            E::default().search(game, &request, &self.control.for_part(E::share(game.position(), effort)));
        // With no second thread, the caller's observer is its only chance to cancel.
        self.control.publish(report.clone());
        report
    }
}
