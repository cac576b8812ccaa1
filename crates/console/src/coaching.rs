//! A cartridge's questions for the coach, and how much of each answer it has had.

use std::collections::VecDeque;

use coverdisk_abi::coach::{MAX_QUESTIONS, Stage};
use coverdisk_coach::{
    desk::{Desk, ScratchDesk},
    questions::{Step, at_once},
};
use coverdisk_machine::CoachReply;

use crate::Searcher;

struct Open {
    ticket: u32,
    question: String,
    /// The searcher's handle and the question as it was put there, until the work is over.
    work: Option<(u32, String)>,
    answer: CoachReply,
    /// How many bytes the cartridge has had, once it has had a reply.
    given: Option<usize>,
}

#[derive(Default)]
pub struct Coaching {
    open: Vec<Open>,
    last_handle: u32,
    /// The next replies, from a recording. They take the coach's place, so that a replay changes nobody's progress.
    pub recorded: VecDeque<CoachReply>,
    /// Stands in for the person's files, for a cartridge that may not see them.
    scratch: ScratchDesk,
}

impl Coaching {
    /// The next piece of an answer, of at most `capacity` bytes.
    pub fn ask(
        &mut self,
        (ticket, question): (u32, &str),
        capacity: usize,
        desk: Option<&mut dyn Desk>,
        searcher: &mut dyn Searcher,
    ) -> CoachReply {
        if let Some(reply) = self.recorded.pop_front() {
            return reply;
        }
        if !self.open.iter().any(|open| open.ticket == ticket && open.question == question) {
            self.end(ticket, searcher);
            if self.open.len() == MAX_QUESTIONS {
                return CoachReply::refusal("The coach has too many questions open.");
            }
            self.start(ticket, question, desk);
        }
        let open = self.open.iter_mut().find(|open| open.ticket == ticket).expect("it has been started");
        open.follow(searcher);
        open.next_piece(capacity)
    }

    fn start(&mut self, ticket: u32, question: &str, desk: Option<&mut dyn Desk>) {
        self.last_handle = self.last_handle % i32::MAX as u32 + 1;
        let step = match desk {
            Some(desk) => at_once(question, desk),
            None => at_once(question, &mut self.scratch),
        };
        let (work, answer) = match step {
            Ok(Step::Work(question)) => (Some((self.last_handle, question)), CoachReply::default()),
            Ok(Step::Answer(text)) => (None, CoachReply::new(Stage::Answered, 100, text)),
            Err(reason) => (None, CoachReply::refusal(&reason)),
        };
        self.open.push(Open { ticket, question: question.into(), work, answer, given: None });
    }

    pub fn end(&mut self, ticket: u32, searcher: &mut dyn Searcher) {
        let ended = self.open.extract_if(.., |open| open.ticket == ticket);
        ended.filter_map(|open| open.work).for_each(|(handle, _)| searcher.end_coach(handle));
    }

    pub fn end_all(&mut self, searcher: &mut dyn Searcher) {
        self.open.drain(..).filter_map(|open| open.work).for_each(|(handle, _)| searcher.end_coach(handle));
        self.recorded.clear();
    }
}

impl Open {
    fn follow(&mut self, searcher: &mut dyn Searcher) {
        let Some((handle, question)) = &self.work else { return };
        self.answer = searcher.coach(*handle, question);
        if self.answer.status.stage() == Stage::Refused {
            self.given = None;
        }
        if self.answer.status.stage() != Stage::Working {
            searcher.end_coach(*handle);
            self.work = None;
        }
    }

    fn next_piece(&mut self, capacity: usize) -> CoachReply {
        let (text, start) = (&self.answer.text, self.given.unwrap_or(0));
        // A browser's worker that has had to start again has yet to catch up.
        let rest = text.get(start..).unwrap_or_default();
        let stage = if rest.len() > capacity { Stage::Working } else { self.answer.status.stage() };
        let mut piece = CoachReply::new(stage, self.answer.status.percent, &rest[..rest.len().min(capacity)]);
        piece.status.is_start = self.given.is_none().into();
        self.given = Some(start + piece.text.len());
        piece
    }
}
