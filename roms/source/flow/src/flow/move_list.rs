//! The list of moves, two to a row, of which a window shows as many as fit.

use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::Manner;

/// A move in the part of the list that shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedMove<M> {
    /// Its row in the window, from 0.
    pub row: i32,
    /// 0 for the starter's, and 1 for the other side's.
    pub column: i32,
    /// Its number in the game, from 1. A pass has one too.
    pub number: usize,
    /// The move.
    pub mv: M,
    /// Whether it led to the board that is shown.
    pub is_current: bool,
}

impl Manner {
    /// How many rows of the move list show at once.
    pub const fn list_rows(self) -> usize {
        match self {
            Manner::Spectrum => 6,
            Manner::Archimedes => 18,
            Manner::Amiga => 21,
        }
    }
}

impl<P: Position> GameFlow<P> {
    /// The part of the list that shows.
    pub fn move_list(&self) -> impl Iterator<Item = ListedMove<P::Move>> {
        let (first, cursor) = (2 * self.list_top, self.shown().moves().len());
        let moves = self.game().moves().iter().skip(first).take(2 * self.manner().list_rows());
        (0..).zip(moves).map(move |(place, &mv)| {
            let number = first + place as usize + 1;
            ListedMove { row: place / 2, column: place % 2, number, mv, is_current: number == cursor }
        })
    }

    /// The row that would be at the top after scrolling down by so many `rows`.
    fn list_top_after(&self, rows: isize) -> usize {
        let lowest = self.game().moves().len().div_ceil(2).saturating_sub(self.manner().list_rows());
        self.list_top.saturating_add_signed(rows).min(lowest)
    }

    pub(crate) fn can_scroll_list(&self, rows: isize) -> bool {
        self.list_top_after(rows) != self.list_top
    }

    pub(crate) fn scroll_list(&mut self, rows: isize) {
        self.list_top = self.list_top_after(rows);
        self.emit(FlowEvent::DisplayChanged);
    }

    /// Scrolls no further than it takes to show the current move.
    pub(super) fn follow_in_list(&mut self) {
        let row = self.shown().moves().len().saturating_sub(1) / 2;
        self.list_top =
            self.list_top_after(0).clamp((row + 1).saturating_sub(self.manner().list_rows()), row);
    }
}
