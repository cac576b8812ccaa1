//! Stepping through the line that proves a reason.

use alloc::{format, string::String, vec::Vec};

use coverdisk_abi::keys::Stroke;
use coverdisk_rules::Position;

use super::{Article, Turn};
use crate::{GameFlow, Ink, Mark, Page, Why};

const NEXT: u16 = 0;
const PREVIOUS: u16 = 1;

/// A panel that gives a reason, beside a board on which its line is played a move at a time.
pub struct Explanation<P: Position> {
    section: &'static str,
    heading: String,
    /// The game line that the reason is about, until that is on the board.
    start: Option<String>,
    why: Why<P::Move>,
    /// Where each move that has been played so far went.
    played: Vec<Vec<Mark>>,
}

impl<P: Position> Explanation<P> {
    /// `line` is the game up to the move that `why` is about.
    pub fn new(
        section: &'static str,
        heading: impl Into<String>,
        line: impl Into<String>,
        why: Why<P::Move>,
    ) -> Self {
        Explanation { section, heading: heading.into(), start: Some(line.into()), why, played: Vec::new() }
    }
}

impl<P: Position> Article<P> for Explanation<P> {
    fn opened(&mut self, flow: &mut GameFlow<P>) {
        if self.start.take().is_none_or(|line| flow.set_board(&line).is_err()) {
            self.why.line.clear();
        }
    }

    fn page(&self, flow: &GameFlow<P>) -> Page {
        let Why { marks, line, text, .. } = &self.why;
        let page = match self.played.last() {
            None => Page::new(self.section, &self.heading).marks(marks.iter().copied()),
            Some(last) => {
                let (step, side) = (self.played.len(), flow.side_title(!flow.position().to_move()));
                let at_stake = marks.iter().filter(|mark| mark.ink == Ink::Target);
                Page::new(self.section, format!("{step}/{}: {side} {}", line.len(), line[step - 1]))
                    .marks(at_stake.chain(last).copied())
            }
        };
        let page = page.text(text).beside_board(false);
        if line.is_empty() {
            return page;
        }
        page.button(NEXT, if self.played.len() == line.len() { "Again" } else { "Next" })
            .button(PREVIOUS, "Previous")
            .key(Stroke::Right, NEXT)
            .key(Stroke::Left, PREVIOUS)
    }

    fn choose(&mut self, flow: &mut GameFlow<P>, choice: u16) -> Turn<P> {
        match (choice, self.why.line.get(self.played.len())) {
            (NEXT, Some(&mv)) => {
                let cells = Mark::of_move(flow.position(), mv, Ink::Note);
                self.played.extend(flow.play_on_board(mv).then_some(cells));
            }
            (NEXT, None) => _ = flow.undo_moves(self.played.drain(..).len()),
            _ => _ = flow.undo_moves(self.played.pop().map_or(0, |_| 1)),
        }
        Turn::Stay
    }
}
