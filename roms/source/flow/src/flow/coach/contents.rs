//! The contents page, which leads to every other.

use alloc::boxed::Box;

use coverdisk_rules::Position;

use super::{Article, Turn, practice, progress::ProgressPage};
use crate::{Command, GameFlow, Page};

const REVIEW: u16 = 0;
const EVEN_MATCH: u16 = 20;
const PROGRESS: u16 = 21;

/// The page that the `Coach` command opens.
pub struct Contents;

impl<P: Position> Article<P> for Contents {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let mut page = practice::rows(Page::new("CONTENTS", "Inside this issue"), flow);
        if !flow.game().moves().is_empty() {
            page = page.row(REVIEW, "Review this game", "");
        }
        page.row(EVEN_MATCH, "Even match", "Play your equal").row(PROGRESS, "Your progress", "")
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        match choice {
            REVIEW => {
                flow.run(Command::Review);
                Turn::Leave
            }
            EVEN_MATCH => {
                flow.run(Command::EvenMatch);
                Turn::Leave
            }
            PROGRESS => Turn::Open(Box::new(ProgressPage::new(flow))),
            practice::LESSONS..=practice::MISTAKES => practice::open(flow, choice),
            _ => Turn::Stay,
        }
    }
}
