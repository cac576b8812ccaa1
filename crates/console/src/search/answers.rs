//! The answers that a cartridge gets, from the searcher or from a recording.

use std::collections::{HashMap, HashSet};

use coverdisk_machine::{Answer, Query};

use super::Searcher;

pub struct Answers {
    pub searcher: Box<dyn Searcher>,
    /// The handles that the searcher knows.
    open: HashSet<u32>,
    /// An answer stands for the whole frame, so that a recording can say what each poll got.
    this_frame: HashMap<u32, Answer>,
    /// Answers from a recording, which take the searcher's place.
    recorded: HashMap<u32, Answer>,
}

impl Answers {
    pub fn new(searcher: Box<dyn Searcher>) -> Self {
        Answers { searcher, open: HashSet::new(), this_frame: HashMap::new(), recorded: HashMap::new() }
    }

    pub fn start_frame(&mut self) {
        self.this_frame.clear();
        self.searcher.start_frame();
    }

    pub fn replay(&mut self, handle: u32, answer: Answer) {
        self.recorded.insert(handle, answer);
    }

    pub fn search(&mut self, handle: u32, query: &Query) -> Result<Answer, String> {
        if let Some(answer) = self.recorded.get(&handle).or(self.this_frame.get(&handle)) {
            return Ok(answer.clone());
        }
        self.open.insert(handle);
        let answer = self.searcher.search(handle, query)?;
        self.this_frame.insert(handle, answer.clone());
        Ok(answer)
    }

    pub fn end_search(&mut self, handle: u32) {
        self.recorded.remove(&handle);
        if self.open.remove(&handle) {
            self.searcher.end_search(handle);
        }
    }

    pub fn end_every_search(&mut self) {
        self.recorded.clear();
        self.this_frame.clear();
        self.open.drain().for_each(|handle| self.searcher.end_search(handle));
    }
}
