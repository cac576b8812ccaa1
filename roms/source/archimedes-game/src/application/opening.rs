//! Opening and closing the application's windows.

use coverdisk_flow::Command;
use coverdisk_sdk::Rect;

use super::Application;
use crate::{
    Board,
    action::WindowId,
    windows::{accessories, board, instructions, options, review, scores},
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
            WindowId::Options => {
                self.draft.get_or_insert_with(|| options::Draft::new(self.flow.options()));
                (options::template(), None)
            }
            WindowId::Review => {
                self.open(WindowId::Board);
                self.make_room();
                (review::template(), None)
            }
            WindowId::Instructions => instructions::window(profile, &self.flow),
            WindowId::Disk => accessories::disk(),
            WindowId::Palette => accessories::palette(),
        };
        self.wimp.open(window, template);
        icons.into_iter().for_each(|icons| self.wimp.fill(window, icons));
    }

    pub(super) fn close(&mut self, window: WindowId) {
        match window {
            WindowId::Options => self.draft = None,
            WindowId::Review => self.flow.run(Command::EndReview),
            WindowId::Board => {
                self.board.settle();
                self.close(WindowId::Review);
            }
            _ => {}
        }
        self.wimp.close(window);
        let needs_room = self.wimp.is_open(WindowId::Review) || self.wimp.is_open(WindowId::Scores);
        if let Some(view) = self.before_making_room.take_if(|_| !needs_room) {
            self.wimp.place(WindowId::Board, view);
        }
    }

    /// Narrows the board, so that a window at its side hides none of it.
    fn make_room(&mut self) {
        self.before_making_room = self.before_making_room.or(self.wimp.view(WindowId::Board));
        self.wimp.place(WindowId::Board, NARROW_BOARD);
    }
}
