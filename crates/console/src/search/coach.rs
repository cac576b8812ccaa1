//! Running the coach's work: on the caller's thread, or on one of its own so that no search waits for it.

use std::{
    collections::HashMap,
    sync::{Arc, mpsc},
};

use coverdisk_abi::coach::Stage;
use coverdisk_coach::{
    questions,
    work::{Found, KeptEngine, Link, Work},
};
use coverdisk_machine::CoachReply;

use super::background;
use crate::Thinking;

/// Works on a question to the end.
pub fn run(question: &str, thinking: Thinking, link: &Link, kept: &mut KeptEngine) -> CoachReply {
    let (threads, is_reproducible) = match thinking {
        Thinking::Reproducible => (1, true),
        Thinking::Live { threads, .. } => (threads, false),
    };
    questions::work(question, &mut Work { threads, is_reproducible, link, kept });
    reply(&link.found())
}

pub fn reply(Found { text, percent, end }: &Found) -> CoachReply {
    match end {
        None => CoachReply::new(Stage::Working, *percent, text.as_str()),
        Some(Ok(())) => CoachReply::new(Stage::Answered, *percent, text.as_str()),
        Some(Err(reason)) => CoachReply::refusal(reason),
    }
}

/// The coach's thread, which takes questions in turn.
#[derive(Default)]
pub struct CoachThread {
    links: HashMap<u32, Arc<Link>>,
    queue: Option<mpsc::Sender<(String, Arc<Link>)>>,
}

impl CoachThread {
    pub fn ask(&mut self, handle: u32, question: &str, thinking: Thinking) -> CoachReply {
        if !self.links.contains_key(&handle) {
            let queue = self.queue.get_or_insert_with(|| {
                background::start("coach", move |(question, link): (String, Arc<Link>), kept| {
                    // Nobody else holds the link of a question that was ended while it waited.
                    if Arc::strong_count(&link) > 1 {
                        run(&question, thinking, &link, kept);
                    }
                })
            });
            let link = Arc::new(Link::default());
            if queue.send((question.into(), link.clone())).is_err() {
                return CoachReply::refusal("The coach's thread could not start.");
            }
            self.links.insert(handle, link);
        }
        reply(&self.links[&handle].found())
    }

    pub fn end(&mut self, handle: u32) {
        self.links.remove(&handle).inspect(|link| link.cancel());
    }
}
