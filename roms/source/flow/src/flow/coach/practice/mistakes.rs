//! The person's own mistakes: those of the game on the board, and those that are waiting from earlier games.

use alloc::{boxed::Box, format, string::String};

use coverdisk_rules::Position;

use super::{
    attempt::Attempt,
    exercise::{Exercise, Score, Series},
    question,
    standing::Standing,
    waiting::{Notice, Waiting},
};
use crate::{Article, GameFlow, Turn};

const SECTION: &str = "MISTAKES";

/// Goes through the mistakes in the game: the person's, or both sides' unless one person played the computer.
pub fn retry<P: Position>(flow: &GameFlow<P>) -> Box<dyn Article<P>> {
    let side = flow.choices().lone_person().or(flow.own_side()).map_or("-", |side| P::GAME.side_name(side));
    let asking = question::<P>("retry", &format!("{side} {}", flow.game().line()));
    Waiting::article(flow, SECTION, asking, |flow, answer| {
        for Exercise { record, task, .. } in Exercise::<P::Move>::read_all(answer) {
            let number = record.parse().unwrap_or_default();
            flow.note_mistake(number, task.line.first().copied(), task.code.as_deref());
        }
        Attempt::article(Box::new(Mistakes::default()), answer)
    })
}

/// The mistake that has waited longest.
pub fn next<P: Position>(flow: &GameFlow<P>) -> Box<dyn Article<P>> {
    Waiting::article(flow, SECTION, question::<P>("mistake", ""), |_, answer| {
        Attempt::article(Box::new(Mistakes { is_queue: true, ..Mistakes::default() }), answer)
    })
}

#[derive(Default)]
struct Mistakes {
    /// Whether they come from earlier games.
    is_queue: bool,
    solved: usize,
    tried: usize,
}

impl<P: Position> Series<P> for Mistakes {
    fn section(&self) -> &'static str {
        SECTION
    }

    fn judged(&mut self, flow: &GameFlow<P>, mistake: &Exercise<P::Move>, is_solved: bool) {
        (self.solved, self.tried) = (self.solved + usize::from(is_solved), self.tried + 1);
        _ = flow.tell(format!("retried {} {}", u8::from(is_solved), mistake.board));
    }

    fn finished(&mut self, _: &GameFlow<P>, _: &Exercise<P::Move>, score: Score, _: usize) -> String {
        if self.is_queue && score != Score::Unaided { " This one will come back." } else { "" }.into()
    }

    fn after(&self, flow: &GameFlow<P>, _: &Exercise<P::Move>) -> Turn<P> {
        let waiting = Standing::of(flow).mistakes;
        let mut text = format!("You put {} of {} right at the first try.", self.solved, self.tried);
        match (self.is_queue, waiting) {
            (true, 1..) => return Turn::Replace(next(flow)),
            (true, 0) => text = "You have put every mistake right.".into(),
            (false, 1..) => text += &format!(" The coach is keeping {waiting} for you under My mistakes."),
            (false, 0) => {}
        }
        Turn::Replace(Notice::article(SECTION, "That is all of them", &text))
    }
}
