//! The contents page, which leads to every other.

use coverdisk_rules::Position;

use super::{Article, Turn};
use crate::{Command, GameFlow, Page};

const REVIEW: u16 = 0;

/// The page that the `Coach` command opens.
pub struct Contents;

impl<P: Position> Article<P> for Contents {
    fn page(&self, flow: &GameFlow<P>) -> Page {
        let mut page = Page::new("CONTENTS", "Inside this issue");
        if !flow.game().moves().is_empty() {
            page = page.row(REVIEW, "Review this game", "");
        }
        page
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        match choice {
            REVIEW => {
                flow.run(Command::Review);
                Turn::Leave
            }
            _ => Turn::Stay,
        }
    }
}
