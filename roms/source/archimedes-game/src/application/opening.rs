//! Opening and closing the application's windows.

use coverdisk_flow::{Browse, Command, DisplaySwitch, PageCommand};
use coverdisk_sdk::Rect;

use super::Application;
use crate::{
    Action, Board,
    action::WindowId,
    windows::{accessories, board, instructions, library, moves, options, review, scores, tasks},
};

/// Where the board goes while a window stands beside it.
const NARROW_BOARD: Rect = Rect::new(4, 24, 402, 416);

impl<B: Board> Application<B> {
    pub(super) fn open(&mut self, window: WindowId) {
        let profile = &B::PROFILE;
        let (template, icons) = match window {
            WindowId::Board => (board::template(profile), None),
            WindowId::Scores => {
                self.make_room();
                (scores::template(), None)
            }
            WindowId::Moves => {
                self.make_room();
                (moves::template(), None)
            }
            WindowId::Options => {
                self.draft.get_or_insert_with(|| options::Draft::new(self.flow.options()));
                (options::template(), None)
            }
            WindowId::Review => {
                self.open(WindowId::Board);
                self.make_room();
                (review::template(), None)
            }
            WindowId::Coach | WindowId::Advice => return,
            WindowId::Instructions => instructions::window(profile, &self.flow),
            WindowId::Library => (library::template(), None),
            WindowId::Name => (library::name_template(), None),
            WindowId::Disk => accessories::disk(),
            WindowId::Palette => accessories::palette(),
            WindowId::Tasks => return self.open_tasks(),
            WindowId::Info => accessories::info_window(profile),
        };
        self.wimp.open(window, template);
        icons.into_iter().for_each(|icons| self.wimp.fill(window, icons));
    }

    /// The arrows then go through the bar menu's items as they would in the menu: from `Info` if a key opened it, and
    /// from above `Info` if a click did.
    fn open_tasks(&mut self) {
        self.wimp.open(WindowId::Tasks, tasks::template());
        self.describe();
        if self.wimp.has_cursor(WindowId::Tasks, Action::Open(WindowId::Board)) {
            self.wimp.put_cursor(WindowId::Tasks, Action::BarItem(0));
        }
    }

    pub(super) fn close(&mut self, window: WindowId) {
        match window {
            WindowId::Options => self.draft = None,
            WindowId::Library => self.flow.run(Command::Browse(Browse::Close)),
            WindowId::Name => self.naming = None,
            WindowId::Review => self.flow.run(Command::EndReview),
            WindowId::Coach => return self.flow.run(PageCommand::Leave.into()),
            WindowId::Advice => return self.open(WindowId::Board),
            WindowId::Board => {
                self.flow.run(PageCommand::Leave.into());
                self.page_is_panel = None;
                self.wimp.close(WindowId::Coach);
                self.board.settle();
                self.close(WindowId::Review);
            }
            _ => {}
        }
        self.wimp.close(window);
        self.give_room_back();
    }

    /// Widens the board again, once nothing stands beside it.
    pub(super) fn give_room_back(&mut self) {
        let needs_room = self.page_is_panel == Some(true)
            || [WindowId::Review, WindowId::Scores, WindowId::Moves]
                .into_iter()
                .any(|id| self.wimp.is_open(id));
        if let Some(view) = self.before_making_room.take_if(|_| !needs_room) {
            self.wimp.place(WindowId::Board, view);
        }
    }

    /// The move list is open while its switch is on and the board is open, and leaves the keyboard to the board.
    pub(super) fn open_or_close_moves(&mut self) {
        let is_wanted = self.flow.shows(DisplaySwitch::MoveList) && self.wimp.is_open(WindowId::Board);
        match (is_wanted, self.wimp.is_open(WindowId::Moves)) {
            (true, false) => {
                [WindowId::Moves, WindowId::Board].into_iter().for_each(|window| self.open(window))
            }
            (false, true) => self.close(WindowId::Moves),
            _ => {}
        }
    }

    /// Narrows the board, so that a window at its side hides none of it.
    pub(super) fn make_room(&mut self) {
        self.before_making_room = self.before_making_room.or(self.wimp.view(WindowId::Board));
        self.wimp.place(WindowId::Board, NARROW_BOARD);
    }
}
