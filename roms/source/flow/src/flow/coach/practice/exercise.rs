//! One exercise as the coach sends it, and what a series of them must decide.

use alloc::{string::String, vec::Vec};

use coverdisk_rules::{Move, Position};

use crate::{GameFlow, Turn, Why};

pub struct Exercise<M> {
    /// What the coach knows it by when it judges a move.
    pub key: String,
    /// What the coach must be told with the result.
    pub record: String,
    pub heading: String,
    /// The game line of the board.
    pub board: String,
    pub hint: String,
    /// What is said when it is solved.
    pub right: String,
    /// What the person reads first, with its marks. Its line is the solution, and with none there is no move to find.
    pub task: Why<M>,
}

impl<M: Move> Exercise<M> {
    /// Reads an answer that has one on each line.
    pub fn read_all(answer: &str) -> Vec<Self> {
        answer.lines().filter_map(Exercise::parse).collect()
    }

    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.splitn(7, '|');
        let mut field = || fields.next().map(String::from);
        Some(Exercise {
            key: field()?,
            record: field()?,
            heading: field()?,
            board: field()?,
            hint: field()?,
            right: field()?,
            task: Why::parse(&field()?)?,
        })
    }
}

/// How an exercise has gone, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// With no wrong move and no hint.
    Unaided,
    Aided,
    /// The person asked for the answer.
    Shown,
}

/// Where exercises come from, and what becomes of their results.
pub trait Series<P: Position> {
    /// The part of the magazine.
    fn section(&self) -> &'static str;

    /// Whether the coach should offer a reason for the answer, which a lesson gives for itself.
    fn offers_why(&self) -> bool {
        true
    }

    /// Whether the exercise was solved unaided, as soon as that is settled. So giving up a spoilt one changes nothing.
    fn judged(&mut self, _flow: &GameFlow<P>, _exercise: &Exercise<P::Move>, _is_solved: bool) {}

    /// The exercise is over. Gives any sentence to add.
    fn finished(
        &mut self,
        flow: &GameFlow<P>,
        exercise: &Exercise<P::Move>,
        score: Score,
        left: usize,
    ) -> String;

    /// What follows the `last` exercise that is in hand.
    fn after(&self, flow: &GameFlow<P>, last: &Exercise<P::Move>) -> Turn<P>;
}
