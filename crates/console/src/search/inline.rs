//! Searching between two instructions, as scripts do.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use coverdisk_coach::work::Link;
use coverdisk_machine::{Answer, CoachReply, Query};

use super::{
    Searcher, coach,
    job::{AnyJob, CachedEngine, new_job},
};
use crate::Thinking;

/// Searches on the caller's thread, to counts of nodes, so that a run can be repeated exactly.
#[derive(Default)]
pub struct InlineSearcher {
    engine: CachedEngine,
    jobs: HashMap<u32, Arc<dyn AnyJob>>,
    coach_links: HashMap<u32, Link>,
    has_searched_this_frame: bool,
}

impl Searcher for InlineSearcher {
    fn search(&mut self, handle: u32, query: &Query) -> Result<Answer, String> {
        let job = match self.jobs.entry(handle) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => slot.insert(new_job(query, Thinking::Reproducible)?),
        };
        // One a frame, so that a cartridge can't make a frame take minutes.
        if !std::mem::replace(&mut self.has_searched_this_frame, true) {
            job.run(&mut self.engine);
        }
        job.answer()
    }

    fn end_search(&mut self, handle: u32) {
        self.jobs.remove(&handle);
    }

    fn coach(&mut self, handle: u32, question: &str) -> CoachReply {
        let link = self.coach_links.entry(handle).or_default();
        let found = link.found();
        if found.end.is_some() || std::mem::replace(&mut self.has_searched_this_frame, true) {
            return coach::reply(&found);
        }
        coach::run(question, Thinking::Reproducible, link, &mut self.engine)
    }

    fn end_coach(&mut self, handle: u32) {
        self.coach_links.remove(&handle);
    }

    fn start_frame(&mut self) {
        self.has_searched_this_frame = false;
    }
}

#[cfg(test)]
mod tests {
    use coverdisk_abi::search::Purpose;
    use coverdisk_machine::Question;

    use super::*;

    #[test]
    fn a_frame_s_later_searches_are_checked_at_once_and_run_in_their_turn() {
        let mut searcher = InlineSearcher::default();
        let finished = |searcher: &mut InlineSearcher, handle, game: &str| {
            let question =
                Question { game: game.into(), purpose: Purpose::Play, level: 1, switches: 0, seed: 0 };
            searcher.search(handle, &question.into()).map(|answer| answer.progress.finished == 1)
        };
        assert_eq!(finished(&mut searcher, 1, "game=turnup"), Ok(true));
        assert_eq!(finished(&mut searcher, 2, "game=turnup f5"), Ok(false));
        assert!(finished(&mut searcher, 3, "game=turnup a1").is_err());
        searcher.start_frame();
        assert_eq!(finished(&mut searcher, 2, "game=turnup f5"), Ok(true));
    }
}
