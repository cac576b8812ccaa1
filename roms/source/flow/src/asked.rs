//! A question that has been put to the coach, and its answer as that arrives.

use alloc::{boxed::Box, string::String, vec::Vec};

use coverdisk_abi::coach::{Stage, Status};

use crate::{CoachQuestion, Host};

/// Dropping it cancels the question.
pub struct Asked {
    /// Until the answer is whole.
    question: Option<Box<dyn CoachQuestion>>,
    answer: Vec<u8>,
    status: Status,
}

impl Asked {
    pub(crate) fn new(host: &dyn Host, question: String) -> Asked {
        Asked { question: Some(host.ask_coach(question)), answer: Vec::new(), status: Status::default() }
    }

    /// Takes in what has come. Once that is everything, gives the answer, or a sentence that says why there is none.
    pub fn poll(&mut self) -> Option<Result<&str, &str>> {
        if let Some(question) = &self.question {
            self.status = question.poll(&mut self.answer);
        }
        if self.status.stage() == Stage::Working {
            return None;
        }
        self.question = None;
        let text = str::from_utf8(&self.answer).unwrap_or_default();
        Some(if self.status.stage() == Stage::Answered { Ok(text) } else { Err(text) })
    }

    /// How much of the work is done, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.status.percent
    }

    /// Takes the whole lines that have come out of the answer. After a snapshot is loaded, they all come again.
    pub fn take_lines(&mut self) -> String {
        let end = self.answer.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        String::from_utf8(self.answer.drain(..end).collect()).unwrap_or_default()
    }
}
