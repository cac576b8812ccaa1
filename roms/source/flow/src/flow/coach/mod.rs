//! The coach's magazine. Each screen is an [`Article`], which asks the host's coach what it needs and says what its
//! page holds.

mod contents;
mod explanation;
mod practice;
mod progress;

use alloc::boxed::Box;

use coverdisk_rules::Position;

pub use self::{contents::Contents, explanation::Explanation, practice::retry};
use crate::{GameFlow, Page};

/// What follows from something that an article has done.
pub enum Turn<P: Position> {
    /// It stays open, and its page is made afresh.
    Stay,
    /// Another opens over it.
    Open(Box<dyn Article<P>>),
    /// Another takes its place.
    Replace(Box<dyn Article<P>>),
    /// It closes.
    Back,
    /// They all close.
    Leave,
}

/// One screen of the coach's. Play stops while any is open.
pub trait Article<P: Position> {
    /// It is about to be shown for the first time.
    fn opened(&mut self, _flow: &mut GameFlow<P>) {}

    /// What it shows now. Unless that is beside the board, the person's own game is put back there.
    fn page(&self, flow: &GameFlow<P>) -> Page;

    /// The person has made a choice that its page offers.
    fn choose(&mut self, _flow: &mut GameFlow<P>, _choice: u16) -> Turn<P> {
        Turn::Stay
    }

    /// Whether it is waiting for something other than the person.
    fn is_busy(&self) -> bool {
        false
    }

    /// A frame has passed while it is busy.
    fn tick(&mut self, _flow: &mut GameFlow<P>) -> Turn<P> {
        Turn::Stay
    }

    /// The person has made this move on its open board.
    fn moved(&mut self, _flow: &mut GameFlow<P>, _mv: P::Move) -> Turn<P> {
        Turn::Stay
    }

    /// The modem's report has changed.
    fn reported(&mut self, _flow: &mut GameFlow<P>) -> Turn<P> {
        Turn::Stay
    }

    /// An article that it opened has closed, and may have changed the board.
    fn resumed(&mut self, _flow: &mut GameFlow<P>) {}
}
